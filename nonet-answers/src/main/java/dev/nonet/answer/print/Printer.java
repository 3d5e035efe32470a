package dev.nonet.answer.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.option.UsageException;
import dev.nonet.print.Book;
import dev.nonet.print.Picture;
import dev.nonet.puzzle.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file that {@code print} makes: a book, or else one picture.
 *
 * @param title for a picture, what stands in place of the puzzle's own title, unless it is empty
 */
public record Printer(@Nullable Book book, boolean isPng, String title) {
  public static final List<String> FORMATS = List.of("pdf", "svg", "png");
  public static final String OUT_OF_TIME = "time ran out while the puzzle was being drawn";

  public boolean isBook() {
    return book != null;
  }

  /** Returns the picture, or throws an {@link IllegalArgumentException} that says what it lacks. */
  Picture requirePrintable(Picture picture) {
    Optional<String> problem = isBook() || isPng ? picture.fontProblem() : Optional.empty();
    if (problem.isPresent()) {
      throw new IllegalArgumentException(problem.get());
    }
    return picture;
  }

  /**
   * Writes a book of all the pictures, or else the first of them, and returns those that are left
   * out because drawing them outlasted the limits. If that is all of them, nothing is written.
   */
  public List<Picture> write(List<Picture> pictures, OutputStream out, Limits limits)
      throws IOException {
    if (book != null) {
      return book.write(pictures, out, limits);
    }
    Picture picture = title.isEmpty() ? pictures.get(0) : pictures.get(0).withTitle(title);
    Optional<byte[]> file =
        isPng ? png(picture, limits) : picture.svg(limits).map(svg -> svg.getBytes(UTF_8));
    out.write(file.orElse(new byte[0]));
    return file.isPresent() ? List.of() : pictures;
  }

  private static Optional<byte[]> png(Picture picture, Limits limits) {
    try {
      return picture.png(limits);
    } catch (IllegalArgumentException tooLong) {
      throw new UsageException(String.valueOf(tooLong.getMessage()));
    }
  }
}
