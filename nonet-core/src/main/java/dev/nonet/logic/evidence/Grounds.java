package dev.nonet.logic.evidence;

import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.RuleBook;
import dev.nonet.puzzle.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a deduction takes from a setter's rules. */
public sealed interface Grounds {
  /** Rules make the cells that lose a digit differ from all that may hold it. */
  record Apart(List<Rule> rules) implements Grounds {}

  /**
   * A demand cannot be met otherwise.
   *
   * @param digits what each of its cells held, or could hold, at the time
   * @param open those of its cells that were not filled
   */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
  record Unmet(RuleBook book, Demand demand, long[] digits, CellSet open) implements Grounds {}

  /** Were the candidate true, these would follow, and the last is impossible. */
  record Refuted(List<Consequence> consequences) implements Grounds {}

  /**
   * A cell is left with fewer digits, by a demand or else by a house or a cell that it sees.
   *
   * @param cell the cell, or -1 if a house has no place left for the lost digit
   * @param house the house in which it is the only place for a digit, or {@link Geometry#NO_HOUSE}
   * @param source without demand or house, the cell that holds the lost digit
   */
  record Consequence(
      int cell, long lost, long left, @Nullable Demand demand, int house, int source) {}
}
