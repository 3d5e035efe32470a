package dev.nonet.logic.rule;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.board.RuleBook;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Grounds;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.puzzle.Rule;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A digit goes from a cell that must, in part by a rule, differ from a cell that holds it, or from
 * all its places in a house.
 */
public final class RulePeerFinder {
  private RulePeerFinder() {}

  /** Finds the candidates that would repeat a filled cell's digit against a rule. */
  public static void findRepeats(Board board, DeductionCollector collector) {
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (!board.isOpen(cell) && !board.rules().partedFrom(cell).isEmpty()) {
        collector.add(
            clearAround(
                board, Deduction.by(TechniqueId.NO_REPEAT), CellSet.of(cell), board.digit(cell)));
      }
    }
  }

  /** Finds the candidates that would leave a house no place for their digit. */
  public static void findPointing(Board board, DeductionCollector collector) {
    for (int house = 0; house < board.geometry().houseCount() && collector.mayContinue(); house++) {
      for (int digit = 0; digit < board.size(); digit++) {
        CellSet places = board.cellsWith(house, digit);
        if (!places.isEmpty()) {
          collector.add(
              clearAround(
                  board,
                  Deduction.by(TechniqueId.RULE_POINTING).in(house).sized(places.size()),
                  places,
                  digit));
        }
      }
    }
  }

  private static Deduction clearAround(Board board, Deduction step, CellSet holders, int digit) {
    RuleBook book = board.rules();
    Set<Rule> rules = new LinkedHashSet<>();
    for (int holder : holders.each()) {
      book.partedFrom(holder)
          .forEach(
              (cell, rule) -> {
                if (board.has(cell, digit) && differsFromAll(book, cell, holders)) {
                  step.concluding(Literal.off(cell, digit));
                  rules.add(rule);
                }
              });
    }
    return step.with(Role.PATTERN, holders, Bits.of(digit))
        .on(new Grounds.Apart(List.copyOf(rules)));
  }

  static boolean differsFromAll(RuleBook book, int cell, CellSet others) {
    return Arrays.stream(others.each()).allMatch(other -> book.differ(cell, other));
  }
}
