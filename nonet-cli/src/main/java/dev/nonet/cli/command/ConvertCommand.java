package dev.nonet.cli.command;

import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.option.Values;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.ConvertJob;
import dev.nonet.cli.job.Equivalents;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.format.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Write each puzzle in another format, if that can hold all of it.",
    footer = {
      "  nonet convert --format fpuzzles examples/killer.txt",
      "  nonet convert --output puzzles.csv puzzles.opensudoku"
    })
final class ConvertCommand extends StreamingCommand {
  @Option(
      names = {"-f", "--format"},
      paramLabel = "FORMAT",
      description =
          "line, grid, blocks, plain, candidates, csv, jsonl, json, sdm, sdk, ss, sdx, sukaku, hodoku, solo, lists,"
              + " spreadsheet, opensudoku, sudokuexchange, sudokuwiki, rules, fpuzzles or iss.")
  @Nullable String format;

  @Option(names = "--givens", description = "Leave out a player's entries and marks.")
  boolean givens;

  @Option(names = "--bare", description = "Leave out what --x, --box and --symbols state.")
  boolean bare;

  @Option(names = "--canonical", description = "Write the least of all equivalent puzzles.")
  boolean canonical;

  @Option(names = "--distinct", description = "Leave out puzzles equivalent to an earlier one.")
  boolean distinct;

  @Option(names = "--shuffle", paramLabel = "N", description = "Write N random equivalent copies.")
  @Nullable String shuffle;

  @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same copies.")
  @Nullable String seed;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Time for each canonical form: 60 by default.")
  String timeout = "60";

  @Option(names = "--threads", hidden = true) // shared by scripts with the other commands
  @Nullable String threads;

  @Override
  Job job(Streams streams, Messages messages) {
    return new ConvertJob(
        Values.puzzleFormat(format, output.file),
        bare ? input.readOptions() : ReadOptions.DEFAULT,
        givens,
        equivalents());
  }

  private Equivalents equivalents() {
    if (seed != null && shuffle == null) {
      throw new UsageException("--seed goes with --shuffle");
    }
    if (canonical && shuffle != null) {
      throw new UsageException("--canonical and --shuffle exclude each other");
    }
    long copies = shuffle == null ? 0 : Values.whole("--shuffle", shuffle, 1, Long.MAX_VALUE);
    return new Equivalents(
        canonical, distinct, copies, copies == 0 ? 0 : Values.seed(seed), Values.timeout(timeout));
  }

  /** A writer keeps the state of its document, so it serves one thread. */
  @Override
  int threads() {
    return 1;
  }
}
