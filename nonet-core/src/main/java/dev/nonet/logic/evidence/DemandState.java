package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.RuleDemands;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.List;

/**
 * A demand, and how its cells stood when a step was found.
 *
 * @param digits what each of its cells held or could hold, in the demand's order; never changed
 * @param open those of its cells that were not filled
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
public record DemandState(Demand demand, long[] digits, CellSet open, ValueRange values) {
  /** Returns a demand as it stands on a board, on which these of its cells are open. */
  public static DemandState of(Board board, Demand demand, CellSet open) {
    return new DemandState(demand, board.possible(demand.cells()), open, board.values());
  }

  /** Returns what each open cell loses to the demand, if it loses anything. */
  public List<CandidateSet> losses(RuleDemands rules) {
    int[] cells = demand.cells();
    long[] supported = rules.supported(demand, digits);
    List<CandidateSet> losses = new ArrayList<>();
    for (int i = 0; i < cells.length; i++) {
      if (open.contains(cells[i]) && supported[i] != digits[i]) {
        losses.add(new CandidateSet(CellSet.of(cells[i]), digits[i] & ~supported[i]));
      }
    }
    return losses;
  }

  /** Returns whether the demand adds up its cells, each once. */
  public boolean isPlainSum() {
    return demand.isPlainSum();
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
      rest -= open.contains(cells[i]) ? 0 : values.firstValue(digits[i]);
    }
    return rest;
  }
}
