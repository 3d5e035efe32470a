package dev.nonet.cli.command;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.bench.BenchJob;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.format.Format;
import dev.nonet.solve.Strategy;
import java.time.Duration;
import java.util.List;

final class BenchCommand extends StreamingCommand {
  private static final int MOST_RUNS = 1_000_000;
  private static final Option STRATEGY =
      Option.ids("strategy", "The strategies to compare: all by default.");
  private static final Option SECONDS =
      Option.value("seconds", "S", "Time for each: 1 by default.");
  private static final Option RUNS = Option.value("runs", "N", "Or solve all puzzles N times.");
  private static final Option FORMAT = OutputOptions.format("plain (the default) or csv.");

  @Override
  public Syntax syntax() {
    return streaming(
            "Compare the speed of strategies on your puzzles.",
            "Each finds the first solution of one puzzle at a time, on one thread. A row of the table"
                + " says how much faster it is than each column.")
        .with(STRATEGY, SECONDS, RUNS, SharedOptions.TIMEOUT, FORMAT)
        .withExamples(
            "nonet bench examples/newspaper.txt",
            "nonet bench --strategy brute-force,brute-force-range --runs 20 puzzles.txt");
  }

  @Override
  Job job(Arguments given, Streams streams, Messages messages) {
    given.requireNotBoth(SECONDS, RUNS);
    Duration time = given.seconds(SECONDS, 1);
    int runs = (int) given.whole(RUNS, 1, MOST_RUNS, 0);
    List<Strategy> chosen = Ids.someOf("strategy", given.ids(STRATEGY), Strategy.all());
    boolean isWatched = streams.isTerminal(Streams.ERR);
    return new BenchJob(
        chosen.isEmpty() ? Strategy.all() : chosen.stream().distinct().toList(),
        SharedOptions.limits(given),
        time,
        runs,
        Ids.format(given, FORMAT, List.of(Format.PLAIN, Format.CSV)) == Format.CSV,
        isWatched ? messages::progress : stage -> {});
  }

  @Override
  int threads(Arguments given) {
    return 1;
  }
}
