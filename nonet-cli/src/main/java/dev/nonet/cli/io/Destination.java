package dev.nonet.cli.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import dev.nonet.answer.ExitStatus;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Where results go. A file is written under another name and moved into place at the end, so a run
 * that fails or is interrupted leaves the old one as it was.
 */
public final class Destination {
  private final Streams streams;
  private final OutputStream out;
  private final @Nullable Path file;
  private final @Nullable Path draft;
  private boolean backsUpInput;

  private Destination(
      Streams streams, OutputStream out, @Nullable Path file, @Nullable Path draft) {
    this.streams = streams;
    this.out = out;
    this.file = file;
    this.draft = draft;
  }

  /** Returns whether this is no file, or a name for standard output. */
  public static boolean isStandard(@Nullable Path file) {
    return file == null
        || file.toString().equals("-")
        || Streams.descriptorNamedBy(file) == Streams.OUT;
  }

  public static Destination standard(Streams streams) {
    return new Destination(streams, streams.out(), null, null);
  }

  /** Opens a file, or standard output if it is null or {@code -}. */
  public static Destination open(@Nullable Path file, Streams streams) throws IOException {
    if (file == null || isStandard(file)) {
      return standard(streams);
    }
    int descriptor = Streams.descriptorNamedBy(file);
    if (descriptor != Streams.NO_DESCRIPTOR) {
      return new Destination(streams, streams.appendTo(descriptor), file, null);
    }
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      return new Destination(streams, Files.newOutputStream(file), file, null);
    }
    if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Path real = exists ? file.toRealPath() : file;
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = Files.createFile(real.resolveSibling(".nonet-" + unique + ".tmp"));
    draft.toFile().deleteOnExit();
    PosixFileAttributeView old = Files.getFileAttributeView(real, PosixFileAttributeView.class);
    if (exists && old != null) {
      Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
    }
    return new Destination(streams, new FileOutputStream(draft.toFile()), real, draft);
  }

  /** Writes a whole file at once. */
  public static void replace(Path file, byte[] content, Streams streams, Messages messages)
      throws IOException {
    Destination destination = open(file, streams);
    try (OutputStream out = destination.out) {
      out.write(content);
      if (destination.file != null && destination.draft != null) {
        destination.moveIntoPlace(
            destination.file, destination.draft, ExitStatus.ANSWERED, List.of(), messages);
      }
    }
  }

  /** Keeps a copy of an input that the results replace, unless they hold all of its text. */
  public void backUpInput() {
    backsUpInput = true;
  }

  public OutputStream stream() {
    return out;
  }

  /** Returns whether results appear on the screen, where progress must make way for them. */
  public boolean isTerminal() {
    return file == null && streams.isTerminal(Streams.OUT);
  }

  /**
   * Ends a run that wrote all its answers, and returns its status. A file that exists is kept if a
   * record was unreadable or out of time, and also, if it is an input, when a puzzle had no answer:
   * those records would be lost. The answers then go to a file beside it.
   */
  public ExitStatus finish(ExitStatus status, List<InputSource> inputs, Messages messages) {
    try {
      out.flush();
      if (file != null && draft != null) {
        moveIntoPlace(file, draft, status, inputs, messages);
      } else if (file != null && !out.equals(streams.err())) {
        out.close();
      }
      return status;
    } catch (IOException failure) {
      return fail(failure, messages);
    }
  }

  private void moveIntoPlace(
      Path file, Path draft, ExitStatus status, List<InputSource> inputs, Messages messages)
      throws IOException {
    boolean replaces = Files.exists(file);
    if (replaces && out instanceof FileOutputStream stream) {
      stream.getFD().sync(); // else a power cut could lose both the old file and the new
    }
    out.close();
    boolean isInput = inputs.stream().anyMatch(input -> input.is(file));
    boolean succeeded =
        status == ExitStatus.ANSWERED || (status == ExitStatus.UNSOLVED && !isInput);
    if (succeeded && isInput && backsUpInput && Backup.isNeeded(file, draft)) {
      Path copy = Files.copy(file, unusedSibling(file, ".bak"), COPY_ATTRIBUTES);
      messages.say(file + " is rewritten, which may drop comments; the old text is in " + copy);
    }
    if (!succeeded && Files.size(draft) == 0) {
      Files.delete(draft);
    } else if (succeeded || !replaces) {
      Files.move(draft, file, ATOMIC_MOVE);
    } else {
      Path partial = Files.move(draft, unusedSibling(file, ".partial"));
      messages.say(
          file + " is unchanged, as the run did not succeed; the answers are in " + partial);
    }
  }

  private static Path unusedSibling(Path file, String suffix) {
    Path sibling = file.resolveSibling(file.getFileName() + suffix);
    for (int number = 2; Files.exists(sibling); number++) {
      sibling = file.resolveSibling(file.getFileName() + suffix + number);
    }
    return sibling;
  }

  /** Ends a run whose output could not be written, and returns its status. */
  public ExitStatus fail(IOException failure, Messages messages) {
    discard();
    if (file == null && streams.isClosedPipe(failure)) {
      return ExitStatus.PIPE_CLOSED;
    }
    String name = file == null ? "the output" : file.toString();
    messages.say("cannot write " + name + ": " + Failures.describe(failure));
    return ExitStatus.ERROR;
  }

  /** Throws away what was written to a file. */
  public void discard() {
    if (draft != null) {
      draft.toFile().delete();
    }
  }
}
