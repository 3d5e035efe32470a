package dev.nonet.format.mapping;

import dev.nonet.format.mapping.RuleTable.Condition;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.RuleTypes;
import java.util.Arrays;
import java.util.List;

/** What other programs ask of a rule before they can hold it. */
public final class Conditions {
  /** Its number is the one that goes without saying. */
  public static final Condition USUAL = (rule, puzzle) -> RuleTypes.of(rule).hasUsualNumbers(rule);

  /** Its two cells share a side, in the grid itself. */
  public static final Condition ON_EDGE =
      (rule, puzzle) ->
          rule.cells()[0] < rule.shape().gridCellCount()
              && Runs.areAdjacent(rule.shape(), rule.cells()[0], rule.cells()[1]);

  /** Its cells are the four around a corner. */
  public static final Condition ON_CORNER = (rule, puzzle) -> isOnCorner(rule);

  /** The cells of its pill are in reading order, in which other programs read its digits. */
  public static final Condition PILL_IN_ORDER =
      (rule, puzzle) ->
          Arrays.equals(rule.groups()[0], Arrays.stream(rule.groups()[0]).sorted().toArray());

  /** The puzzle has no dot of either colour. */
  public static final Condition WITHOUT_DOTS =
      (rule, puzzle) ->
          rulesOf(puzzle, "white-dot").isEmpty() && rulesOf(puzzle, "black-dot").isEmpty();

  /** The grid has more than one cell. */
  public static final Condition ABOVE_1X1 = (rule, puzzle) -> rule.size() > 1;

  /** Its pill is a single cell. */
  public static final Condition CIRCLE = (rule, puzzle) -> rule.groups()[0].length == 1;

  /** None of its groups lists a cell twice, on which other solvers miscount or never end. */
  public static final Condition NO_REVISIT =
      (rule, puzzle) ->
          Arrays.stream(rule.groups())
              .allMatch(group -> Arrays.stream(group).distinct().count() == group.length);

  /** Its number is not 0, which other programs take for no clue. */
  public static final Condition POSITIVE = (rule, puzzle) -> rule.numbers()[0] > 0;

  private Conditions() {}

  /** Returns whether the cells of a rule are the four around a corner of the grid itself. */
  public static boolean isOnCorner(Rule rule) {
    int[] cells = Arrays.stream(rule.cells()).sorted().toArray();
    int last = rule.shape().step(cells[0], 1, 1);
    return last < rule.shape().gridCellCount()
        && Arrays.equals(cells, new int[] {cells[0], cells[0] + 1, last - 1, last});
  }

  public static Condition both(Condition first, Condition second) {
    return (rule, puzzle) -> first.test(rule, puzzle) && second.test(rule, puzzle);
  }

  /** Returns the rules of a type that hold in any case, even within an {@code and}. */
  public static List<Rule> rulesOf(Puzzle puzzle, String id) {
    return RuleTypes.context(puzzle).rules(id);
  }
}
