package dev.nonet.logic.rule;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.demand.Partners;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.PairArgument.TooFewPartners;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.RuleEvidence.RuleRestriction;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * If the partners of a cell see each other, its digit must go with as many different digits. So 6
 * cannot stand between two such cells on a whisper, as it goes only with 1.
 */
final class SharedPartnerFinder implements Finder {
  private static final int EXTRA_RATING = 2;
  private static final int MOST_PARTNERS = 8;

  @Override
  public void find(Board board, DeductionCollector collector) {
    for (int cell = 0; cell < board.cellCount() && collector.mayContinue(); cell++) {
      if (board.isOpen(cell) && collector.wantsChangesIn(CellSet.of(cell))) {
        List<Partners> pairs = new ArrayList<>(board.rules().partners(cell));
        pairs.removeIf(pair -> !board.isOpen(pair.other()));
        if (pairs.size() <= MOST_PARTNERS) {
          extend(board, new ArrayList<>(), pairs, collector);
        }
      }
    }
  }

  /** Each of the further pairs has a partner that sees those of all the chosen ones. */
  private static void extend(
      Board board, List<Partners> chosen, List<Partners> further, DeductionCollector collector) {
    if (chosen.size() > 1) {
      tryPartners(board, chosen, collector);
    }
    for (int i = 0; i < further.size(); i++) {
      CellSet seen = board.rules().peers().of(further.get(i).other());
      List<Partners> rest = new ArrayList<>(further.subList(i + 1, further.size()));
      rest.removeIf(pair -> !seen.contains(pair.other()));
      chosen.add(further.get(i));
      extend(board, chosen, rest, collector);
      chosen.remove(chosen.size() - 1);
    }
  }

  private static void tryPartners(Board board, List<Partners> pairs, DeductionCollector collector) {
    int cell = pairs.get(0).cell();
    Map<Integer, Long> tooFew = new TreeMap<>();
    long lost = 0;
    for (int digit : Bits.each(board.candidates(cell))) {
      long partners = 0;
      for (Partners pair : pairs) {
        partners |= pair.of(digit) & board.candidates(pair.other());
      }
      if (partners != 0 && Bits.count(partners) < pairs.size()) {
        tooFew.put(digit, partners);
        lost |= Bits.of(digit);
      }
    }
    if (lost != 0) {
      DemandState state =
          DemandState.of(board, Demand.joint(pairs.stream().map(Partners::constraint).toList()));
      CellSet others = CellSet.of(pairs.stream().mapToInt(Partners::other).toArray());
      TechniqueId technique = TechniqueId.PARTNER_DIGITS;
      collector.add(
          technique,
          Rank.of(technique.rating() + EXTRA_RATING, pairs.size(), 0),
          Conclusion.removing(board, cell, lost),
          new RuleRestriction(
              state,
              new TooFewPartners(cell, others, Collections.unmodifiableMap(tooFew)),
              List.of()));
    }
  }
}
