package dev.nonet.cli.command;

import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's results go, and how much else it says. */
final class OutputOptions {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to a file, which is replaced only on success.")
  @Nullable Path file;

  @Option(
      names = {"-q", "--quiet"},
      description = "Show no warnings and no progress.")
  boolean quiet;

  /** Returns the destination, or says why it cannot be opened and returns null. */
  @Nullable Destination open(Streams streams, Messages messages) {
    try {
      return Destination.open(file, streams);
    } catch (IOException failure) {
      messages.say("cannot write " + file + ": " + Failures.describe(failure));
      return null;
    }
  }
}
