package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Relation;
import java.util.List;
import java.util.function.Predicate;

/** A type of rule about pairs of cells that it does not list itself. */
public abstract class PairRuleType extends RuleType {
  protected PairRuleType(String id, String noun) {
    super(id, noun);
  }

  /** Returns the pairs of cells that the rule is about. */
  protected abstract List<int[]> pairs(Rule rule, RuleContext context);

  /** Returns whether these values, in the two cells of a pair, break the rule. */
  protected abstract boolean breaks(Rule rule, int first, int second);

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    Predicate<int[]> holds = values -> !breaks(rule, values[0], values[1]);
    return firstFault(pairs(rule, context), pair -> unless(holds, pair, grid));
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return 4;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    Relation relation = out.relation((a, b) -> !breaks(rule, a, b));
    for (int[] pair : pairs(rule, out.context())) {
      out.pair(pair[0], pair[1], relation);
    }
  }
}
