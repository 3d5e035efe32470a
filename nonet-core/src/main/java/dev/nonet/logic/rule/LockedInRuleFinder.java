package dev.nonet.logic.rule;

import dev.nonet.engine.Ints;
import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.board.RuleBook;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.RuleEvidence.LockedInRule;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.puzzle.constraint.Distinct;

/** A rule cannot do without a digit, so a cell that sees all its places there loses it. */
public final class LockedInRuleFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    RuleBook book = board.rules();
    for (Demand demand : book.demands()) {
      CellSet open = CellSet.of(demand.cells()).where(board::isOpen);
      if (open.size() > 1
          && RuleRestrictionFinder.isManageable(book, demand, open)
          && collector.mayContinue()) {
        DemandState state = new DemandState(demand, board.digits(demand.cells()), open);
        for (int digit : Bits.each(board.candidates(open))) {
          if (isNeeded(board, state, digit)) {
            clearAround(board, state, digit, collector);
          }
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

  private static void clearAround(
      Board board, DemandState state, int digit, DeductionCollector collector) {
    CellSet places = board.cellsWith(state.open(), digit);
    Ints eliminations = new Ints();
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (board.has(cell, digit) && RulePeerFinder.differsFromAll(board.rules(), cell, places)) {
        eliminations.add(Literal.off(cell, digit));
      }
    }
    if (eliminations.size() > 0) {
      ArgumentSearch search = new ArgumentSearch(board, state);
      collector.add(
          new Deduction(
              TechniqueId.LOCKED_IN_RULE,
              rank(state),
              Conclusion.of(eliminations),
              new LockedInRule(state, digit, places, () -> search.whyNeeded(digit))));
    }
  }

  private static long rank(DemandState state) {
    Demand demand = state.demand();
    int rating =
        demand.isLeftover()
            ? TechniqueId.INNIES_AND_OUTIES.rating() + 2
            : TechniqueId.LOCKED_IN_RULE.rating();
    // Among equals prefer a cage's sum, which makes a better sentence than that its digits differ.
    int tie = demand.constraint() instanceof Distinct ? 1 : 0;
    return Rank.of(rating, state.open().size(), tie);
  }
}
