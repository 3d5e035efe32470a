package dev.nonet.print.draw;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.RuleTypes;

/** Draws one type of rule. */
interface RulePainter {
  /**
   * Adds a rule's marks and their legend to a scene. It adds nothing and returns false if the usual
   * picture would mislead, as would a dot between cells that lie apart.
   */
  boolean draw(Rule rule, Scene scene);

  /** Returns a sentence for the caption: what the picture looks like, and what the rule asks. */
  static String legend(String picture, Rule rule) {
    return picture + ": " + RuleTypes.of(rule).legend(rule) + ".";
  }

  /** Returns a rule's number as text, or an empty text if it has none. */
  static String number(Rule rule) {
    int[] numbers = rule.numbers();
    return numbers.length == 0 ? "" : Integer.toString(numbers[0]);
  }
}
