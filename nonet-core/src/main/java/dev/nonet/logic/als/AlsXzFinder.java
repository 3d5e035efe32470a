package dev.nonet.logic.als;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.List;

/**
 * Two almost locked sets are linked by x if its places in one all see its places in the other. One
 * set must do without x and so holds all its other digits; a digit z that both have is in one of
 * them. With two links each set gets one, and both are locked.
 */
public final class AlsXzFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    List<AlmostLockedSet> sets = AlmostLockedSet.all(board, collector);
    for (int j = 1; j < sets.size() && collector.mayContinue(); j++) {
      for (int i = 0; i < j; i++) {
        long shared = sets.get(i).digits() & sets.get(j).digits();
        if (Bits.count(shared) >= 2) {
          tryPair(board, sets.get(i), sets.get(j), shared, collector);
        }
      }
    }
  }

  private static void tryPair(
      Board board,
      AlmostLockedSet one,
      AlmostLockedSet other,
      long shared,
      DeductionCollector collector) {
    long links = 0;
    long productive = 0;
    for (long rest = shared; rest != 0; rest &= rest - 1) {
      int digit = Bits.first(rest);
      links |= one.commonPeers(digit).containsAll(other.holders(digit)) ? Bits.of(digit) : 0;
      productive |=
          one.commonPeers(digit).intersects(other.commonPeers(digit)) ? Bits.of(digit) : 0;
    }
    boolean isDouble = Bits.count(links) == 2;
    if (!isDouble && (Bits.count(links) != 1 || (productive & ~links) == 0)) {
      return;
    }
    CellSet cells = one.cells().or(other.cells());
    Deduction deduction =
        Deduction.by(TechniqueId.ALS_XZ)
            .sized(one.cells().size() + other.cells().size())
            .with(Role.SET, one.cells(), one.digits())
            .with(Role.SET, other.cells(), other.digits())
            .with(Role.PIVOT, cells, links);
    for (int z : Bits.each(isDouble ? links : shared & ~links)) {
      deduction.removing(board, one.commonPeers(z).and(other.commonPeers(z)), Bits.of(z));
    }
    if (isDouble) {
      for (AlmostLockedSet set : List.of(one, other)) {
        for (int locked : Bits.each(set.digits() & ~links)) {
          deduction.removing(board, set.commonPeers(locked), Bits.of(locked));
        }
      }
    }
    collector.add(deduction);
  }
}
