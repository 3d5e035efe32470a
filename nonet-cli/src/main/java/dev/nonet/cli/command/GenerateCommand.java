package dev.nonet.cli.command;

import dev.nonet.answer.Status;
import dev.nonet.answer.option.Commission;
import dev.nonet.answer.option.Values;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.GenerateRun;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.generate.Generator;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Make new puzzles, each proved to have one solution.",
    footer = {
      "  nonet generate --level hard --symmetry rotate180 --format grid",
      "  nonet generate --count 1e6 --seed 7 --output puzzles.csv",
      "  nonet generate --count 4 --variant killer | nonet print --output killers.pdf"
    })
final class GenerateCommand implements Subcommand {
  @Option(names = "--count", paramLabel = "N", description = "How many: 1 by default.")
  String count = "1";

  @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same puzzles.")
  @Nullable String seed;

  @Option(names = "--size", paramLabel = "N", description = "Cells in a row: 9 by default.")
  @Nullable String size;

  @Option(names = "--box", paramLabel = "HxW", description = "Boxes are H high and W wide.")
  @Nullable String box;

  @Option(
      names = {"--x", "--X"},
      description = "Both diagonals hold every value too.")
  boolean diagonals;

  @Option(
      names = "--variant",
      paramLabel = "ID,...",
      split = ",",
      hideParamSyntax = true,
      description = "jigsaw, killer.")
  List<String> variants = new ArrayList<>();

  @Option(
      names = "--symmetry",
      paramLabel = "ID",
      description = "none, rotate180, rotate90, mirror or diagonal.")
  String symmetry = "none";

  @Option(
      names = "--level",
      paramLabel = "ID",
      description = "easy, medium, hard, expert, extreme.")
  @Nullable String level;

  @Option(
      names = "--rating",
      paramLabel = "LOW-HIGH",
      description = "A range of ER, such as 3-4.5.")
  @Nullable String rating;

  @Option(
      names = "--technique",
      paramLabel = "ID,...",
      split = ",",
      hideParamSyntax = true,
      description = "The explanation uses one of these.")
  List<String> techniques = new ArrayList<>();

  @Option(
      names = "--clues",
      paramLabel = "LOW-HIGH",
      description = "A range of givens, or a number.")
  @Nullable String clues;

  @Option(names = "--minimal", description = "Prove that every single given is needed.")
  boolean minimal;

  @Option(
      names = {"-f", "--format"},
      paramLabel = "FORMAT",
      description = "As for convert. csv and jsonl add solution and seed.")
  @Nullable String format;

  @Mixin final OutputOptions output = new OutputOptions();

  @Mixin final WorkOptions work = new WorkOptions();

  @Override
  public Status run(Streams streams) {
    long wanted = Values.whole("--count", count, 0, Long.MAX_VALUE);
    long chosenSeed = Values.seed(seed);
    Commission commission =
        new Commission(
            size, box, diagonals, variants, symmetry, level, rating, techniques, clues, minimal);
    Layout layout = commission.layout();
    Generator generator =
        commission.generator(chosenSeed).withLimits(work.limits()).withThreads(work.threads());
    Format named = Values.puzzleFormat(format, output.file);
    boolean isPlain = variants.isEmpty() && layout.equals(Layout.of(layout.size()));
    Messages messages = new Messages(streams.err(), output.quiet);
    Destination destination = output.open(streams, messages);
    if (destination == null) {
      return Status.ERROR;
    }
    // Unasked, the format is one that holds the rules, so that the next command knows them.
    Format chosen = named != null ? named : isPlain ? Format.LINE : Format.RULES;
    ReadOptions stated =
        named == null || named == Format.RULES ? ReadOptions.DEFAULT : stated(layout);
    return new GenerateRun(streams, destination, messages, chosen, stated, chosenSeed)
        .run(generator, wanted);
  }

  /** Whoever asks for lines with diagonals knows of those, and need not be told in each line. */
  private ReadOptions stated(Layout layout) {
    ReadOptions options = diagonals ? ReadOptions.DEFAULT.withDiagonals() : ReadOptions.DEFAULT;
    return box == null ? options : options.withBoxes(layout.boxHeight(), layout.boxWidth());
  }
}
