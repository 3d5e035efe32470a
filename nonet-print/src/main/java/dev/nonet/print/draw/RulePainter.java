package dev.nonet.print.draw;

import dev.nonet.puzzle.Rule;

/** How one kind of rule appears. */
interface RulePainter {
  /**
   * Adds a rule's marks and their legend to a scene. It adds nothing and returns false if the usual
   * picture would mislead, as would a dot between cells that lie apart.
   */
  boolean draw(Rule rule, Scene scene);

  /** Returns a legend with the rule's number in place of {@code #}, and its size for {@code @}. */
  static String fillIn(String legend, Rule rule) {
    int[] numbers = rule.numbers();
    return legend
        .replace("#", numbers.length == 0 ? "" : Integer.toString(numbers[0]))
        .replace("@", Integer.toString(rule.size()));
  }
}
