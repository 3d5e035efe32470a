package dev.nonet.cli.command;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.option.UsageException;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;

/** A command of the program. */
public interface Command {
  Syntax syntax();

  /**
   * Does the work.
   *
   * @throws UsageException if the options make no sense together
   */
  ExitStatus run(Arguments given, Streams streams);
}
