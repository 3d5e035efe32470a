package dev.nonet.logic.unique;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.evidence.UniquenessEvidence.ConfinedToGuardians;
import dev.nonet.logic.evidence.UniquenessEvidence.Confinement;
import dev.nonet.logic.evidence.UniquenessEvidence.OneExtraDigit;
import dev.nonet.logic.evidence.UniquenessEvidence.OneGuardian;
import dev.nonet.logic.evidence.UniquenessThreat.DeadlyPattern;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.List;

/**
 * Unique rectangles of types 1 to 5, and the same arguments on longer loops. Some guardian of a
 * {@link DeadlyPattern} holds an extra digit, and the types differ in what follows from that.
 */
public final class UniqueLoopFinder implements Finder {
  private static final int LARGEST_SUBSET = 7;
  private static final List<TechniqueId> RECTANGLE_TYPES =
      List.of(
          TechniqueId.UNIQUE_RECTANGLE_1,
          TechniqueId.UNIQUE_RECTANGLE_2,
          TechniqueId.UNIQUE_RECTANGLE_3,
          TechniqueId.UNIQUE_RECTANGLE_4,
          TechniqueId.UNIQUE_RECTANGLE_5);

  @Override
  public void find(Board board, DeductionCollector collector) {
    if (board.isUnique()) {
      for (DeadlyPattern pattern : LoopSearch.patterns(board, collector)) {
        tryTypes1To5(board, pattern, true, collector);
      }
    }
  }

  /**
   * Adds what follows from a pattern.
   *
   * @param smallSubsetsOnly whether a subset has at most half a house's open cells, as on the scale
   */
  static void tryTypes1To5(
      Board board, DeadlyPattern pattern, boolean smallSubsetsOnly, DeductionCollector collector) {
    CellSet guardians = pattern.guardians();
    if (guardians.size() == 1) {
      Conclusion cleared = Conclusion.removing(board, guardians, pattern.pair());
      collector.add(deduction(pattern, 1, cleared, new OneGuardian(pattern)));
    } else if (Bits.count(pattern.extras()) == 1) {
      int extra = Bits.first(pattern.extras());
      int type = board.geometry().housesHolding(guardians).length > 0 ? 2 : 5;
      Conclusion cleared = Conclusion.removingAround(board, guardians, extra);
      collector.add(deduction(pattern, type, cleared, new OneExtraDigit(pattern, extra)));
    }
    if (guardians.size() == 2) {
      for (int house : board.geometry().housesHolding(guardians)) {
        if (Bits.count(pattern.extras()) > 1) {
          tryType3(board, pattern, house, smallSubsetsOnly, collector);
        }
        tryType4(board, pattern, house, collector);
      }
    }
  }

  /** The two guardians act as one cell of a subset. */
  private static void tryType3(
      Board board,
      DeadlyPattern pattern,
      int house,
      boolean smallOnly,
      DeductionCollector collector) {
    GuardianSubsets subsets = new GuardianSubsets(board, house, technique(pattern, 3), collector);
    int open = Bits.count(board.openSlots(house));
    int largest = Math.min(LARGEST_SUBSET, smallOnly ? open / 2 : open - 2);
    for (int size = Bits.count(pattern.extras()); size <= largest; size++) {
      subsets.findNaked(pattern, size, rank(pattern, 3, size - 1));
      if (2 * size < open) {
        subsets.findHidden(pattern, size, rank(pattern, 3, size - 2));
      }
    }
  }

  /** One guardian must hold one digit of the pair, so neither can hold the other. */
  private static void tryType4(
      Board board, DeadlyPattern pattern, int house, DeductionCollector collector) {
    for (int digit : Bits.each(pattern.pair())) {
      CellSet places = board.cellsWith(house, digit);
      if (places.equals(pattern.guardians())) {
        Conclusion cleared = Conclusion.removing(board, places, pattern.pair() & ~Bits.of(digit));
        Confinement confined = new Confinement(List.of(house), digit, places);
        collector.add(deduction(pattern, 4, cleared, new ConfinedToGuardians(pattern, confined)));
      }
    }
  }

  private static Deduction deduction(
      DeadlyPattern pattern, int type, Conclusion conclusion, Evidence evidence) {
    return new Deduction(technique(pattern, type), rank(pattern, type, 0), conclusion, evidence);
  }

  private static TechniqueId technique(DeadlyPattern pattern, int type) {
    return pattern.cells().size() == 4 ? RECTANGLE_TYPES.get(type - 1) : TechniqueId.UNIQUE_LOOP;
  }

  private static long rank(DeadlyPattern pattern, int type, int bonus) {
    int cells = pattern.cells().size();
    int rating = cells >= 10 ? 50 : TechniqueId.UNIQUE_RECTANGLE_1.rating() + (cells - 4) / 2;
    // The scale counts type 5 as type 2.
    return Rank.of(rating + bonus, 0, type == 5 ? 2 : type);
  }
}
