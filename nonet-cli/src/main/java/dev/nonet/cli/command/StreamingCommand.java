package dev.nonet.cli.command;

import dev.nonet.answer.Status;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Source;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.Pipeline;
import dev.nonet.format.ReadOptions;
import java.util.List;
import picocli.CommandLine.Mixin;

/** A command that streams its inputs through a job. */
abstract class StreamingCommand implements Subcommand {
  @Mixin final InputOptions input = new InputOptions();

  @Mixin final OutputOptions output = new OutputOptions();

  /** Checks the command's own options, and returns its job. */
  abstract Job job(Streams streams, Messages messages);

  abstract int threads();

  @Override
  public final Status run(Streams streams) {
    ReadOptions options = input.readOptions();
    Messages messages = new Messages(streams.err(), output.quiet);
    Job job = job(streams, messages);
    int threads = threads();
    List<Source> sources = input.sources(streams);
    Destination destination = output.open(streams, messages);
    if (destination == null) {
      return Status.ERROR;
    }
    return new Pipeline(sources, destination, streams, messages).run(job, options, threads);
  }
}
