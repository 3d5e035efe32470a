package dev.nonet.cli.command;

import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.option.Values;
import dev.nonet.cli.bench.BenchJob;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.format.Format;
import dev.nonet.solve.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Compare the speed of strategies on your puzzles.",
      "Each finds the first solution of one puzzle at a time, on one thread. A row of the table"
          + " says how much faster it is than each column."
    },
    footer = {
      "  nonet bench examples/newspaper.txt",
      "  nonet bench --strategy brute-force,brute-force-range --runs 20 puzzles.txt"
    })
final class BenchCommand extends StreamingCommand {
  private static final int MOST_RUNS = 1_000_000;

  @Option(
      names = "--strategy",
      paramLabel = "ID,...",
      split = ",",
      hideParamSyntax = true,
      description = "The strategies to compare: all by default.")
  List<String> strategies = new ArrayList<>();

  @Option(names = "--seconds", paramLabel = "S", description = "Time for each: 1 by default.")
  @Nullable String seconds;

  @Option(names = "--runs", paramLabel = "N", description = "Or solve all puzzles N times.")
  @Nullable String runs;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Time for each puzzle: 60 by default, 0 for no limit.")
  String timeout = "60";

  @Option(
      names = {"-f", "--format"},
      paramLabel = "FORMAT",
      description = "plain (the default) or csv.")
  String format = "plain";

  @Override
  Job job(Streams streams, Messages messages) {
    if (seconds != null && runs != null) {
      throw new UsageException("--seconds and --runs exclude each other");
    }
    Duration time = Values.seconds("--seconds", seconds == null ? "1" : seconds);
    int times = runs == null ? 0 : (int) Values.whole("--runs", runs, 1, MOST_RUNS);
    List<Strategy> chosen = strategies.stream().map(Values::strategy).distinct().toList();
    boolean isWatched = streams.isTerminal(Streams.ERR);
    return new BenchJob(
        chosen.isEmpty() ? Strategy.all() : chosen,
        Values.timeout(timeout),
        race -> times == 0 ? race.runFor(time) : race.runTimes(times),
        Values.format("--format", format, List.of(Format.PLAIN, Format.CSV)) == Format.CSV,
        isWatched ? messages::progress : stage -> {});
  }

  @Override
  int threads() {
    return 1;
  }
}
