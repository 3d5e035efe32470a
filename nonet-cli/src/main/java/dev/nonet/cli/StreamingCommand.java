package dev.nonet.cli;

import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Source;
import dev.nonet.cli.io.Status;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.Pipeline;
import dev.nonet.format.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that streams its inputs through a job. */
abstract class StreamingCommand implements Subcommand {
  @Mixin final InputOptions input = new InputOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to a file, which is replaced only on success.")
  @Nullable Path output;

  @Option(
      names = {"-q", "--quiet"},
      description = "Show no warnings and no progress.")
  boolean quiet;

  /** Checks the command's own options, and returns its job. */
  abstract Job job(Streams streams, Messages messages);

  abstract int threads();

  @Override
  public final Status run(Streams streams) {
    ReadOptions options = input.readOptions();
    Messages messages = new Messages(streams.err(), quiet);
    Job job = job(streams, messages);
    int threads = threads();
    List<Source> sources = input.sources(streams);
    Destination destination;
    try {
      destination = Destination.open(output, streams);
    } catch (IOException failure) {
      messages.say("cannot write " + output + ": " + Failures.describe(failure));
      return Status.ERROR;
    }
    if (!quiet && sources.get(0).isKeyboard()) {
      messages.say("type or paste puzzles; Ctrl-D ends");
    }
    return new Pipeline(sources, destination, streams, messages).run(job, options, threads);
  }
}
