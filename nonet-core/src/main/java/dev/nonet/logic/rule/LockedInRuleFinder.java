package dev.nonet.logic.rule;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.board.RuleBook;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Grounds;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.Rank;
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
        Grounds.Unmet grounds = new Grounds.Unmet(book, demand, board.digits(demand.cells()), open);
        for (int digit : Bits.each(board.candidates(open))) {
          if (isNeeded(board, grounds, digit)) {
            collector.add(clearAround(board, grounds, digit));
          }
        }
      }
    }
  }

  private static boolean isNeeded(Board board, Grounds.Unmet grounds, int digit) {
    int[] cells = grounds.demand().cells();
    long[] without = grounds.digits().clone();
    for (int i = 0; i < cells.length; i++) {
      without[i] &= board.isOpen(cells[i]) ? ~Bits.of(digit) : -1L;
    }
    return !grounds.book().canMeet(grounds.demand(), without);
  }

  private static Deduction clearAround(Board board, Grounds.Unmet grounds, int digit) {
    CellSet places = board.cellsWith(grounds.open(), digit);
    Demand demand = grounds.demand();
    TechniqueId technique = TechniqueId.LOCKED_IN_RULE;
    int rating =
        demand.isLeftover() ? TechniqueId.INNIES_AND_OUTIES.rating() + 2 : technique.rating();
    // That a cage has a sum says more than that its digits differ.
    int tie = demand.constraint() instanceof Distinct ? 1 : 0;
    Deduction step =
        Deduction.by(technique)
            .on(grounds)
            .with(Role.PATTERN, places, Bits.of(digit))
            .ranked(Rank.of(rating, grounds.open().size(), tie));
    demand.houses().forEach(step::in);
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (board.has(cell, digit) && RulePeerFinder.differsFromAll(grounds.book(), cell, places)) {
        step.concluding(Literal.off(cell, digit));
      }
    }
    return step;
  }
}
