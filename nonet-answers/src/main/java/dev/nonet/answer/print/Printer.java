package dev.nonet.answer.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.print.Book;
import dev.nonet.print.Picture;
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

  /** Writes a book of all the pictures, or else the first of them. */
  public void write(List<Picture> pictures, OutputStream out) throws IOException {
    if (book != null) {
      book.write(pictures, out);
    } else {
      Picture picture = title.isEmpty() ? pictures.get(0) : pictures.get(0).withTitle(title);
      out.write(isPng ? picture.png() : picture.svg().getBytes(UTF_8));
    }
  }
}
