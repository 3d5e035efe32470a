package dev.nonet.logic.als;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.AlsEvidence.DeathBlossom;
import dev.nonet.logic.evidence.AlsEvidence.Petal;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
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
      for (int z : Bits.each(board.values().all() & ~board.candidates(stem))) {
        for (int target : clearedByAPetalOfEach(petalsByDigit, z).each()) {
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

  private static CellSet clearedByAPetalOfEach(List<List<AlmostLockedSet>> petalsByDigit, int z) {
    CellSet common = clearedByAny(petalsByDigit.get(0), z);
    for (int i = 1; i < petalsByDigit.size() && !common.isEmpty(); i++) {
      common = common.and(clearedByAny(petalsByDigit.get(i), z));
    }
    return common;
  }

  private static CellSet clearedByAny(List<AlmostLockedSet> petals, int z) {
    CellSet targets = CellSet.EMPTY;
    for (AlmostLockedSet petal : petals) {
      targets = petal.has(z) ? targets.or(petal.commonPeers(z)) : targets;
    }
    return targets;
  }

  /**
   * Takes, for each digit of the stem in turn, the smallest petal whose every z the target sees.
   */
  private static Deduction blossom(
      Board board, int stem, List<List<AlmostLockedSet>> petalsByDigit, int z, int target) {
    int[] stemDigits = Bits.each(board.candidates(stem));
    List<Petal> chosen = new ArrayList<>();
    CellSet holders = CellSet.EMPTY;
    int cells = 0;
    for (int i = 0; i < stemDigits.length; i++) {
      for (AlmostLockedSet petal : petalsByDigit.get(i)) {
        if (petal.has(z) && petal.commonPeers(z).contains(target)) {
          chosen.add(new Petal(stemDigits[i], petal.candidates()));
          holders = holders.or(petal.holders(z));
          cells += petal.cells().size();
          break;
        }
      }
    }
    return Deduction.sized(
        TechniqueId.DEATH_BLOSSOM,
        cells,
        Conclusion.removingAround(board, holders, z),
        new DeathBlossom(CandidateSet.of(board, stem), List.copyOf(chosen), z));
  }
}
