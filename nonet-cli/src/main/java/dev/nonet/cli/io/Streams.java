package dev.nonet.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The standard streams, or stand-ins for them. Unlike {@code System.out}, {@code out} reports a
 * failed write.
 */
public record Streams(InputStream in, OutputStream out, PrintStream err, boolean areStandard) {
  public static final int IN = 0;
  public static final int OUT = 1;
  public static final int ERR = 2;
  static final int NO_DESCRIPTOR = -1;

  /** As many symbolic links in a row as Linux follows. */
  private static final int MOST_LINKS = 40;

  // File types of POSIX's st_mode.
  private static final int TYPE_MASK = 0xF000;
  private static final int PIPE = 0x1000;
  private static final int CHARACTER_DEVICE = 0x2000;
  private static final int SOCKET = 0xC000;

  public static Streams standard() {
    return new Streams(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        true);
  }

  /** Says something on standard error, outside any run over records. */
  public void say(String message) {
    new Messages(err, false).say(message);
  }

  /** Java has no isatty, so any character device but {@code /dev/null} counts as a terminal. */
  public boolean isTerminal(int descriptor) {
    if (!areStandard) {
      return false;
    }
    try {
      Path stream = path(descriptor);
      return type(stream) == CHARACTER_DEVICE && !Files.isSameFile(stream, Path.of("/dev/null"));
    } catch (IOException | UnsupportedOperationException notUnix) {
      return false;
    }
  }

  /** Returns whether a write to standard output failed because its reader has left. */
  public boolean isClosedPipe(IOException failure) {
    try {
      // Goes by the type of file, since the message "Broken pipe" is localized.
      if (areStandard && (type(path(OUT)) == PIPE || type(path(OUT)) == SOCKET)) {
        return true;
      }
    } catch (IOException | UnsupportedOperationException notUnix) {
      failure.addSuppressed(notUnix);
    }
    return String.valueOf(failure.getMessage()).contains("pipe");
  }

  /**
   * Returns the descriptor for which a name such as {@code /dev/stdout} or {@code /dev/fd/3}
   * stands. The file behind it is the shell's to open or empty, and must not be replaced.
   */
  static int descriptorNamedBy(Path file) {
    Path name = file.toAbsolutePath();
    try {
      for (int links = 0; links < MOST_LINKS && name.getParent() != null; links++) {
        if (Files.isSameFile(name.getParent(), path(OUT).getParent())) {
          return Integer.parseUnsignedInt(name.getFileName().toString());
        }
        if (!Files.isSymbolicLink(name)) {
          break;
        }
        name = name.resolveSibling(Files.readSymbolicLink(name));
      }
      return NO_DESCRIPTOR;
    } catch (IOException | NumberFormatException ordinaryName) {
      return NO_DESCRIPTOR;
    }
  }

  /** Returns a stream to a descriptor, unless that is only read, as Java's own files are. */
  OutputStream appendTo(int descriptor) throws IOException {
    if (descriptor == ERR) {
      return err;
    }
    Path name = path(descriptor);
    if (!Files.getPosixFilePermissions(name, NOFOLLOW_LINKS).contains(OWNER_WRITE)) {
      throw new IOException("it is not open for writing");
    }
    return Files.newOutputStream(name, APPEND);
  }

  static Path path(int descriptor) {
    return Path.of("/dev/fd/" + descriptor);
  }

  private static int type(Path file) throws IOException {
    return (Integer) Files.getAttribute(file, "unix:mode") & TYPE_MASK;
  }
}
