package dev.nonet.cli;

import dev.nonet.answer.Status;
import dev.nonet.cli.io.Streams;

/** A command, whose options picocli has filled in. */
interface Subcommand {
  /**
   * Does the work.
   *
   * @throws UsageException if the options make no sense together
   */
  Status run(Streams streams);
}
