package dev.nonet.cli;

import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Write each puzzle in another format.",
      "A format that cannot hold a rule or a mark refuses the puzzle."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  nonet convert --format grid examples/mixed.txt",
      "  nonet convert --format fpuzzles examples/killer.txt",
      "  nonet convert --output puzzles.csv puzzles.opensudoku",
      "  nonet convert --givens --format line progress.sdx"
    })
final class ConvertCommand extends StreamingCommand {
  @Option(
      names = {"-f", "--format"},
      paramLabel = "FORMAT",
      description =
          "line, grid, blocks, plain, candidates, csv, jsonl, json, sdm, sdk, ss, sdx, sukaku,"
              + " hodoku, solo, lists, spreadsheet, opensudoku, sudokuexchange, sudokuwiki,"
              + " rules, fpuzzles or iss. By default the extension of --output, or else the first"
              + " of line or grid, rules and jsonl that holds the first puzzle.")
  @Nullable String format;

  @Option(names = "--givens", description = "Leave out a player's entries and marks.")
  boolean givens;

  @Option(
      names = "--bare",
      description = "Leave out what --x, --box and --symbols state, so that any format will do.")
  boolean bare;

  @Option(names = "--threads", hidden = true) // shared by scripts with the other commands
  @Nullable String threads;

  @Override
  Job job(Streams streams, Messages messages) {
    return new ConvertJob(target(), bare ? input.readOptions() : ReadOptions.DEFAULT, givens);
  }

  private @Nullable Format target() {
    List<Format> writable = Format.all().stream().filter(Format::canWrite).toList();
    if (format != null) {
      return Values.format("--format", format, writable);
    }
    String name = output == null ? "" : output.toString();
    return name.contains(".")
        ? Format.byId(name.substring(name.lastIndexOf('.') + 1))
            .filter(writable::contains)
            .orElse(null)
        : null;
  }

  /** A writer keeps the state of its document, so it serves one thread. */
  @Override
  int threads() {
    return 1;
  }
}
