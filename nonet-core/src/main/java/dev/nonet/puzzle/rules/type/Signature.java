package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Boxes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a type of rule takes on grids of one size. It is plain data, from which rules are validated,
 * spelt and drawn at random, and from which an editor can make its tool for the type.
 *
 * @param leastCells the fewest cells of a rule, or of each of its groups
 * @param eachCellOnce whether a cell counts only once. It is then an error to list one again,
 *     except to close a loop of a line
 * @param needsRegions whether it means nothing without boxes or jigsaw regions
 * @param unmetNeed what it needs that this size lacks, or null if it exists at this size
 */
public record Signature(
    RuleShape shape,
    NumberRange numbers,
    int leastCells,
    boolean eachCellOnce,
    boolean needsRegions,
    @Nullable String unmetNeed) {
  public static final Signature GLOBAL = of(RuleShape.GLOBAL);
  public static final Signature CELLS = of(RuleShape.CELLS);
  public static final Signature CAGE = of(RuleShape.CAGE);
  public static final Signature EDGE = of(RuleShape.EDGE);
  public static final Signature OUTSIDE = of(RuleShape.ROW_OR_COLUMN).withNumber("a clue", 0);

  /** Returns the signature that takes no number, and any cells that have this shape. */
  public static Signature of(RuleShape shape) {
    boolean needsNoCell = shape == RuleShape.GLOBAL || shape == RuleShape.RULES;
    int leastCells = needsNoCell ? 0 : shape == RuleShape.EDGE ? 2 : 1;
    boolean eachCellOnce = shape == RuleShape.EDGE || shape == RuleShape.CORNER;
    return new Signature(shape, NumberRange.NONE, leastCells, eachCellOnce, false, null);
  }

  /** Returns the signature of a line of at least so many cells. */
  public static Signature line(int leastCells) {
    return of(RuleShape.LINE).withLeastCells(leastCells);
  }

  /** Returns this signature with one number, which may be larger than any grid can reach. */
  public Signature withNumber(String meaning, int least) {
    return withNumbers(NumberRange.one(meaning, least));
  }

  /** Returns this signature with a number that goes without saying. */
  public Signature byDefault(int number) {
    return withNumbers(numbers.byDefault(number));
  }

  /** Returns this signature with from one to so many of a grid's values. */
  public Signature withValues(int mostCount, Shape grid) {
    String meaning = mostCount == 1 ? "a value" : NumberRange.VALUES;
    return withNumbers(
        new NumberRange(meaning, 1, mostCount, grid.lowestValue(), grid.highestValue(), List.of()));
  }

  /** Returns this signature with any numbers. */
  public Signature withNumbers(NumberRange range) {
    return new Signature(shape, range, leastCells, eachCellOnce, needsRegions, unmetNeed);
  }

  /** Returns this signature for at least so many cells. */
  public Signature withLeastCells(int count) {
    return new Signature(shape, numbers, count, eachCellOnce, needsRegions, unmetNeed);
  }

  /** Returns this signature for cells of which none is listed again. */
  public Signature withEachCellOnce() {
    return new Signature(shape, numbers, leastCells, true, needsRegions, unmetNeed);
  }

  /** Returns this signature for layouts with boxes or jigsaw regions only. */
  public Signature needingRegions() {
    return new Signature(shape, numbers, leastCells, eachCellOnce, true, unmetNeed);
  }

  /** Returns this signature with a condition on the size, and the words that follow "needs". */
  public Signature needing(boolean isMet, String need) {
    return isMet
        ? this
        : new Signature(shape, numbers, leastCells, eachCellOnce, needsRegions, need);
  }

  /** Returns whether the type has a meaning in a layout of this signature's size. */
  public boolean suits(Layout layout) {
    return unmetNeed == null && !(needsRegions && Boxes.of(layout).isEmpty());
  }
}
