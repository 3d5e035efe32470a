package dev.nonet.answer.request;

import static dev.nonet.answer.request.SharedOptions.BOX;
import static dev.nonet.answer.request.SharedOptions.DIAGONALS;
import static dev.nonet.answer.request.SharedOptions.SEED;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.InputRecord;
import dev.nonet.answer.operation.RateOperation;
import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.answer.option.Range;
import dev.nonet.answer.option.UsageException;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleWriter;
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
import dev.nonet.rate.Rating;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

  private static final Option COUNT = Option.value("count", "N", "How many: 1 by default.");
  private static final Option SIZE = Option.value("size", "N", "Cells in a row: 9 by default.");
  private static final Option VARIANT =
      Option.ids("variant", "x, killer, jigsaw, samurai, thermo, any rule...");
  private static final Option SYMMETRY =
      Option.value("symmetry", "ID", "rotate180, rotate90, mirror, flip, [anti]diagonal.");
  private static final Option LEVEL =
      Option.ids("level", "easy, medium, hard, expert, extreme, or several.");
  private static final Option RATING =
      Option.value("rating", "LOW-HIGH", "A range of ER, such as 3-4.5.");
  private static final Option MINUTES =
      Option.value("minutes", "LOW-HIGH", "A range of a typical player's time.");
  private static final Option TECHNIQUE = Option.ids("technique", "One of these must be needed.");
  private static final Option CLUES =
      Option.value("clues", "LOW-HIGH", "A range of the number of givens.");
  private static final Option MINIMAL = Option.flag("minimal", "Leave no clue that could go.");
  private static final Option PATTERN =
      Option.value("pattern", "FILE", "A grid of x and . that places the givens.");
  private static final Option COMPLETE =
      Option.value("complete", "FILE", "Add few givens to a draft until it is unique.");
  private static final Option SYMBOLS =
      Option.value("symbols", "LIST", "The letters of a Wordoku, such as WORDPLAYS.");
  private static final Option WORD =
      Option.value("word", "PLACE", "Spell the symbols in a row or the diagonal.");
  private static final Option START = Option.value("start", "I", "Begin at puzzle I of the seed.");
  public static final Option RATE = Option.flag("rate", "Label every puzzle with its rating.");
  private static final Option DRILL =
      Option.flag("drill", "Start at the position that needs the technique.");

  public static final List<Option> MAIN_OPTIONS =
      List.of(
          COUNT, SEED, SIZE, VARIANT, SYMMETRY, LEVEL, RATING, MINUTES, TECHNIQUE, CLUES, MINIMAL,
          PATTERN, COMPLETE, SYMBOLS);
  public static final List<Option> FURTHER_OPTIONS =
      List.of(DIAGONALS, BOX, WORD, START, RATE, DRILL);

  private static final List<String> NAMES_OF_DIAGONALS = List.of("x", "diagonal", "diagonals");

  /** Takes the fewest and the most puzzles that may be asked for. */
  public static GenerateRequest read(OptionValues given, long fewest, long most, Inputs inputs) {
    long count = given.whole(COUNT, fewest, most, 1);
    long start = given.whole(START, 1, Long.MAX_VALUE / 4, 1);
    given.requireOnlyWith(START, SEED);
    long seed = SharedOptions.seed(given);
    given.requireOnlyWith(DRILL, TECHNIQUE);
    List<Variant> variants = variants(given);
    Alphabet symbols = ReadRequest.alphabet(given, SYMBOLS);
    String pattern = given.text(PATTERN);
    pattern = pattern == null ? null : new String(inputs.read(PATTERN, pattern), UTF_8);
    Puzzle draft = draft(given, inputs, symbols);
    Layout layout =
        draft == null ? layout(given, impliedSize(symbols, pattern, variants)) : draft.layout();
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
    generator = withWord(withDifficulty(generator, given), given);
    boolean isDrill = given.isOn(DRILL);
    Puzzle sample = draft != null ? draft : Puzzle.of(layout, Grid.empty(layout.shape()));
    Format usual = isDrill || symbols != null ? Format.JSONL : usualFormat(sample, variants);
    usual = usual == Format.LINE && given.isOn(RATE) ? Format.JSONL : usual;
    return new GenerateRequest(count, start, seed, layout, symbols, usual, isDrill, generator);
  }

  /** Also takes the names of the kinds of Sudoku that other options give. */
  private static List<Variant> variants(OptionValues given) {
    List<Variant> variants = new ArrayList<>();
    for (String id : given.ids(VARIANT)) {
      String name = id.strip().toLowerCase(Locale.ROOT);
      if (name.equals("wordoku") && !given.has(SYMBOLS)) {
        throw given.wrong(
            VARIANT, " wordoku needs its letters, as in " + given.nameOf(SYMBOLS) + " WORDPLAYS");
      }
      if (!name.equals("classic")
          && !name.equals("wordoku")
          && !NAMES_OF_DIAGONALS.contains(name)) {
        variants.add(Ids.oneOf("variant", id, Variant.all()));
      }
    }
    return variants;
  }

  private static boolean hasDiagonals(OptionValues given) {
    boolean hasThem = given.isOn(DIAGONALS);
    for (String id : given.ids(VARIANT)) {
      hasThem |= NAMES_OF_DIAGONALS.contains(id.strip().toLowerCase(Locale.ROOT));
    }
    return hasThem;
  }

  /** Returns what the options say of diagonals and boxes. */
  public static ReadOptions shape(OptionValues given) {
    return hasDiagonals(given)
        ? ReadRequest.shape(given).withDiagonals()
        : ReadRequest.shape(given);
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

  /** Writes that with its solution and its fields. The first puzzle has the index 0. */
  public void write(PuzzleWriter writer, Generated made, long index) throws IOException {
    writer.write(position(made), made.solution(), fields(made, start + index));
  }

  /** Returns what a record says of a new puzzle. */
  public List<Field> fields(Generated made, long number) {
    List<Field> fields = new ArrayList<>();
    fields.add(Field.ofJson("seed", Long.toString(seed)));
    fields.add(Field.ofJson("number", Long.toString(number)));
    fields.add(Field.ofJson("clues", Integer.toString(made.puzzle().givens().filledCount())));
    made.level().ifPresent(level -> fields.add(Field.ofText("level", level.id())));
    Rating rating = made.rating().orElse(null);
    if (rating != null) {
      fields.add(Field.ofJson("er", Rating.format(rating.er())));
      if (rating.isEstimated()) {
        fields.add(Field.ofJson("estimated", "true"));
      }
      RateOperation.minutes(rating)
          .ifPresent(minutes -> fields.add(Field.ofJson("minutes", minutes.toString())));
    }
    return fields;
  }

  /** Says that time ran out after so many puzzles. */
  public String shortfall(long made) {
    return "found "
        + made
        + " of "
        + count
        + " puzzles: time ran out in the search for another. Ask for less, or allow a longer timeout";
  }

  private static @Nullable Puzzle draft(
      OptionValues given, Inputs inputs, @Nullable Alphabet symbols) {
    String value = given.text(COMPLETE);
    if (value == null) {
      return null;
    }
    List.of(SIZE, PATTERN, WORD).forEach(other -> given.requireNotBoth(COMPLETE, other));
    ReadOptions options = shape(given);
    options = symbols == null ? options : options.withAlphabet(symbols);
    try {
      List<InputRecord> drafts = InputRecord.read(inputs.read(COMPLETE, value), options, 2);
      if (drafts.isEmpty()) {
        throw given.wrong(COMPLETE, " holds no puzzle");
      }
      InputRecord draft = drafts.get(0);
      // A warning says that a line may be a rule that was not read, which would change the puzzle.
      if (draft.problem() != null || !draft.warnings().isEmpty()) {
        String problem = draft.problem() != null ? draft.problem() : draft.warnings().get(0);
        throw given.wrong(COMPLETE, ", line " + draft.line() + ": " + problem);
      }
      if (drafts.size() > 1) {
        throw given.wrong(COMPLETE, " takes one draft, but there are several");
      }
      return draft.puzzle();
    } catch (IOException unreadable) {
      throw given.wrong(COMPLETE, ": " + unreadable.getMessage());
    }
  }

  private static int impliedSize(
      @Nullable Alphabet symbols, @Nullable String pattern, List<Variant> variants) {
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
    return hasDiagonals(given) ? layout.withDiagonals() : layout;
  }

  private static Generator withWord(Generator generator, OptionValues given) {
    given.requireOnlyWith(WORD, SYMBOLS);
    if (!given.has(WORD)) {
      return generator;
    }
    return given.choice(WORD, "row", "diagonal").equals("row")
        ? generator.withWordInRow()
        : generator.withWordInDiagonal();
  }

  private static Generator withDifficulty(Generator plain, OptionValues given) {
    given.requireNotBoth(LEVEL, RATING);
    Generator generator = plain;
    if (given.has(LEVEL)) {
      generator =
          generator.withLevels(
              Ids.someOf("level", given.ids(LEVEL), Level.all()).stream().distinct().toList());
    }
    if (given.has(RATING)) {
      Range ratings = Range.ofRatings(given, RATING);
      generator = generator.withRatings(ratings.lowest(), ratings.highest());
    }
    if (given.has(CLUES)) {
      Range clues = Range.ofCounts(given, CLUES);
      generator = generator.withClues(clues.lowest(), clues.highest());
    }
    if (given.has(MINUTES)) {
      Range tenths = Range.ofMinutes(given, MINUTES);
      double most =
          tenths.highest() == Range.NO_END ? Double.POSITIVE_INFINITY : tenths.highest() / 10.0;
      generator = generator.withMinutes(tenths.lowest() / 10.0, most);
    }
    return generator;
  }
}
