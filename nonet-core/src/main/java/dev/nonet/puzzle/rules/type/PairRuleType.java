package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A type of rule about pairs of cells that it does not list itself. */
public abstract class PairRuleType extends RuleType {
  /** The most pairs that fit within the limit on the cells of one rule. */
  private static final int PAIRS_IN_A_RULE = 4096;

  protected PairRuleType(String id, String noun, Signature signature, String wording) {
    super(id, noun, signature, wording);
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

  /** Returns rules of the type {@code pair} that list the pairs, as they are in this context. */
  protected final Rule withListedPairs(Rule rule, RuleContext context) {
    List<int[]> pairs = pairs(rule, context);
    List<Rule> listed = new ArrayList<>();
    for (int from = 0; from < pairs.size(); from += PAIRS_IN_A_RULE) {
      List<int[]> some = pairs.subList(from, Math.min(pairs.size(), from + PAIRS_IN_A_RULE));
      Rule first = Rule.pair(rule.shape(), "", (a, b) -> !breaks(rule, a, b), some.get(0));
      listed.add(Rule.of(rule.shape(), "pair", first.definition(), some.toArray(int[][]::new)));
    }
    return Rule.allOf(rule.shape(), listed);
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
