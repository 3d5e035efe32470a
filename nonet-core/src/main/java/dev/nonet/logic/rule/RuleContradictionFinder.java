package dev.nonet.logic.rule;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Grounds;
import dev.nonet.logic.evidence.Grounds.Consequence;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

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
        List<Consequence> proof = new RuleTrial(board, demandsOn).refute(cell, digit, reach);
        if (!proof.isEmpty()) {
          collector.add(deduction(cell, digit, proof));
        }
      }
    }
  }

  private static List<List<Demand>> demandsByCell(Board board) {
    List<List<Demand>> demandsOn =
        Stream.<List<Demand>>generate(ArrayList::new).limit(board.cellCount()).toList();
    for (Demand demand : board.rules().demands()) {
      CellSet open = CellSet.of(demand.cells()).where(board::isOpen);
      if (RuleRestrictionFinder.isManageable(board.rules(), demand, open)) {
        Arrays.stream(open.each()).forEach(cell -> demandsOn.get(cell).add(demand));
      }
    }
    return demandsOn;
  }

  private static Deduction deduction(int cell, int digit, List<Consequence> proof) {
    TechniqueId technique = TechniqueId.RULE_CONTRADICTION;
    CellSet reached =
        CellSet.of(
            proof.stream().mapToInt(Consequence::cell).filter(other -> other >= 0).toArray());
    Deduction step =
        Deduction.by(technique)
            .on(new Grounds.Refuted(proof))
            .with(Role.PIVOT, CellSet.of(cell), Bits.of(digit))
            .ranked(Rank.ofChain(technique.rating(), proof.size(), 0))
            .concluding(Literal.off(cell, digit));
    return reached.isEmpty() ? step : step.with(Role.PATTERN, reached, -1L);
  }
}
