package dev.nonet.cli.command;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.InputSource;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.ConvertJob;
import dev.nonet.cli.job.EquivalenceOptions;
import dev.nonet.cli.job.MinimizeOptions;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.Pipeline;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.generate.Symmetry;
import dev.nonet.puzzle.Alphabet;
import java.util.List;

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

  private static final Option RELABEL =
      Option.value("relabel", "LIST", "Write in other symbols, such as 1-9 or WORDPLAYS.");
  private static final Option CANONICAL =
      Option.flag("canonical", "Write the least equivalent; --add-canonical adds it.");
  private static final Option ADD_CANONICAL = Option.flag("add-canonical", "");
  private static final Option DISTINCT =
      Option.flag("distinct", "Drop equivalents; --exclude=FILE drops those of FILE.");
  private static final Option EXCLUDE = Option.value("exclude", "FILE,...", "");
  private static final Option SHUFFLE =
      Option.value("shuffle", "N", "Write N random equivalent copies; --seed=S fixes them.");
  private static final Option SEED = Option.value("seed", "S", "");
  private static final Option THREADS = Option.value("threads", "N", "");

  @Override
  public Syntax syntax() {
    return streaming("Write each puzzle in another format, if that can hold all of it.")
        .with(FORMAT, GIVENS, BARE, RELABEL, MINIMIZE, SYMMETRY, CANONICAL, ADD_CANONICAL)
        .with(DISTINCT, EXCLUDE, SHUFFLE, SEED, THREADS)
        .with(WorkOptions.timeout("For each puzzle: 60 by default. See also --threads."))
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
                SharedOptions.limits(given))
            : null;
    long copies = given.whole(SHUFFLE, 1, Long.MAX_VALUE, 0);
    long seed = copies == 0 ? 0 : SharedOptions.seed(given);
    Format format = OutputOptions.read(given).puzzleFormat(given, FORMAT);
    if (given.isOn(ADD_CANONICAL)
        && format != null
        && !List.of(Format.CSV, Format.JSONL, Format.JSON).contains(format)) {
      throw given.wrong(ADD_CANONICAL, " needs a format with columns: csv, jsonl or json");
    }
    EquivalenceOptions equivalents =
        new EquivalenceOptions(
            given.isOn(CANONICAL),
            given.isOn(ADD_CANONICAL),
            given.isOn(DISTINCT),
            copies,
            seed,
            SharedOptions.limits(given));
    if (given.has(EXCLUDE)) {
      exclude(given, equivalents.excluding(), streams);
    }
    Alphabet symbols = ReadRequest.alphabet(given, RELABEL);
    ReadOptions stated = given.isOn(BARE) ? ReadRequest.read(given) : ReadOptions.DEFAULT;
    return new ConvertJob(
        format,
        OutputOptions.knowing(symbols, format, stated),
        given.isOn(GIVENS),
        symbols,
        minimizing,
        equivalents);
  }

  @Override
  boolean rewritesInput() {
    return true;
  }

  /** Writing takes turns, so more threads gain only where there is more to do than that. */
  @Override
  int threads(Arguments given) {
    boolean hasWork =
        given.has(CANONICAL)
            || given.has(ADD_CANONICAL)
            || given.has(DISTINCT)
            || given.has(EXCLUDE)
            || given.has(MINIMIZE);
    return hasWork ? WorkOptions.threads(given) : 1;
  }

  /** A set that only seems clean is worse than none, so every puzzle of the files must count. */
  private void exclude(Arguments given, Job job, Streams streams) {
    List<InputSource> files = InputSource.of(given.ids(EXCLUDE), streams);
    Messages messages = new Messages(streams.err(), given.isOn(OutputOptions.QUIET));
    Destination nowhere = Destination.standard(streams);
    Pipeline reading = new Pipeline(files, nowhere, streams, messages);
    if (reading.run(job, ReadRequest.read(given), threads(given)) != ExitStatus.ANSWERED) {
      throw given.wrong(EXCLUDE, " needs the canonical form of every puzzle in its files");
    }
  }
}
