package dev.nonet.logic.rule;

import dev.nonet.engine.IntList;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.RuleEvidence.NoRepeat;
import dev.nonet.logic.evidence.RuleEvidence.RulePointing;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.CellSet;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.Rule;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A rule can make cells differ that share no house. So a cell loses a digit if, with the help of
 * rules, it differs from a cell that holds the digit, or from all the digit's places in a house.
 */
public final class RulePeerFinder {
  private RulePeerFinder() {}

  /** Finds the candidates that would repeat a filled cell's digit against a rule. */
  public static void findRepeats(Board board, DeductionCollector collector) {
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (!board.isOpen(cell)) {
        Set<Rule> rules = new LinkedHashSet<>();
        Conclusion cleared = clearAround(board, CellSet.of(cell), board.digit(cell), rules);
        if (!cleared.isEmpty()) {
          Evidence repeat = new NoRepeat(cell, board.digit(cell), List.copyOf(rules));
          collector.add(new Deduction(TechniqueId.NO_REPEAT, cleared, repeat));
        }
      }
    }
  }

  /** Finds the candidates that would leave a house no place for their digit. */
  public static void findPointing(Board board, DeductionCollector collector) {
    for (int house = 0; house < board.geometry().houseCount() && collector.mayContinue(); house++) {
      for (int digit = 0; digit < board.digitCount(); digit++) {
        CellSet places = board.cellsWith(house, digit);
        Set<Rule> rules = new LinkedHashSet<>();
        Conclusion cleared = clearAround(board, places, digit, rules);
        if (!cleared.isEmpty()) {
          Evidence pointing = new RulePointing(house, digit, places, List.copyOf(rules));
          collector.add(
              Deduction.sized(TechniqueId.RULE_POINTING, places.size(), cleared, pointing));
        }
      }
    }
  }

  /** Returns the eliminations that need a rule, and adds the rules that they need to a set. */
  private static Conclusion clearAround(Board board, CellSet holders, int digit, Set<Rule> used) {
    Peers peers = board.rules().peers();
    IntList eliminations = new IntList();
    CellSet targets =
        holders.isEmpty() ? holders : board.cellsWith(peers.seeingAll(holders), digit);
    if (targets.isEmpty()) {
      return Conclusion.NONE;
    }
    for (int holder : holders.each()) {
      for (int target : targets.and(peers.outsideHouses(holder)).each()) {
        eliminations.add(Literal.off(target, digit));
        used.add(peers.ruleBetween(holder, target).orElseThrow());
      }
    }
    return Conclusion.of(eliminations);
  }
}
