package dev.nonet.answer.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.option.UsageException;
import dev.nonet.print.Book;
import dev.nonet.print.Picture;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What {@code print} makes: a book, one picture, or a picture of each puzzle.
 *
 * @param format one of {@link #FORMATS}
 * @param title for a picture, what stands in place of the puzzle's own title, unless it is empty
 */
public record Printer(
    String format, @Nullable Book book, FileOptions files, String title, int firstNumber) {
  public static final List<String> FORMATS = List.of("pdf", "svg", "png");
  public static final String OUT_OF_TIME = "time ran out while the puzzle was being drawn";

  private static final Pattern FIELD = Pattern.compile("\\{\\w+}");

  /** Returns a picture on which to try options. */
  static Picture blank() {
    return Picture.of(Position.of(Puzzle.of(Grid.empty(1))));
  }

  /**
   * Returns whether it prints any number of puzzles, each with one solution, or one of any kind.
   */
  public boolean takesMany() {
    return book != null || files.each();
  }

  boolean asksForLevel() {
    String heading = files.heading();
    return heading == null ? files.each() : heading.contains("{level}");
  }

  /** Returns the picture, or throws an {@link IllegalArgumentException} that says what it lacks. */
  Picture requirePrintable(Picture picture) {
    Optional<String> problem = format.equals("svg") ? Optional.empty() : picture.fontProblem();
    if (problem.isPresent()) {
      throw new IllegalArgumentException(problem.get());
    }
    return picture;
  }

  /**
   * Returns a picture under the heading that is asked for.
   *
   * @param index how many pictures come before it
   * @throws IllegalArgumentException if that has an unknown field, or is too long
   */
  public Picture headed(Picture picture, int index) {
    String heading = files.heading();
    String name = title.isEmpty() ? picture.title() : title;
    String number = Long.toString((long) firstNumber + index);
    if (heading != null) {
      String text =
          FIELD
              .matcher(heading)
              .replaceAll(it -> Matcher.quoteReplacement(field(it.group(), number, name, picture)));
      return picture.withTitle(text).withLevel("");
    }
    if (!files.each()) {
      return picture.withTitle(name);
    }
    return name.isEmpty()
        ? picture.withTitle(number + " · " + picture.variantName())
        : picture
            .withTitle(number + " · " + name)
            .withLevel(
                picture.variantName() + (picture.level().isEmpty() ? "" : " · " + picture.level()));
  }

  private static String field(String field, String number, String title, Picture picture) {
    return switch (field) {
      case "{number}" -> number;
      case "{title}" -> title;
      case "{variant}" -> picture.variantName();
      case "{level}" -> picture.level();
      default ->
          throw new IllegalArgumentException(
              field + " is none of {number}, {title}, {variant} and {level}");
    };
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
    try {
      Optional<byte[]> file = file(headed(pictures.get(0), 0), limits);
      out.write(file.orElse(new byte[0]));
      return file.isPresent() ? List.of() : pictures;
    } catch (IllegalArgumentException tooLarge) {
      throw new UsageException(String.valueOf(tooLarge.getMessage()));
    }
  }

  /**
   * Returns the file of one picture, or nothing if drawing it outlasts the limits.
   *
   * @throws IllegalArgumentException if the format cannot hold it
   */
  public Optional<byte[]> file(Picture picture, Limits limits) {
    return switch (format) {
      case "png" -> picture.png(limits);
      case "pdf" -> picture.pdf(limits);
      default -> picture.svg(limits).map(svg -> svg.getBytes(UTF_8));
    };
  }
}
