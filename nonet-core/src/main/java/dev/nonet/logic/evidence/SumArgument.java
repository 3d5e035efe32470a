package dev.nonet.logic.evidence;

import dev.nonet.model.CellSet;
import java.util.List;

/** Arguments by arithmetic. */
public sealed interface SumArgument extends DemandArgument {

  /** The least or the greatest digits that cells which see each other can take. */
  record Extreme(CellSet cells, long digits, boolean isLeast) {}

  /** What is left of a sum is the digit of its last open cell. */
  record LastCell() implements SumArgument {}

  /**
   * With each group of open cells at its extreme, the sum has only so much to spare.
   *
   * @param isAboutTheRest whether one cell is left out, whose bound follows from the rest
   */
  record Range(List<Extreme> extremes, long spare, boolean isAboutTheRest) implements SumArgument {}

  /**
   * The other open cells can make only these totals, with the first of them counted as positive.
   */
  record Remainder(int cell, List<Integer> totals) implements SumArgument {}

  /** With any of these candidates of a cell, the other cells cannot make up the sum. */
  record OutOfReach(CandidateSet lost) implements SumArgument {}

  /** Without the digit in its places, the sum is out of this range. */
  record Without(int digit, Range range) implements SumArgument {}
}
