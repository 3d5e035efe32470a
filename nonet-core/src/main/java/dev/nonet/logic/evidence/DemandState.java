package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Demand;
import dev.nonet.puzzle.constraint.Sum;

/**
 * A demand, and how its cells stood when a step was found.
 *
 * @param digits what each of its cells held or could hold, in the demand's order; never changed
 * @param open those of its cells that were not filled
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
public record DemandState(Demand demand, long[] digits, CellSet open) {
  /** Returns whether the demand adds up its cells, each once. */
  public boolean isPlainSum() {
    return Demand.isPlainSum(demand.constraint());
  }

  /** Returns whether any of its cells was filled. */
  public boolean hasFilledCells() {
    return !open.containsAll(CellSet.of(demand.cells()));
  }

  /** Returns the total of a {@linkplain #isPlainSum plain sum}. */
  public int total() {
    return ((Sum) demand.constraint()).total();
  }

  /** Returns what the filled cells of a {@linkplain #isPlainSum plain sum} leave for the others. */
  public int openTotal() {
    int[] cells = demand.cells();
    int rest = total();
    for (int i = 0; i < cells.length; i++) {
      rest -= open.contains(cells[i]) ? 0 : Bits.first(digits[i]) + 1;
    }
    return rest;
  }
}
