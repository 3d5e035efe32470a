package dev.nonet.logic.unique;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.evidence.UniquenessEvidence.BugPlusOne;
import dev.nonet.logic.evidence.UniquenessEvidence.ConfinedToGuardians;
import dev.nonet.logic.evidence.UniquenessEvidence.Confinement;
import dev.nonet.logic.evidence.UniquenessEvidence.OneExtraDigit;
import dev.nonet.logic.evidence.UniquenessThreat.BivalueGrave;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Bivalue Universal Grave. If every open cell had two candidates, and every digit two places in
 * each house, any solution would have a twin made of the other candidates. So one of the extra
 * candidates that keep the board from that state is true.
 */
public final class BivalueGraveFinder implements Finder {
  private static final int LARGEST_SUBSET = 6;

  @Override
  public void find(Board board, DeductionCollector collector) {
    Board reduced = board.isUnique() ? withoutExtras(board) : null;
    if (reduced == null || !isGrave(reduced)) {
      return;
    }
    BivalueGrave grave = grave(board, reduced);
    CellSet guardians = grave.guardians();
    if (guardians.size() == 1) {
      Conclusion cleared = Conclusion.removing(board, guardians, ~grave.extras());
      collector.add(TechniqueId.BUG_1, cleared, new BugPlusOne(grave));
    } else if (guardians.size() > 1) {
      if (Bits.count(grave.extras()) == 1) {
        int extra = Bits.first(grave.extras());
        Conclusion cleared = Conclusion.removingAround(board, guardians, extra);
        collector.add(TechniqueId.BUG_2, cleared, new OneExtraDigit(grave, extra));
      }
      for (int house : board.geometry().housesHolding(guardians)) {
        tryType4(board, grave, house, collector);
        tryType3(board, grave, house, collector);
      }
    }
  }

  /**
   * Returns the board less the candidates that must be extras, or null if it can be no grave. If a
   * digit has not two places in a house, and just one of its places has over two candidates, it is
   * an extra there.
   */
  private static @Nullable Board withoutExtras(Board board) {
    Geometry geometry = board.geometry();
    CellSet crowdedCells = board.cellsWithCount(3, board.digitCount());
    Board reduced = board.copy();
    for (int house = 0; house < geometry.houseCount(); house++) {
      if (board.needed(house) == 0) {
        return null;
      }
      long crowded = geometry.slots(house, crowdedCells);
      for (int digit = 0; digit < board.digitCount(); digit++) {
        long places = board.places(house, digit);
        if (places == 0 || Bits.count(places) == 2) {
          continue;
        }
        if ((places & crowded) == 0) {
          return null;
        }
        if (Bits.count(places & crowded) == 1) {
          reduced.apply(Literal.off(geometry.cell(house, Bits.first(places & crowded)), digit));
        }
      }
    }
    return reduced;
  }

  private static boolean isGrave(Board board) {
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (board.isOpen(cell) && board.count(cell) != 2) {
        return false;
      }
    }
    for (int house = 0; house < board.geometry().houseCount(); house++) {
      for (int digit = 0; digit < board.digitCount(); digit++) {
        long places = board.places(house, digit);
        if (places != 0 && Bits.count(places) != 2) {
          return false;
        }
      }
    }
    return true;
  }

  private static BivalueGrave grave(Board board, Board reduced) {
    CellSet guardians = board.cellsWithCount(3, board.digitCount());
    List<CandidateSet> extrasByCell = new ArrayList<>();
    long extras = 0;
    for (int cell : guardians.each()) {
      long own = board.candidates(cell) & ~reduced.candidates(cell);
      extrasByCell.add(CandidateSet.of(cell, own));
      extras |= own;
    }
    return new BivalueGrave(List.copyOf(extrasByCell), guardians, extras);
  }

  /** Of two guardians, one holds a digit that is confined to them and the other an extra. */
  private static void tryType4(
      Board board, BivalueGrave grave, int house, DeductionCollector collector) {
    int[] cells = grave.guardians().each();
    long shared = board.candidates(cells[0]) & board.candidates(cells[1]) & ~grave.extras();
    if (cells.length == 2 && Bits.count(shared) == 1) {
      Conclusion cleared = Conclusion.NONE;
      for (CandidateSet extras : grave.extrasByCell()) {
        long kept = extras.digits() | shared;
        cleared = cleared.and(Conclusion.removing(board, extras.cells(), ~kept));
      }
      Confinement confined = new Confinement(List.of(house), Bits.first(shared), grave.guardians());
      collector.add(TechniqueId.BUG_4, cleared, new ConfinedToGuardians(grave, confined));
    }
  }

  /** The guardians act as one cell of a naked subset. */
  private static void tryType3(
      Board board, BivalueGrave grave, int house, DeductionCollector collector) {
    GuardianSubsets subsets = new GuardianSubsets(board, house, TechniqueId.BUG_3, collector);
    for (int size = 2; size <= LARGEST_SUBSET && Bits.count(grave.extras()) > 1; size++) {
      subsets.findNaked(grave, size, Rank.of(TechniqueId.BUG_3.rating() + size - 2, 0, 0));
    }
  }
}
