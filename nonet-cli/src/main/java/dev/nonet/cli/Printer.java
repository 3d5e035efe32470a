package dev.nonet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Source;
import dev.nonet.cli.io.Status;
import dev.nonet.print.Book;
import dev.nonet.print.Picture;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file that {@code print} makes: a book, or else one picture.
 *
 * @param title for a picture, what stands in place of the puzzle's own title, unless it is empty
 */
record Printer(@Nullable Book book, boolean isPng, String title) {
  static Printer ofBook(Book book) {
    return new Printer(book, false, "");
  }

  static Printer ofPicture(boolean isPng, String title) {
    return new Printer(null, isPng, title);
  }

  boolean isBook() {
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

  /** Writes the pictures, if there are any, and returns the status of the whole run. */
  Status finish(
      List<Picture> pictures,
      Status status,
      Destination destination,
      List<Source> sources,
      Messages messages) {
    if (pictures.isEmpty()) {
      destination.discard();
      messages.say("there is nothing to print");
      return status == Status.ANSWERED ? Status.ERROR : status;
    }
    try {
      if (book != null) {
        book.write(pictures, destination.stream());
      } else {
        Picture picture = title.isEmpty() ? pictures.get(0) : pictures.get(0).withTitle(title);
        destination.stream().write(isPng ? picture.png() : picture.svg().getBytes(UTF_8));
      }
    } catch (IOException failure) {
      return destination.fail(failure, messages);
    }
    return destination.finish(status, sources, messages);
  }
}
