package dev.nonet.answer.request;

import static dev.nonet.answer.request.SharedOptions.DIAGONALS;
import static dev.nonet.answer.request.SharedOptions.SEED;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.answer.option.RatingRange;
import dev.nonet.answer.option.UsageException;
import dev.nonet.format.Entry;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleReader;
import dev.nonet.format.ReadOptions;
import dev.nonet.generate.Generated;
import dev.nonet.generate.Generator;
import dev.nonet.generate.Symmetry;
import dev.nonet.generate.Variant;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.Level;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The puzzles that are to be generated.
 *
 * @param start the number of the first, counted from 1
 * @param layout that which was asked for, before any variant changes it
 * @param usualFormat the plainest that holds all of such a puzzle, so that the next command knows
 *     it
 * @param isDrill whether to write the position at which a technique is needed, not the start
 * @param generator has the seed and all that describes the puzzles, but no limits
 */
public record GenerateRequest(
    long count,
    long start,
    long seed,
    Layout layout,
    @Nullable Alphabet symbols,
    Format usualFormat,
    boolean isDrill,
    Generator generator) {
  /** Reads what an option stands for, which on the command line may be the name of a file. */
  public interface Inputs {
    /** Returns the text's bytes, or throws a {@link UsageException}. */
    byte[] read(Option option, String value);
  }

  private static final Option COUNT =
      Option.value("count", "N", "How many: 1 by default. --start=I begins at number I.");
  private static final Option SIZE =
      Option.value("size", "N", "Cells in a row: 9 by default. Or give --box=HxW.");
  private static final Option VARIANT =
      Option.ids("variant", "killer, jigsaw, samurai, thermo, kropki, any rule...");
  private static final Option SYMMETRY =
      Option.value("symmetry", "ID", "rotate180, rotate90, mirror, flip, [anti]diagonal.");
  private static final Option LEVEL =
      Option.ids("level", "easy, medium, hard, expert, extreme, or several.");
  private static final Option RATING =
      Option.value("rating", "LOW-HIGH", "A range of ER, such as 3-4.5. --rate labels all.");
  private static final Option MINUTES =
      Option.value("minutes", "LOW-HIGH", "A range of a typical player's time.");
  private static final Option TECHNIQUE =
      Option.ids("technique", "One of these is needed; --drill starts there.");
  private static final Option CLUES =
      Option.value("clues", "LOW-HIGH", "A range of givens. --minimal leaves none to spare.");
  private static final Option PATTERN =
      Option.value("pattern", "FILE", "A grid of x and . that places the givens.");
  private static final Option COMPLETE =
      Option.value("complete", "FILE", "Add few givens to a draft until it is unique.");
  private static final Option SYMBOLS =
      Option.value("symbols", "LIST", "A Wordoku's letters. --word=row|diagonal hides them.");

  // The lines above describe these, since the help has none to spare.
  private static final Option BOX = Option.value(SharedOptions.BOX.name(), "HxW", "");
  private static final Option MINIMAL = Option.flag("minimal", "");
  private static final Option START = Option.value("start", "I", "");
  public static final Option RATE = Option.flag("rate", "");
  private static final Option DRILL = Option.flag("drill", "");
  private static final Option WORD = Option.value("word", "PLACE", "");

  public static final List<Option> OPTIONS =
      List.of(
          COUNT, START, RATE, SEED, SIZE, BOX, DIAGONALS, VARIANT, SYMMETRY, LEVEL, RATING, MINUTES,
          TECHNIQUE, DRILL, CLUES, MINIMAL, PATTERN, COMPLETE, SYMBOLS, WORD);

  /** Takes the fewest and the most puzzles that may be asked for. */
  public static GenerateRequest read(OptionValues given, long fewest, long most, Inputs inputs) {
    long count = given.whole(COUNT, fewest, most, 1);
    long start = given.whole(START, 1, Long.MAX_VALUE / 4, 1);
    given.requireOnlyWith(START, SEED);
    long seed = SharedOptions.seed(given);
    if (given.isOn(DRILL) && given.ids(TECHNIQUE).isEmpty()) {
      throw given.wrong(DRILL, " goes with " + given.nameOf(TECHNIQUE));
    }
    List<String> ids = given.ids(VARIANT);
    List<Variant> variants = ids.isEmpty() ? List.of() : Ids.someOf("variant", ids, Variant.all());
    Alphabet symbols = ReadRequest.alphabet(given, SYMBOLS);
    String pattern = given.text(PATTERN);
    pattern = pattern == null ? null : new String(inputs.read(PATTERN, pattern), UTF_8);
    Puzzle draft = draft(given, inputs, symbols);
    Layout layout =
        draft == null ? layout(given, impliedSize(symbols, pattern, ids)) : draft.layout();
    Generator generator =
        Generator.create(seed)
            .withSkipped(start - 1)
            .withAllRated(given.isOn(RATE))
            .withLayout(layout)
            .withVariants(variants)
            .withSymmetry(Ids.oneOf("symmetry", given.text(SYMMETRY, "none"), Symmetry.all()))
            .withTechniques(Ids.techniques(given.ids(TECHNIQUE)))
            .withMinimal(given.isOn(MINIMAL));
    generator = symbols == null ? generator : generator.withAlphabet(symbols);
    generator = pattern == null ? generator : generator.withPattern(pattern);
    generator = draft == null ? generator : generator.withDraft(draft);
    generator =
        withWord(withMinutes(withClues(withDifficulty(generator, given), given), given), given);
    boolean isDrill = given.isOn(DRILL);
    Puzzle sample = draft != null ? draft : Puzzle.of(layout, Grid.empty(layout.shape()));
    Format usual = isDrill || symbols != null ? Format.JSONL : usualFormat(sample, variants);
    usual = usual == Format.LINE && given.isOn(RATE) ? Format.JSONL : usual;
    return new GenerateRequest(count, start, seed, layout, symbols, usual, isDrill, generator);
  }

  private static Format usualFormat(Puzzle sample, List<Variant> variants) {
    Layout layout = sample.layout();
    if (sample.candidates().isPresent()
        || !sample.alphabet().equals(Alphabet.numbers(layout.shape()))) {
      return Format.JSONL;
    }
    boolean isPlain =
        variants.isEmpty() && sample.rules().isEmpty() && layout.equals(Layout.of(layout.size()));
    return isPlain ? Format.LINE : Format.RULES;
  }

  /** Returns what is to be written of a new puzzle. */
  public Position position(Generated made) {
    return isDrill ? made.drill().orElseThrow() : Position.of(made.puzzle());
  }

  private static @Nullable Puzzle draft(
      OptionValues given, Inputs inputs, @Nullable Alphabet symbols) {
    String value = given.text(COMPLETE);
    if (value == null) {
      return null;
    }
    List.of(SIZE, PATTERN, WORD).forEach(other -> given.requireNotBoth(COMPLETE, other));
    ReadOptions options = ReadRequest.shape(given);
    options = symbols == null ? options : options.withAlphabet(symbols);
    try (PuzzleReader reader =
        PuzzleReader.open(new ByteArrayInputStream(inputs.read(COMPLETE, value)), options)) {
      Entry entry = reader.next().orElseThrow(() -> given.wrong(COMPLETE, " holds no puzzle"));
      // A warning says that a line may be a rule that was not read, which would change the puzzle.
      String problem = entry.problem().or(() -> entry.warnings().stream().findFirst()).orElse(null);
      if (problem != null) {
        throw given.wrong(COMPLETE, ", line " + entry.line() + ": " + problem);
      }
      if (reader.next().isPresent()) {
        throw given.wrong(COMPLETE, " takes one draft, but there are several");
      }
      return entry.position().orElseThrow().puzzle();
    } catch (IOException unreadable) {
      throw given.wrong(COMPLETE, ": " + unreadable.getMessage());
    }
  }

  private static int impliedSize(
      @Nullable Alphabet symbols, @Nullable String pattern, List<String> variants) {
    if (symbols != null) {
      return symbols.size();
    }
    long cells = pattern == null ? 0 : pattern.chars().filter(it -> "xX.".indexOf(it) >= 0).count();
    int side = (int) Math.sqrt((double) cells);
    boolean isSquare = side > 0 && side <= Layout.maxSize() && (long) side * side == cells;
    // The picture of overlapping grids is a larger square than any of them.
    return isSquare && (variants.isEmpty() || side < 9) ? side : 9;
  }

  private static Layout layout(OptionValues given, int usualSize) {
    int size = (int) given.whole(SIZE, 1, Layout.maxSize(), usualSize);
    Layout boxes = SharedOptions.boxes(given);
    if (boxes != null && given.has(SIZE) && boxes.size() != size) {
      throw given.wrong(
          BOX, " " + given.text(BOX) + " does not fit " + given.nameOf(SIZE) + " " + size);
    }
    Layout layout = boxes == null ? Layout.of(size) : boxes;
    return given.isOn(DIAGONALS) ? layout.withDiagonals() : layout;
  }

  private static Generator withWord(Generator generator, OptionValues given) {
    given.requireOnlyWith(WORD, SYMBOLS);
    String place = given.text(WORD);
    if (place == null) {
      return generator;
    }
    return Ids.oneOf("place for the word", place, List.of("row", "diagonal")).equals("row")
        ? generator.withWordInRow()
        : generator.withWordInDiagonal();
  }

  /** One number stands for all that {@code rate} rounds to it. */
  private static Generator withMinutes(Generator generator, OptionValues given) {
    String range = given.text(MINUTES);
    if (range == null) {
      return generator;
    }
    String number = "\\d{1,6}(\\.\\d)?";
    if (range.matches("[1-9]\\d{0,5}")) {
      int whole = Integer.parseInt(range);
      return generator.withMinutes((10 * whole - 4) / 10.0, (10 * whole + 4) / 10.0);
    }
    if (range.matches(number + "(-(" + number + ")?)?|-" + number)) {
      String[] ends = range.split("-", -1);
      String last = ends[ends.length - 1];
      double fewest = ends[0].isEmpty() ? 0 : Double.parseDouble(ends[0]);
      double most = last.isEmpty() ? Double.POSITIVE_INFINITY : Double.parseDouble(last);
      if (fewest <= most && most > 0) {
        return generator.withMinutes(fewest, most);
      }
    }
    throw given.wrong(MINUTES, " takes a range, such as 5-10, 15- or -2.5, not '" + range + "'");
  }

  private static Generator withDifficulty(Generator generator, OptionValues given) {
    if (given.has(RATING)) {
      if (!given.ids(LEVEL).isEmpty()) {
        throw given.wrong(LEVEL, " and " + given.nameOf(RATING) + " exclude each other");
      }
      RatingRange range = RatingRange.read(given, RATING);
      return generator.withRatings(range.lowest(), range.highest());
    }
    List<Level> levels =
        given.ids(LEVEL).stream()
            .map(id -> Ids.oneOf("level", id, Level.all()))
            .distinct()
            .toList();
    return levels.isEmpty() ? generator : generator.withLevels(levels);
  }

  private static Generator withClues(Generator generator, OptionValues given) {
    String range = given.text(CLUES);
    if (range == null) {
      return generator;
    }
    String[] ends = range.split("-", -1);
    String last = ends[ends.length - 1];
    if (range.matches("\\d{1,4}(-\\d{0,4})?|-\\d{1,4}")) {
      int fewest = ends[0].isEmpty() ? 0 : Integer.parseInt(ends[0]);
      int most = last.isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(last);
      if (fewest <= most) {
        return generator.withClues(fewest, most);
      }
    }
    throw given.wrong(CLUES, " takes a range, such as 24-30, 30- or 25, not '" + range + "'");
  }
}
