package dev.nonet.dist;

import dev.nonet.cli.Help;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the folder {@code share} of the archive. */
public final class WriteShare {
  private WriteShare() {}

  /** Takes the folder and the version. */
  public static void main(String[] args) throws IOException {
    write(Path.of(args[0], "man/man1/nonet.1"), ManPage.of(Help.model(), args[1]));
    write(Path.of(args[0], "bash-completion/completions/nonet"), Completion.of(Help.model()));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
