package dev.nonet.logic.als;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.AlsEvidence.AlsXz;
import dev.nonet.logic.evidence.AlsEvidence.DoublyLinkedAls;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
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
    Conclusion cleared = Conclusion.NONE;
    for (int z : Bits.each(isDouble ? links : shared & ~links)) {
      CellSet targets = one.commonPeers(z).and(other.commonPeers(z));
      cleared = cleared.and(Conclusion.removing(board, targets, Bits.of(z)));
    }
    if (isDouble) {
      cleared = cleared.and(locking(board, one, links)).and(locking(board, other, links));
    }
    if (!cleared.isEmpty()) {
      Evidence evidence =
          isDouble
              ? new DoublyLinkedAls(one.candidates(), other.candidates(), links)
              : new AlsXz(
                  one.candidates(), other.candidates(), Bits.first(links), cleared.digits());
      int cells = one.cells().size() + other.cells().size();
      collector.add(Deduction.sized(TechniqueId.ALS_XZ, cells, cleared, evidence));
    }
  }

  /** Returns what follows from a set holding all of its digits but the links. */
  private static Conclusion locking(Board board, AlmostLockedSet set, long links) {
    Conclusion cleared = Conclusion.NONE;
    for (int digit : Bits.each(set.digits() & ~links)) {
      cleared = cleared.and(Conclusion.removing(board, set.commonPeers(digit), Bits.of(digit)));
    }
    return cleared;
  }
}
