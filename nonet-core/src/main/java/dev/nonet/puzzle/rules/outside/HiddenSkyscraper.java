package dev.nonet.puzzle.rules.outside;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.stream.IntStream;

/** The clue is the first value of a row or column that has a larger one before it. */
public final class HiddenSkyscraper extends LocalRuleType {
  private static final long FOUND = -1;

  public HiddenSkyscraper() {
    super(
        "hidden-skyscraper",
        "hidden skyscraper clue",
        Signature.OUTSIDE,
        "the first value with a larger one before it is #");
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid).withValues(1, grid);
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return IntStream.range(1, values.length)
        .filter(i -> values[i] < values[i - 1])
        .limit(1)
        .anyMatch(i -> values[i] == rule.numbers()[0]);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int clue = rule.numbers()[0];
    int last = rule.cells().length - 1;
    // The state is the last value while they rise. The clue stands only once in the line.
    out.line(
        rule.cells(),
        (state, position, value) -> {
          if (state == FOUND) {
            return value == clue ? Automaton.REJECT : FOUND;
          }
          if (value == clue) {
            return value < state ? FOUND : Automaton.REJECT;
          }
          return position < last && (position == 0 || value > state) ? value : Automaton.REJECT;
        });
  }
}
