package dev.nonet.cli.command;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.ConvertJob;
import dev.nonet.cli.job.EquivalenceOptions;
import dev.nonet.cli.job.MinimizeOptions;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.format.ReadOptions;
import dev.nonet.generate.Symmetry;

final class ConvertCommand extends StreamingCommand {
  private static final Option FORMAT =
      OutputOptions.format(
          "line, grid, blocks, plain, candidates, csv, jsonl, json, sdm, sdk, ss, sdx, sukaku,"
              + " hodoku, solo, lists, spreadsheet, opensudoku, sudokuexchange, sudokuwiki, rules,"
              + " fpuzzles, iss or sudokupad.");
  private static final Option GIVENS =
      Option.flag("givens", "Leave out a player's entries and marks.");
  private static final Option BARE =
      Option.flag("bare", "Leave out what --x, --box and --symbols state.");
  private static final Option MINIMIZE =
      Option.flag("minimize", "Remove redundant clues; --symmetry=ID keeps that one.");

  /** The line above describes it, since the help has no line to spare. */
  private static final Option SYMMETRY = Option.value("symmetry", "ID", "");

  private static final Option CANONICAL =
      Option.flag("canonical", "Write the least of all equivalent puzzles.");
  private static final Option DISTINCT =
      Option.flag("distinct", "Leave out puzzles equivalent to an earlier one.");
  private static final Option SHUFFLE =
      Option.value("shuffle", "N", "Write N random equivalent copies.");
  private static final Option SEED =
      Option.value("seed", "S", "The same seed gives the same copies.");

  /** Ignored, but taken so that a script can pass the same options to every command. */
  private static final Option THREADS = Option.value("threads", "N", "");

  @Override
  public Syntax syntax() {
    return streaming("Write each puzzle in another format, if that can hold all of it.")
        .with(FORMAT, GIVENS, BARE, MINIMIZE, SYMMETRY, CANONICAL, DISTINCT, SHUFFLE, SEED, THREADS)
        .with(WorkOptions.timeout("Time for each puzzle: 60 by default."))
        .withExamples("nonet convert --output puzzles.csv puzzles.opensudoku");
  }

  @Override
  Job job(Arguments given, Streams streams, Messages messages) {
    given.requireOnlyWith(SEED, SHUFFLE);
    given.requireNotBoth(CANONICAL, SHUFFLE);
    given.requireOnlyWith(SYMMETRY, MINIMIZE);
    MinimizeOptions minimizing =
        given.isOn(MINIMIZE)
            ? new MinimizeOptions(
                Ids.oneOf("symmetry", given.text(SYMMETRY, "none"), Symmetry.all()),
                WorkOptions.limits(given))
            : null;
    long copies = given.whole(SHUFFLE, 1, Long.MAX_VALUE, 0);
    long seed = copies == 0 ? 0 : SharedOptions.seed(given);
    return new ConvertJob(
        OutputOptions.read(given).puzzleFormat(given, FORMAT),
        given.isOn(BARE) ? ReadRequest.read(given) : ReadOptions.DEFAULT,
        given.isOn(GIVENS),
        minimizing,
        new EquivalenceOptions(
            given.isOn(CANONICAL), given.isOn(DISTINCT), copies, seed, WorkOptions.limits(given)));
  }

  @Override
  boolean rewritesInput() {
    return true;
  }

  /** A writer keeps the state of its document, so it serves one thread. */
  @Override
  int threads(Arguments given) {
    return 1;
  }
}
