package dev.nonet.puzzle.rules.counting;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.constraint.Counts.Quota;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The cells hold each of the numbers at least as often as it is listed, or exactly as often. */
public final class Contains extends LocalRuleType {
  public static final Contains QUADRUPLE = new Contains("quad", "quadruple", RuleShape.CORNER);
  public static final Contains AT_LEAST =
      new Contains("contains", "list of values", RuleShape.CAGE);
  public static final Contains EXACTLY =
      new Contains("contains-exactly", "exact list of values", RuleShape.CAGE);

  private static final int MAX_VALUES = 256;

  private Contains(String id, String noun, RuleShape shape) {
    super(id, noun, Signature.of(shape));
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid).withValues(this == QUADRUPLE ? 4 : MAX_VALUES, grid);
  }

  @Override
  protected String wording(Rule rule) {
    return "its cells hold #" + (this == EXACTLY ? ", each no more often than listed" : "");
  }

  @Override
  public String legend(Rule rule) {
    return wording(rule).replace("#", "all that it lists");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    for (int wanted : rule.numbers()) {
      long spare = occurrences(values, wanted) - occurrences(rule.numbers(), wanted);
      if (spare < 0 || (spare > 0 && this == EXACTLY)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    Map<Integer, Integer> listed = new TreeMap<>();
    Arrays.stream(rule.numbers()).forEach(value -> listed.merge(value, 1, Integer::sum));
    List<Quota> quotas = new ArrayList<>();
    listed.forEach(
        (value, times) ->
            quotas.add(
                new Quota(
                    out.values().mask(value), times, this == EXACTLY ? times : cells.length)));
    out.counts(cells, quotas);
  }
}
