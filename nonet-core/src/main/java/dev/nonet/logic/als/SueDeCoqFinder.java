package dev.nonet.logic.als;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.board.Crossing;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.ArrayList;
import java.util.List;

/**
 * A core of cells where two houses cross has at least two digits too many. With a wing of cells
 * from each house, which share none of the core's digits, there are just as many cells as digits to
 * fill them. So each house loses its own wing's digits, and those of the core that the other wing
 * lacks.
 */
public final class SueDeCoqFinder implements Finder {
  private static final int LARGEST_CORE = 4;
  private static final int LARGEST_SURPLUS = 6;

  /** Some cells, and the digits that they have between them. */
  private record Cells(CellSet cells, long digits) {
    /** Returns by how many cells it outnumbers the digits that it adds to a core. */
    int gain(Cells core) {
      return cells.size() - Bits.count(digits & ~core.digits());
    }
  }

  @Override
  public void find(Board board, DeductionCollector collector) {
    for (Crossing crossing : board.geometry().crossings()) {
      if (crossing.base() > crossing.cover()) {
        continue;
      }
      for (Cells core :
          subsets(board, crossing.base(), crossing.baseSlots(), LARGEST_CORE, LARGEST_SURPLUS)) {
        if (core.cells().size() > 1 && surplus(core) >= 2 && collector.mayContinue()) {
          findAround(board, crossing, core, collector);
        }
      }
    }
  }

  private static int surplus(Cells core) {
    return Bits.count(core.digits()) - core.cells().size();
  }

  private static List<Cells> subsets(Board board, int house, long among, int most, int surplus) {
    List<Cells> subsets = new ArrayList<>();
    long[] candidates = board.candidatesBySlot(house, new long[board.size()]);
    for (int count = 1; count <= most; count++) {
      Combinations.within(
          candidates,
          among,
          count,
          count + surplus,
          (slots, digits) -> subsets.add(new Cells(board.geometry().cells(house, slots), digits)));
    }
    return subsets;
  }

  private static List<Cells> wings(Board board, int house, Cells core) {
    long outside = ~board.geometry().slots(house, core.cells());
    int most = AlmostLockedSet.mostCells(board);
    List<Cells> wings = subsets(board, house, outside, most, core.cells().size() - 1);
    wings.removeIf(wing -> wing.gain(core) < 1 || wing.gain(core) >= surplus(core));
    return wings;
  }

  private static void findAround(
      Board board, Crossing crossing, Cells core, DeductionCollector collector) {
    List<Cells> coverWings = wings(board, crossing.cover(), core);
    for (Cells one : wings(board, crossing.base(), core)) {
      for (Cells other : coverWings) {
        if ((one.digits() & other.digits() & core.digits()) == 0
            && one.gain(core) + other.gain(core) == surplus(core)) {
          CellSet cells = core.cells().or(one.cells()).or(other.cells());
          Geometry geometry = board.geometry();
          collector.add(
              Deduction.by(TechniqueId.SUE_DE_COQ)
                  .sized(cells.size())
                  .covering(crossing.base())
                  .covering(crossing.cover())
                  .with(Role.PIVOT, core.cells(), core.digits())
                  .with(Role.SET, one.cells(), one.digits())
                  .with(Role.SET, other.cells(), other.digits())
                  .removing(
                      board, geometry.cells(crossing.base()).minus(cells), held(core, one, other))
                  .removing(
                      board,
                      geometry.cells(crossing.cover()).minus(cells),
                      held(core, other, one)));
        }
      }
    }
  }

  private static long held(Cells core, Cells wing, Cells otherWing) {
    return wing.digits() | (core.digits() & ~otherWing.digits());
  }
}
