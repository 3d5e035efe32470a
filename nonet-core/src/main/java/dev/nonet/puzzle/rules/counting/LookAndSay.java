package dev.nonet.puzzle.rules.counting;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Counts.Quota;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The numbers are read aloud in twos: 2 3 0 4 says that there are two 3s and no 4. */
public final class LookAndSay extends LocalRuleType {
  private static final int MAX_COUNT = 99;

  public LookAndSay() {
    super(
        "look-and-say",
        "look-and-say cage",
        Signature.CAGE.withNumbers(
            new NumberRange("counts and values", 2, 2 * Long.SIZE, 0, MAX_COUNT, List.of())));
  }

  @Override
  protected String wording(Rule rule) {
    return "its cells hold "
        + IntStream.range(0, rule.numbers().length / 2)
            .mapToObj(i -> rule.numbers()[2 * i + 1] + " exactly " + times(rule.numbers()[2 * i]))
            .collect(Collectors.joining(" and "));
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int[] said = rule.numbers();
    return IntStream.range(0, said.length / 2)
        .allMatch(i -> occurrences(values, said[2 * i + 1]) == said[2 * i]);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] said = rule.numbers();
    Map<Long, Quota> quotas = new TreeMap<>();
    for (int i = 0; i < said.length; i += 2) {
      Quota quota = new Quota(out.values().mask(said[i + 1]), said[i], said[i]);
      Quota earlier = quotas.put(quota.mask(), quota);
      if (earlier != null && !earlier.equals(quota)) {
        out.contradiction();
      }
    }
    out.counts(rule.cells(), List.copyOf(quotas.values()));
  }

  @Override
  public String legend(Rule rule) {
    return "its number, read aloud, counts its values: 23 means two 3s";
  }

  @Override
  public void validate(Rule rule) {
    if (rule.numbers().length % 2 == 1) {
      throw new IllegalArgumentException("look-and-say takes a count before each value: 2 3 0 4");
    }
    for (int i = 1; i < rule.numbers().length; i += 2) {
      ValueRange.of(rule.shape()).checkedDigit(rule.numbers()[i]);
    }
  }

  private static String times(int count) {
    return count == 1 ? "once" : count == 2 ? "twice" : count + " times";
  }
}
