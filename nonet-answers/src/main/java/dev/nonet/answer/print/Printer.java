package dev.nonet.answer.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.option.Values;
import dev.nonet.print.Book;
import dev.nonet.print.Paper;
import dev.nonet.print.Picture;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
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

  /** Reads the options of these names, for one of the {@link #FORMATS}. */
  public static Printer of(
      String format,
      String title,
      @Nullable String paper,
      @Nullable String perPage,
      boolean answers) {
    if (format.equals("pdf")) {
      return new Printer(book(title, paper, perPage), false, "");
    }
    if (paper != null || perPage != null || answers) {
      throw new UsageException(
          "--paper, --per-page and --answers are for a PDF, not for " + format);
    }
    Printer printer = new Printer(null, format.equals("png"), title);
    try {
      printer.requirePrintable(Picture.of(Position.of(Puzzle.of(Grid.empty(1)))).withTitle(title));
    } catch (IllegalArgumentException wrong) {
      throw new UsageException("--title: " + wrong.getMessage());
    }
    return printer;
  }

  private static Book book(String title, @Nullable String paper, @Nullable String perPage) {
    Book book = Book.create();
    if (paper != null) {
      book = book.withPaper(Values.oneOf("paper", paper, Paper.all(), Paper::id));
    }
    if (perPage != null) {
      if (!perPage.matches("[1246]")) {
        throw new UsageException("--per-page takes 1, 2, 4 or 6, not '" + perPage + "'");
      }
      book = book.withPerPage(Integer.parseInt(perPage));
    }
    try {
      return book.withTitle(title);
    } catch (IllegalArgumentException wrong) {
      throw new UsageException("--title: " + wrong.getMessage());
    }
  }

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
