package dev.nonet.logic.als;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.evidence.AlsEvidence.Side;
import dev.nonet.logic.evidence.AlsEvidence.SueDeCoq;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Intersection;
import java.util.ArrayList;
import java.util.List;

/**
 * A core of cells where two houses cross has at least two digits too many. With a side of cells
 * from each house, which share none of the core's digits, there are just as many cells as digits to
 * fill them. So each house loses its own side's digits, and those of the core that the other side
 * lacks.
 */
public final class SueDeCoqFinder implements Finder {
  private static final int LARGEST_CORE = 4;
  private static final int LARGEST_SURPLUS = 6;

  @Override
  public void find(Board board, DeductionCollector collector) {
    for (Intersection intersection : board.geometry().intersections()) {
      if (intersection.base() > intersection.cover()) {
        continue;
      }
      for (CandidateSet core :
          subsets(
              board,
              intersection.base(),
              intersection.baseSlots(),
              LARGEST_CORE,
              LARGEST_SURPLUS)) {
        if (core.cells().size() > 1 && surplus(core) >= 2 && collector.mayContinue()) {
          findAround(board, intersection, core, collector);
        }
      }
    }
  }

  private static int surplus(CandidateSet core) {
    return Bits.count(core.digits()) - core.cells().size();
  }

  /** Returns by how many cells a side outnumbers the digits that it adds to a core. */
  private static int gain(CandidateSet side, CandidateSet core) {
    return side.cells().size() - Bits.count(side.digits() & ~core.digits());
  }

  private static List<CandidateSet> subsets(
      Board board, int house, long among, int most, int surplus) {
    List<CandidateSet> subsets = new ArrayList<>();
    long[] candidates = board.candidatesBySlot(house, new long[board.digitCount()]);
    for (int count = 1; count <= most; count++) {
      Combinations.within(
          candidates,
          among,
          count,
          count + surplus,
          (slots, digits) ->
              subsets.add(new CandidateSet(board.geometry().cells(house, slots), digits)));
    }
    return subsets;
  }

  private static List<CandidateSet> sides(Board board, int house, CandidateSet core) {
    long outside = ~board.geometry().slots(house, core.cells());
    int most = AlmostLockedSet.mostCells(board);
    List<CandidateSet> sides = subsets(board, house, outside, most, core.cells().size() - 1);
    sides.removeIf(side -> gain(side, core) < 1 || gain(side, core) >= surplus(core));
    return sides;
  }

  private static void findAround(
      Board board, Intersection intersection, CandidateSet core, DeductionCollector collector) {
    List<CandidateSet> coverSides = sides(board, intersection.cover(), core);
    for (CandidateSet one : sides(board, intersection.base(), core)) {
      for (CandidateSet other : coverSides) {
        if ((one.digits() & other.digits() & core.digits()) == 0
            && gain(one, core) + gain(other, core) == surplus(core)) {
          tryPattern(
              board,
              core,
              new Side(intersection.base(), one),
              new Side(intersection.cover(), other),
              collector);
        }
      }
    }
  }

  private static void tryPattern(
      Board board, CandidateSet core, Side one, Side other, DeductionCollector collector) {
    CellSet cells = core.cells().or(one.set().cells()).or(other.set().cells());
    Conclusion cleared =
        clearing(board, cells, core, one, other).and(clearing(board, cells, core, other, one));
    if (!cleared.isEmpty()) {
      Evidence evidence = new SueDeCoq(core, one, other);
      collector.add(Deduction.sized(TechniqueId.SUE_DE_COQ, cells.size(), cleared, evidence));
    }
  }

  /** Returns what the house of one side loses outside the cells of the pattern. */
  private static Conclusion clearing(
      Board board, CellSet pattern, CandidateSet core, Side side, Side otherSide) {
    long held = side.set().digits() | (core.digits() & ~otherSide.set().digits());
    return Conclusion.removing(board, board.geometry().cells(side.house()).minus(pattern), held);
  }
}
