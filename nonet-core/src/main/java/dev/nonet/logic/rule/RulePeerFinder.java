package dev.nonet.logic.rule;

import dev.nonet.engine.Ints;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.board.RuleBook;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.RuleEvidence.NoRepeat;
import dev.nonet.logic.evidence.RuleEvidence.RulePointing;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.puzzle.Rule;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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
      if (!board.isOpen(cell) && !board.rules().partedFrom(cell).isEmpty()) {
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
      for (int digit = 0; digit < board.size(); digit++) {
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
    RuleBook book = board.rules();
    Ints eliminations = new Ints();
    for (int holder : holders.each()) {
      for (Map.Entry<Integer, Rule> peer : book.partedFrom(holder).entrySet()) {
        int cell = peer.getKey();
        if (board.has(cell, digit) && differsFromAll(book, cell, holders)) {
          eliminations.add(Literal.off(cell, digit));
          used.add(peer.getValue());
        }
      }
    }
    return Conclusion.of(eliminations);
  }

  static boolean differsFromAll(RuleBook book, int cell, CellSet others) {
    for (int other : others.each()) {
      if (!book.differ(cell, other)) {
        return false;
      }
    }
    return true;
  }
}
