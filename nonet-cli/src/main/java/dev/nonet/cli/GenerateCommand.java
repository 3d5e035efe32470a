package dev.nonet.cli;

import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Status;
import dev.nonet.cli.io.Streams;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.generate.Generator;
import dev.nonet.generate.Symmetry;
import dev.nonet.generate.Variant;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Make new puzzles, each proved to have one solution.",
    footerHeading = "%nExamples:%n",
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

  @Option(names = "--variant", paramLabel = "ID", split = ",", description = "jigsaw, killer.")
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
      paramLabel = "ID",
      split = ",",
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
      description = "Any format of convert. csv and jsonl add the solution and the seed.")
  @Nullable String format;

  @Mixin final OutputOptions output = new OutputOptions();

  @Mixin final WorkOptions work = new WorkOptions();

  @Override
  public Status run(Streams streams) {
    long wanted = Values.whole("--count", count, 0, Long.MAX_VALUE);
    long chosenSeed = Values.seed(seed);
    Layout layout = layout();
    Generator generator = withDifficulty(withShape(Generator.create(chosenSeed), layout));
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

  private Layout layout() {
    int side = size == null ? 9 : (int) Values.whole("--size", size, 1, Layout.maxSize());
    Layout boxes = box == null ? Layout.of(side) : Values.boxes(box);
    if (size != null && boxes.size() != side) {
      throw new UsageException("--box " + box + " does not fit --size " + size);
    }
    return diagonals ? boxes.withDiagonals() : boxes;
  }

  /** Whoever asks for lines with diagonals knows of those, and need not be told in each line. */
  private ReadOptions stated(Layout layout) {
    ReadOptions options = diagonals ? ReadOptions.DEFAULT.withDiagonals() : ReadOptions.DEFAULT;
    return box == null ? options : options.withBoxes(layout.boxHeight(), layout.boxWidth());
  }

  private Generator withShape(Generator generator, Layout layout) {
    return generator
        .withLayout(layout)
        .withVariants(
            variants.stream()
                .map(id -> Values.oneOf("variant", id, Variant.all(), Variant::id))
                .toList())
        .withSymmetry(Values.oneOf("symmetry", symmetry, Symmetry.all(), Symmetry::id))
        .withLimits(work.limits())
        .withThreads(work.threads());
  }

  private Generator withDifficulty(Generator generator) {
    if (level != null && rating != null) {
      throw new UsageException("--level and --rating exclude each other");
    }
    Generator graded = level == null ? generator : generator.withLevel(Values.level(level));
    if (rating != null) {
      RatingRange range = RatingRange.parse(rating);
      graded = graded.withRatings(range.lowest(), range.highest());
    }
    return (clues == null ? graded : withClues(graded, clues))
        .withTechniques(Values.techniques(techniques))
        .withMinimal(minimal);
  }

  private static Generator withClues(Generator generator, String range) {
    String[] ends = range.split("-", -1);
    String last = ends[ends.length - 1];
    if (range.matches("\\d{1,4}(-\\d{0,4})?|-\\d{1,4}")) {
      int fewest = ends[0].isEmpty() ? 0 : Integer.parseInt(ends[0]);
      int most = last.isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(last);
      if (fewest <= most) {
        return generator.withClues(fewest, most);
      }
    }
    throw new UsageException(
        "--clues takes a range, such as 24-30, 30- or 25, not '" + range + "'");
  }
}
