package dev.nonet.puzzle.rules.borders;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.Dimensions;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The cells around a corner hold each of the numbers at least as often as it is listed. */
public final class Quadruple extends LocalRuleType {
  public Quadruple() {
    super("quad", "quadruple");
  }

  @Override
  public Signature signature(Dimensions grid) {
    return Signature.of(RuleShape.CORNER).withNumbers(NumberRange.values(4, grid.values()));
  }

  @Override
  protected String wording(Rule rule) {
    return "its cells hold #";
  }

  @Override
  public String legend(Rule rule) {
    return wording(rule).replace("#", "all that it lists");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    List<Integer> rest = new ArrayList<>(Arrays.stream(values).boxed().toList());
    for (Integer wanted : rule.numbers()) {
      if (!rest.remove(wanted)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] wanted = rule.numbers();
    int last = rule.cells().length - 1;
    out.line(
        rule.cells(),
        (found, position, value) -> {
          long more = markFound(wanted, found, value);
          return position < last || Long.bitCount(more) == wanted.length ? more : Automaton.REJECT;
        });
  }

  /** The state has a bit for each listed number that has been found. */
  private static long markFound(int[] wanted, long found, int value) {
    for (int i = 0; i < wanted.length; i++) {
      if (wanted[i] == value && (found & (1L << i)) == 0) {
        return found | (1L << i);
      }
    }
    return found;
  }
}
