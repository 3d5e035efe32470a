package dev.nonet.answer.request;

import static dev.nonet.answer.request.SharedOptions.BOX;
import static dev.nonet.answer.request.SharedOptions.DIAGONALS;
import static dev.nonet.answer.request.SharedOptions.SEED;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.answer.option.RatingRange;
import dev.nonet.generate.Generator;
import dev.nonet.generate.Symmetry;
import dev.nonet.generate.Variant;
import dev.nonet.puzzle.Layout;
import dev.nonet.rate.Level;
import java.util.List;

/**
 * The puzzles that are to be generated.
 *
 * @param generator has the seed and all that describes the puzzles, but no limits
 */
public record GenerateRequest(
    long count, long seed, Layout layout, List<Variant> variants, Generator generator) {
  private static final Option COUNT = Option.value("count", "N", "How many: 1 by default.");
  private static final Option SIZE = Option.value("size", "N", "Cells in a row: 9 by default.");
  private static final Option VARIANT = Option.ids("variant", "jigsaw, killer.");
  private static final Option SYMMETRY =
      Option.value("symmetry", "ID", "rotate180, rotate90, mirror, flip, [anti]diagonal.");
  private static final Option LEVEL =
      Option.value("level", "ID", "easy, medium, hard, expert, extreme.");
  private static final Option RATING =
      Option.value("rating", "LOW-HIGH", "A range of ER, such as 3-4.5.");
  private static final Option TECHNIQUE =
      Option.ids("technique", "The explanation uses one of these.");
  private static final Option CLUES =
      Option.value("clues", "LOW-HIGH", "A range of givens, or a number.");
  private static final Option MINIMAL =
      Option.flag("minimal", "Prove that every single given is needed.");

  public static final List<Option> OPTIONS =
      List.of(
          COUNT, SEED, SIZE, BOX, DIAGONALS, VARIANT, SYMMETRY, LEVEL, RATING, TECHNIQUE, CLUES,
          MINIMAL);

  /** Takes the fewest and the most puzzles that may be asked for. */
  public static GenerateRequest read(OptionValues given, long fewest, long most) {
    long count = given.whole(COUNT, fewest, most, 1);
    long seed = SharedOptions.seed(given);
    Layout layout = layout(given);
    List<Variant> variants = Ids.someOf("variant", given.ids(VARIANT), Variant.all());
    Generator generator =
        Generator.create(seed)
            .withLayout(layout)
            .withVariants(variants)
            .withSymmetry(Ids.oneOf("symmetry", given.text(SYMMETRY, "none"), Symmetry.all()))
            .withTechniques(Ids.techniques(given.ids(TECHNIQUE)))
            .withMinimal(given.isOn(MINIMAL));
    return new GenerateRequest(
        count, seed, layout, variants, withClues(withDifficulty(generator, given), given));
  }

  private static Layout layout(OptionValues given) {
    int size = (int) given.whole(SIZE, 1, Layout.maxSize(), 9);
    Layout boxes = SharedOptions.boxes(given);
    if (boxes != null && given.has(SIZE) && boxes.size() != size) {
      throw given.wrong(
          BOX, " " + given.text(BOX) + " does not fit " + given.nameOf(SIZE) + " " + size);
    }
    Layout layout = boxes == null ? Layout.of(size) : boxes;
    return given.isOn(DIAGONALS) ? layout.withDiagonals() : layout;
  }

  private static Generator withDifficulty(Generator generator, OptionValues given) {
    given.requireNotBoth(LEVEL, RATING);
    if (given.has(RATING)) {
      RatingRange range = RatingRange.read(given, RATING);
      return generator.withRatings(range.lowest(), range.highest());
    }
    String level = given.text(LEVEL);
    return level == null ? generator : generator.withLevel(Ids.oneOf("level", level, Level.all()));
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
