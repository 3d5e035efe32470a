package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.demand.RuleDemands;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A demand, and how its cells stood when a step was found.
 *
 * @param digits what each of its cells held or could hold, in the demand's order; never changed
 * @param open those of its cells that were not filled
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
public record DemandState(Demand demand, long[] digits, CellSet open, ValueRange values) {
  /** Returns a demand as it stands on a board. */
  public static DemandState of(Board board, Demand demand) {
    CellSet open = demand.cellSet().where(board::isOpen);
    return new DemandState(demand, board.possible(demand.cells()), open, board.values());
  }

  /** Returns the first place of one of its cells in the demand's order. */
  public int indexOf(int cell) {
    int index = 0;
    while (demand.cells()[index] != cell) {
      index++;
    }
    return index;
  }

  /** Returns that for each of some cells. */
  public int[] indexesOf(CellSet cells) {
    int[] indexes = cells.each();
    Arrays.setAll(indexes, i -> indexOf(indexes[i]));
    return indexes;
  }

  /** Returns what one of its cells held or could hold. */
  public long digitsOf(int cell) {
    return digits[indexOf(cell)];
  }

  /** Returns that for each of some cells. */
  public long[] digitsOf(CellSet cells) {
    int[] indexes = indexesOf(cells);
    long[] masks = new long[indexes.length];
    Arrays.setAll(masks, i -> digits[indexes[i]]);
    return masks;
  }

  /** Returns what each open cell loses to the demand, if it loses anything. */
  public List<CandidateSet> losses(RuleDemands rules) {
    int[] cells = demand.cells();
    long[] supported = rules.supported(demand, digits);
    List<CandidateSet> losses = new ArrayList<>();
    for (int i = 0; i < cells.length; i++) {
      if (open.contains(cells[i]) && supported[i] != digits[i]) {
        losses.add(CandidateSet.of(cells[i], digits[i] & ~supported[i]));
      }
    }
    return losses;
  }

  /** Returns whether any of its cells was filled. */
  public boolean hasFilledCells() {
    return !open.containsAll(demand.cellSet());
  }

  /** Returns what is left of a demand that is a sum. */
  public OpenSum openSum() {
    return OpenSum.of((Sum) demand.constraint(), this);
  }

  /** Marks the houses from which a derived sum comes. */
  Diagram drawHouses(Diagram diagram) {
    Demand.Derivation from = demand.derivation();
    return from == null ? diagram : diagram.bases(from.houses()).covers(from.lessHouses());
  }
}
