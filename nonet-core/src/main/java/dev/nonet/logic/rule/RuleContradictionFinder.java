package dev.nonet.logic.rule;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.RuleEvidence.RuleContradiction;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.List;

/**
 * A candidate goes if, by singles and the rules, it leads to a cell or a house that cannot be
 * filled.
 */
public final class RuleContradictionFinder implements Finder {
  /** How many consequences are followed at first. */
  private static final int NEAR = 60;

  /** How many are followed if that finds nothing. */
  private static final int FAR = 1000;

  /** A proof of so few lines is not worth a search for a shorter one. */
  private static final int SHORT = 6;

  @Override
  public void find(Board board, DeductionCollector collector) {
    List<List<Demand>> demandsOn = demandsByCell(board);
    search(board, demandsOn, NEAR, collector);
    if (collector.first() == null) {
      search(board, demandsOn, FAR, collector);
    }
  }

  private static void search(
      Board board, List<List<Demand>> demandsOn, int reach, DeductionCollector collector) {
    for (int cell = 0; cell < board.cellCount(); cell++) {
      for (int digit : Bits.each(board.candidates(cell))) {
        if (!collector.budget().poll()
            || (collector.isSatisfied() && Rank.complexity(collector.rankToBeat()) <= SHORT)) {
          return;
        }
        if (collector.rankToBeat(Literal.off(cell, digit)) == Rank.of(0, 0, 0)) {
          continue;
        }
        RuleContradiction proof =
            new RuleTrial(board, demandsOn, collector.budget()).refute(cell, digit, reach);
        if (proof != null) {
          TechniqueId technique = TechniqueId.RULE_CONTRADICTION;
          long rank = Rank.ofChain(technique.rating(), proof.leadUp().size() + 1, 0);
          collector.add(
              new Deduction(technique, rank, Conclusion.of(Literal.off(cell, digit)), proof));
        }
      }
    }
  }

  private static List<List<Demand>> demandsByCell(Board board) {
    List<List<Demand>> demandsOn = new ArrayList<>();
    for (int cell = 0; cell < board.cellCount(); cell++) {
      demandsOn.add(new ArrayList<>());
    }
    for (Demand demand : board.rules().demands()) {
      CellSet open = CellSet.of(demand.cells()).where(board::isOpen);
      if (RuleRestrictionFinder.isManageable(board.rules(), demand, open)) {
        for (int cell : open.each()) {
          demandsOn.get(cell).add(demand);
        }
      }
    }
    return demandsOn;
  }
}
