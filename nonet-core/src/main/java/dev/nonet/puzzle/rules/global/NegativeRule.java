package dev.nonet.puzzle.rules.global;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.PairRuleType;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.List;

/** Adjacent cells lack a relation, unless one of certain marks stands between them. */
public final class NegativeRule extends PairRuleType {
  private static final List<String> DOTS = List.of("white-dot", "black-dot");

  public static final NegativeRule CONSECUTIVE =
      new NegativeRule(
          "anti-consecutive",
          "anti-consecutive rule",
          Signature.GLOBAL,
          List.of(),
          "are never consecutive");
  public static final NegativeRule WHITE =
      new NegativeRule(
          "negative-white",
          "negative white dot rule",
          Signature.GLOBAL.withNumber("a difference", 1).byDefault(1),
          DOTS,
          "without a dot between them never differ by #");
  public static final NegativeRule BLACK =
      new NegativeRule(
          "negative-black",
          "negative black dot rule",
          Signature.GLOBAL.withNumber("a ratio", 1).byDefault(2),
          DOTS,
          "without a dot between them are never in the ratio 1:#");
  public static final NegativeRule XV =
      new NegativeRule(
          "negative-xv",
          "negative XV rule",
          Signature.GLOBAL,
          List.of("x", "v"),
          "without an X or a V between them sum to neither 10 nor 5");

  private final List<String> marks;

  private NegativeRule(
      String id, String noun, Signature signature, List<String> marks, String demand) {
    super(id, noun, signature, "adjacent values " + demand);
    this.marks = marks;
  }

  /** Returns the ids of the marks that exempt an edge. */
  public List<String> marks() {
    return marks;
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
