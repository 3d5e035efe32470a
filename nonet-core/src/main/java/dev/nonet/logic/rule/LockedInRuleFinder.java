package dev.nonet.logic.rule;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.RuleDemands;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.RuleEvidence.LockedInRule;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.Distinct;

/** A rule cannot do without a digit, so a cell that sees all its places there loses it. */
public final class LockedInRuleFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    RuleDemands rules = board.rules();
    for (Demand demand : rules.demands()) {
      CellSet open = CellSet.of(demand.cells()).where(board::isOpen);
      if (open.size() > 1
          && RuleRestrictionFinder.isManageable(rules, demand, open)
          && collector.mayContinue()) {
        DemandState state = DemandState.of(board, demand, open);
        for (int digit : Bits.each(board.candidates(open))) {
          tryDigit(board, state, digit, collector);
        }
      }
    }
  }

  private static boolean isNeeded(Board board, DemandState state, int digit) {
    int[] cells = state.demand().cells();
    long[] without = state.digits().clone();
    for (int i = 0; i < cells.length; i++) {
      without[i] &= board.isOpen(cells[i]) ? ~Bits.of(digit) : -1L;
    }
    return !board.rules().canMeet(state.demand(), without);
  }

  private static void tryDigit(
      Board board, DemandState state, int digit, DeductionCollector collector) {
    CellSet places = board.cellsWith(state.open(), digit);
    Conclusion cleared =
        Conclusion.removing(board, board.rules().peers().seeingAll(places), Bits.of(digit));
    if (!cleared.isEmpty() && collector.budget().poll() && isNeeded(board, state, digit)) {
      ArgumentSearch search = new ArgumentSearch(board, state);
      collector.add(
          new Deduction(
              TechniqueId.LOCKED_IN_RULE,
              rank(state),
              cleared,
              new LockedInRule(state, digit, places, () -> search.whyNeeded(digit))));
    }
  }

  private static long rank(DemandState state) {
    Demand demand = state.demand();
    int rating =
        demand.isDerived()
            ? TechniqueId.INNIES_AND_OUTIES.rating() + 2
            : TechniqueId.LOCKED_IN_RULE.rating();
    // Among equals prefer a cage's sum, which makes a better sentence than that its digits differ.
    int tie = demand.constraint() instanceof Distinct ? 1 : 0;
    return Rank.of(rating, state.open().size(), tie);
  }
}
