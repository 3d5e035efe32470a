package dev.nonet.cli.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Decides whether a file that is about to be rewritten holds anything that would be lost. */
final class Backup {
  /** Spaces, blanks and borders, in which two layouts of the same grids differ. */
  private static final String LAYOUT = " \t\r\n.0_,|+-[]";

  private Backup() {}

  /**
   * Returns whether two files differ in more than their layout. Readers pass over comments and
   * prose, so only the texts themselves can tell that the old one had none.
   */
  static boolean isNeeded(Path old, Path replacement) throws IOException {
    try (InputStream before = new BufferedInputStream(Files.newInputStream(old));
        InputStream after = new BufferedInputStream(Files.newInputStream(replacement))) {
      int next;
      do {
        next = nextBeyondLayout(before);
        if (next != nextBeyondLayout(after)) {
          return true;
        }
      } while (next >= 0);
      return false;
    }
  }

  private static int nextBeyondLayout(InputStream in) throws IOException {
    int next = in.read();
    while (next >= 0 && LAYOUT.indexOf(next) >= 0) {
      next = in.read();
    }
    return next;
  }
}
