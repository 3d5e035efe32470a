package dev.nonet.logic.als;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.ArrayList;
import java.util.List;

/**
 * Each candidate of a stem cell would take its digit from an almost locked set, a petal, and so
 * lock it. If every petal has z, then z is in one of them.
 */
public final class DeathBlossomFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    List<AlmostLockedSet> sets = AlmostLockedSet.all(board, collector);
    for (int stem = 0; stem < board.cellCount() && collector.mayContinue(); stem++) {
      if (board.count(stem) < 2) {
        continue;
      }
      List<List<AlmostLockedSet>> petalsByDigit = new ArrayList<>();
      for (int digit : Bits.each(board.candidates(stem))) {
        petalsByDigit.add(lockedBy(stem, digit, sets));
      }
      for (int z : Bits.each(Bits.below(board.size()) & ~board.candidates(stem))) {
        for (int target : watchingAPetalOfEach(petalsByDigit, z).each()) {
          collector.add(blossom(board, stem, petalsByDigit, z, target));
        }
      }
    }
  }

  private static List<AlmostLockedSet> lockedBy(int stem, int digit, List<AlmostLockedSet> sets) {
    List<AlmostLockedSet> petals = new ArrayList<>();
    for (AlmostLockedSet set : sets) {
      if (set.has(digit) && set.commonPeers(digit).contains(stem)) {
        petals.add(set);
      }
    }
    return petals;
  }

  private static CellSet watchingAPetalOfEach(List<List<AlmostLockedSet>> petalsByDigit, int z) {
    CellSet common = watchingAny(petalsByDigit.get(0), z);
    for (int i = 1; i < petalsByDigit.size() && !common.isEmpty(); i++) {
      common = common.and(watchingAny(petalsByDigit.get(i), z));
    }
    return common;
  }

  private static CellSet watchingAny(List<AlmostLockedSet> petals, int z) {
    CellSet commonPeers = CellSet.EMPTY;
    for (AlmostLockedSet petal : petals) {
      commonPeers = petal.has(z) ? commonPeers.or(petal.commonPeers(z)) : commonPeers;
    }
    return commonPeers;
  }

  /** Takes, for each digit of the stem in turn, the smallest petal that the loser watches. */
  private static Deduction blossom(
      Board board, int stem, List<List<AlmostLockedSet>> petalsByDigit, int z, int target) {
    Deduction deduction =
        Deduction.by(TechniqueId.DEATH_BLOSSOM)
            .with(Role.PIVOT, CellSet.of(stem), board.candidates(stem));
    CellSet holders = CellSet.EMPTY;
    int cells = 0;
    for (List<AlmostLockedSet> petals : petalsByDigit) {
      for (AlmostLockedSet petal : petals) {
        if (petal.has(z) && petal.commonPeers(z).contains(target)) {
          deduction.with(Role.SET, petal.cells(), petal.digits());
          holders = holders.or(petal.holders(z));
          cells += petal.cells().size();
          break;
        }
      }
    }
    return deduction.sized(cells).removingAround(board, holders, z);
  }
}
