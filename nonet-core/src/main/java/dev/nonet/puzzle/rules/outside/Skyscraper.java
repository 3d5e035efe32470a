package dev.nonet.puzzle.rules.outside;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;

/** The clue counts the values of a row or column that are larger than all before them. */
public final class Skyscraper extends LocalRuleType {
  private static final int SEEN_AT = 8;

  public Skyscraper() {
    super("skyscraper", "skyscraper clue", Signature.OUTSIDE);
  }

  @Override
  protected String wording(Rule rule) {
    return rule.numbers()[0] == 1
        ? "# value is larger than all before it" + zero(rule)
        : "# values are larger than all before them" + zero(rule);
  }

  @Override
  public String legend(Rule rule) {
    return "that many values are larger than all before them" + zero(rule);
  }

  private static String zero(Rule rule) {
    return rule.shape().lowestValue() == 0 ? ", not counting a 0" : "";
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int seen = 0;
    int tallest = 0;
    for (int value : values) {
      seen += value > tallest ? 1 : 0;
      tallest = Math.max(tallest, value);
    }
    return seen == rule.numbers()[0];
  }

  /** The low byte of the state is the tallest value so far, and the rest counts those seen. */
  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int highest = out.values().highest();
    int lowest = out.values().lowest();
    int wanted = rule.numbers()[0];
    int last = rule.cells().length - 1;
    out.line(
        rule.cells(),
        (state, position, value) -> {
          int tallest = (byte) state;
          long seen = (state >> SEEN_AT) + (value > tallest ? 1 : 0);
          int next = Math.max(tallest, value);
          // The values differ, which tells how tall the tallest is at least.
          boolean possible = (value != tallest || value == 0) && next >= lowest + position;
          boolean isSettled = next == highest || position == last;
          boolean onCourse =
              isSettled
                  ? seen == wanted
                  : seen < wanted || (seen == wanted && last < highest - lowest);
          return possible && onCourse ? (seen << SEEN_AT) | next : Automaton.REJECT;
        });
  }
}
