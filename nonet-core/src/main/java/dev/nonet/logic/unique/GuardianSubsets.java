package dev.nonet.logic.unique;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.evidence.BasicEvidence.HiddenSubset;
import dev.nonet.logic.evidence.BasicEvidence.NakedSubset;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.evidence.UniquenessEvidence.GuardiansInHiddenSubset;
import dev.nonet.logic.evidence.UniquenessEvidence.GuardiansInNakedSubset;
import dev.nonet.logic.evidence.UniquenessThreat;
import dev.nonet.logic.evidence.UniquenessThreat.DeadlyPattern;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;

/** Subsets in which the guardians of a deadly pattern, all in one house, count as a single cell. */
record GuardianSubsets(
    Board board, int house, TechniqueId technique, DeductionCollector collector) {
  /**
   * One guardian holds an extra digit. With {@code size - 1} other cells that makes a naked subset,
   * whose digits the rest of the house loses.
   */
  void findNaked(UniquenessThreat threat, int size, long rank) {
    Geometry geometry = board.geometry();
    long others = ~geometry.slots(house, threat.guardians());
    long[] candidates = board.candidatesBySlot(house, new long[board.digitCount()]);
    Combinations.within(
        candidates,
        others,
        size - 1,
        size,
        (slots, digits) -> {
          if (Bits.count(digits) == size && (threat.extras() & ~digits) == 0) {
            CellSet rest = geometry.cells(house, board.openSlots(house) & others & ~slots);
            NakedSubset subset =
                new NakedSubset(house, new CandidateSet(geometry.cells(house, slots), digits));
            collector.add(
                technique,
                rank,
                Conclusion.removing(board, rest, digits),
                new GuardiansInNakedSubset(threat, subset));
          }
        });
  }

  /**
   * At most one of two guardians holds a digit of the pair. If the pair and some digits that no
   * guardian has, {@code size} in all, fit in only {@code size - 1} other cells, they fill those.
   */
  void findHidden(DeadlyPattern pattern, int size, long rank) {
    long pair = pattern.pair();
    Geometry geometry = board.geometry();
    long others = ~geometry.slots(house, pattern.guardians());
    long[] places = board.placesByDigit(house, new long[board.digitCount()]);
    long ofPair = others & (places[Bits.first(pair)] | places[Bits.first(pair & (pair - 1))]);
    Combinations.Visitor tryWith =
        (digits, slots) -> {
          if (Bits.count(slots | ofPair) == size - 1) {
            CellSet set = geometry.cells(house, slots | ofPair);
            HiddenSubset subset = new HiddenSubset(house, new CandidateSet(set, digits | pair));
            collector.add(
                technique,
                rank,
                Conclusion.removing(board, set, ~(digits | pair)),
                new GuardiansInHiddenSubset(pattern, subset));
          }
        };
    if (size == 2) {
      tryWith.visit(0, 0);
    } else {
      Combinations.within(places, ~(pair | pattern.extras()), size - 2, size - 1, tryWith);
    }
  }
}
