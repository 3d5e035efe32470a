package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Copies of a rule hold, with their first cell at each of some places or wherever they fit. */
public final class Repeat extends RuleType {
  private static final int MAX_CELLS = 1_000_000;

  public Repeat() {
    super(
        "repeat",
        "repeated rule",
        Signature.of(RuleShape.RULES).withEachCellOnce(),
        "a copy of its rule holds at each place");
  }

  @Override
  public void validate(Rule rule) {
    if (rule.parts().size() != 1 || cellsWithin(original(rule)).length == 0) {
      throw new IllegalArgumentException("repeat takes one rule with cells, in brackets");
    }
    int[] cells = cellsWithin(original(rule));
    for (int place : rule.cells()) {
      if (!fits(rule.shape(), cells, place)) {
        throw new IllegalArgumentException(
            "the copy of the rule at " + rule.shape().cellName(place) + " leaves the grid");
      }
    }
    if (occursIn(original(rule), id())) {
      throw new IllegalArgumentException("repeat cannot hold another repeat");
    }
    if ((long) cells.length * placeCount(rule) > MAX_CELLS) {
      throw new IllegalArgumentException("the copies pass the limit of 1,000,000 cells");
    }
    // A copy may be malformed where the original is not, as a clue beside half a row would be.
    conjuncts(rule);
  }

  private static Rule original(Rule rule) {
    return rule.parts().get(0);
  }

  /**
   * Returns a quick upper bound on the number of copies. Without a list of places, that is the size
   * of the grid or layer in which the rule starts.
   */
  private static int placeCount(Rule rule) {
    int first = cellsWithin(original(rule))[0];
    int room = rule.shape().gridCellCount();
    for (Shape.Area layer : rule.shape().layers()) {
      room = layer.cellAt(0, 0) <= first ? layer.cells().length : room;
    }
    return rule.cells().length > 0 ? rule.cells().length : room;
  }

  private static boolean fits(Shape grid, int[] cells, int place) {
    int down = grid.rowOf(place) - grid.rowOf(cells[0]);
    int right = grid.columnOf(place) - grid.columnOf(cells[0]);
    return grid.step(cells[0], down, right) == place
        && Arrays.stream(cells).allMatch(cell -> grid.step(cell, down, right) != Shape.NO_CELL);
  }

  @Override
  public List<Rule> conjuncts(Rule rule) {
    Shape grid = rule.shape();
    int[] cells = cellsWithin(original(rule));
    IntStream places =
        rule.cells().length > 0
            ? Arrays.stream(rule.cells())
            : IntStream.range(0, grid.cellCount()).filter(place -> fits(grid, cells, place));
    int top = grid.rowOf(cells[0]);
    int left = grid.columnOf(cells[0]);
    return places
        .mapToObj(
            place -> original(rule).movedBy(grid.rowOf(place) - top, grid.columnOf(place) - left))
        .toList();
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    return firstFault(context.conjuncts(rule), copy -> context.fault(copy, grid));
  }

  @Override
  public long constraintBound(Rule rule, long ofParts) {
    return placeCount(rule) * ofParts;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    out.context().conjuncts(rule).forEach(out::include);
  }
}
