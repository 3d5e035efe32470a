package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;

/** So many values are larger than all before them. */
final class Skyscraper extends OutsideKind {
  private static final int SEEN_AT = 8;

  Skyscraper() {
    super("skyscraper", "skyscraper clue");
  }

  @Override
  public String demand(Rule rule) {
    int count = rule.numbers()[0];
    return count + (count == 1 ? " value is" : " values are") + " larger than all before";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    int seen = 0;
    int tallest = 0;
    for (int value : values) {
      seen += value > tallest ? 1 : 0;
      tallest = Math.max(tallest, value);
    }
    return seen == rule.numbers()[0];
  }

  /** The state holds the number seen so far, above a byte for the tallest. */
  @Override
  void compile(Rule rule, Compilation out) {
    int size = rule.size();
    int wanted = rule.numbers()[0];
    out.line(
        rule.cells(),
        (state, position, value) -> {
          int tallest = (byte) state;
          long seen = (state >> SEEN_AT) + (value > tallest ? 1 : 0);
          int next = Math.max(tallest, value);
          // The values differ, so the tallest is at least as large as their number.
          boolean possible = value != tallest && next > position;
          boolean onCourse = next == size ? seen == wanted : seen < wanted;
          return possible && onCourse ? (seen << SEEN_AT) | next : Automaton.REJECT;
        });
  }
}
