package dev.nonet.cli.command;

import dev.nonet.answer.Status;
import dev.nonet.cli.io.Streams;

/** A command, whose options picocli has filled in. */
public interface Subcommand {
  /**
   * Does the work.
   *
   * @throws UsageException if the options make no sense together
   */
  Status run(Streams streams);
}
