package dev.nonet.puzzle.rules.cages;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.Signature;

/** Different values, with a sum if the cage shows one. */
public final class Cage extends LocalRuleType {
  public static final Cage KILLER = new Cage("cage", "cage");
  public static final Cage PLAIN = new Cage("all-different", "group");

  private Cage(String id, String noun) {
    super(id, noun, Signature.CAGE.withEachCellOnce());
  }

  @Override
  public Signature signature(Shape grid) {
    NumberRange sum = NumberRange.one("a sum", grid.lowestValue()).optional();
    return super.signature(grid).withNumbers(this == KILLER ? sum : NumberRange.NONE);
  }

  private static boolean hasSum(Rule rule) {
    return rule.numbers().length > 0;
  }

  @Override
  protected String wording(Rule rule) {
    return "its values differ" + (hasSum(rule) ? " and sum to #" : "");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return allDiffer(values)
        && (!hasSum(rule) || sum(values, 0, values.length) == rule.numbers()[0]);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    out.distinct(rule.cells());
    if (hasSum(rule)) {
      out.sum(rule.cells(), rule.numbers()[0]);
    }
  }
}
