package dev.nonet.puzzle.rules.global;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.PairRuleType;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.List;

/** Adjacent cells lack a relation, unless one of certain marks stands between them. */
public final class NegativeRule extends PairRuleType {
  public static final NegativeRule CONSECUTIVE =
      new NegativeRule("anti-consecutive", "anti-consecutive rule");
  public static final NegativeRule WHITE =
      new NegativeRule("negative-white", "negative white dot rule", "white-dot", "black-dot");
  public static final NegativeRule BLACK =
      new NegativeRule("negative-black", "negative black dot rule", "white-dot", "black-dot");
  public static final NegativeRule XV =
      new NegativeRule("negative-xv", "negative XV rule", "x", "v");

  private final List<String> marks;

  private NegativeRule(String id, String noun, String... marks) {
    super(id, noun);
    this.marks = List.of(marks);
  }

  /** Returns the ids of the marks that exempt an edge. */
  public List<String> marks() {
    return marks;
  }

  @Override
  public Signature signature(Shape grid) {
    Signature global = Signature.of(RuleShape.GLOBAL);
    if (this == WHITE) {
      return global.withNumbers(NumberRange.one("a difference", 1).byDefault(1));
    }
    return this == BLACK ? global.withNumbers(NumberRange.one("a ratio", 1).byDefault(2)) : global;
  }

  @Override
  protected String wording(Rule rule) {
    if (this == CONSECUTIVE) {
      return "values that share a side are never consecutive";
    }
    if (this == XV) {
      return "values that share a side with no X or V sum to neither 10 nor 5";
    }
    String relation = this == WHITE ? "never differ by #" : "are never in the ratio 1:#";
    return "values that share a side with no dot " + relation;
  }

  @Override
  public Rule selfContained(Rule rule, RuleContext context) {
    return marks.isEmpty() ? rule : withListedPairs(rule, context);
  }

  @Override
  protected List<int[]> pairs(Rule rule, RuleContext context) {
    List<int[]> pairs = Moves.ADJACENT.pairs(rule.shape());
    for (String mark : marks) {
      pairs.removeIf(pair -> context.isMarked(mark, pair[0], pair[1]));
    }
    return pairs;
  }

  @Override
  protected boolean breaks(Rule rule, int first, int second) {
    if (this == XV) {
      return first + second == 10 || first + second == 5;
    }
    if (this == BLACK) {
      return Math.max(first, second) == Math.min(first, second) * rule.numbers()[0];
    }
    return Math.abs(first - second) == (this == WHITE ? rule.numbers()[0] : 1);
  }
}
