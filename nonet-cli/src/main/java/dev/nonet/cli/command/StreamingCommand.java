package dev.nonet.cli.command;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.InputSource;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.Pipeline;
import dev.nonet.format.ReadOptions;
import java.util.List;

/** A command that streams its inputs through a job. */
abstract class StreamingCommand implements Command {
  /** Returns the syntax that all these commands share. */
  static Syntax streaming(String... description) {
    return Syntax.describedAs(description)
        .withInputs()
        .with(ReadRequest.OPTIONS)
        .with(OutputOptions.OUTPUT, OutputOptions.QUIET);
  }

  /** Checks the command's own options, and returns its job. */
  abstract Job job(Arguments given, Streams streams, Messages messages);

  int threads(Arguments given) {
    return WorkOptions.threads(given);
  }

  /** Returns whether its output stands for its input, so that users expect to lose nothing. */
  boolean rewritesInput() {
    return false;
  }

  @Override
  public final ExitStatus run(Arguments given, Streams streams) {
    ReadOptions options = ReadRequest.read(given);
    OutputOptions output = OutputOptions.read(given);
    Messages messages = new Messages(streams.err(), output.quiet());
    output.checkIsText(given, messages);
    Job job = job(given, streams, messages);
    int threads = threads(given);
    List<InputSource> sources = InputSource.of(given.inputs(), streams);
    Destination destination = output.open(streams, messages);
    if (destination == null) {
      return ExitStatus.ERROR;
    }
    if (rewritesInput()) {
      destination.backUpInput();
    }
    return new Pipeline(sources, destination, streams, messages).run(job, options, threads);
  }
}
