package dev.nonet.cli.command;

import static dev.nonet.cli.convert.Equivalents.ADD_CANONICAL;
import static dev.nonet.cli.convert.Equivalents.CANONICAL;
import static dev.nonet.cli.convert.Equivalents.DISTINCT;
import static dev.nonet.cli.convert.Equivalents.EXCLUDE;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.convert.ClueRemoval;
import dev.nonet.cli.convert.ConvertJob;
import dev.nonet.cli.convert.Equivalents;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.InputSource;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.Pipeline;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.generate.Symmetry;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.solve.Solver;
import java.util.List;
import java.util.stream.Stream;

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
  private static final Option RELABEL =
      Option.value("relabel", "LIST", "Write in other symbols, such as 1-9 or WORDPLAYS.");
  private static final Option MINIMIZE = Option.flag("minimize", "Remove redundant clues.");
  private static final Option SYMMETRY =
      Option.value("symmetry", "ID", "For --minimize: keep this symmetry of the givens.");
  private static final Option UNIQUE =
      Option.flag("unique", "Keep only readable puzzles with one solution.");

  @Override
  public Syntax syntax() {
    return Syntax.describedAs("Write each puzzle in another format, if that can hold all of it.")
        .withInputs()
        .with(OutputOptions.OUTPUT, FORMAT, GIVENS, BARE, RELABEL, MINIMIZE, SYMMETRY, UNIQUE)
        .with(Equivalents.OPTIONS)
        .withGroup("Reading", ReadRequest.OPTIONS)
        .withGroup(
            "Running",
            Stream.concat(Stream.of(Equivalents.SEED), WorkOptions.WITH_QUIET.stream()).toList())
        .withExamples("nonet convert --output puzzles.csv puzzles.opensudoku");
  }

  @Override
  Job job(Arguments given, Streams streams, Messages messages) {
    Equivalents equivalents = new Equivalents(given);
    given.requireOnlyWith(SYMMETRY, MINIMIZE);
    Symmetry symmetry = Ids.oneOf("symmetry", given.text(SYMMETRY, "none"), Symmetry.all());
    ClueRemoval removal =
        given.isOn(MINIMIZE) ? new ClueRemoval(symmetry, SharedOptions.limits(given)) : null;
    Format format = OutputOptions.read(given).puzzleFormat(given, FORMAT);
    if (given.isOn(ADD_CANONICAL)
        && format != null
        && !List.of(Format.CSV, Format.JSONL, Format.JSON).contains(format)) {
      throw given.wrong(ADD_CANONICAL, " needs a format with columns: csv, jsonl or json");
    }

    if (given.has(EXCLUDE)) {
      exclude(given, equivalents.excluding(), streams);
    }
    Alphabet symbols = ReadRequest.alphabet(given, RELABEL);
    ReadOptions stated = given.isOn(BARE) ? ReadRequest.read(given) : ReadOptions.DEFAULT;
    ReadOptions known = OutputOptions.withUnwrittenSymbols(symbols, format, stated);
    Solver filter =
        given.isOn(UNIQUE) ? Solver.create().withLimits(SharedOptions.limits(given)) : null;
    return new ConvertJob(format, known, given.isOn(GIVENS), symbols, filter, removal, equivalents);
  }

  @Override
  boolean rewritesInput() {
    return true;
  }

  /** Writing takes turns, so more threads gain only where there is more to do than that. */
  @Override
  int threads(Arguments given) {
    for (Option slow : List.of(CANONICAL, ADD_CANONICAL, DISTINCT, EXCLUDE, MINIMIZE, UNIQUE)) {
      if (given.has(slow)) {
        return WorkOptions.threads(given);
      }
    }
    return 1;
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
