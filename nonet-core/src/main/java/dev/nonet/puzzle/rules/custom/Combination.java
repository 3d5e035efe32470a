package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** At least one of some rules holds, or all of them do. */
public final class Combination extends RuleType {
  public static final Combination OR = new Combination("or", "choice of rules");
  public static final Combination AND = new Combination("and", "group of rules");

  /** A sentence spells out so many parts, and counts the rest. */
  private static final int MAX_SPELT = 6;

  private Combination(String id, String noun) {
    super(id, noun);
  }

  @Override
  public Signature signature(Shape grid) {
    return Signature.of(RuleShape.RULES);
  }

  @Override
  public void validate(Rule rule) {
    if (rule.cells().length > 0) {
      throw new IllegalArgumentException(id() + " takes rules in brackets, and no cells");
    }
  }

  @Override
  public List<Rule> conjuncts(Rule rule) {
    return this == AND ? rule.parts() : List.of();
  }

  @Override
  protected String wording(Rule rule) {
    List<Rule> parts = rule.parts();
    StringJoiner spelt = new StringJoiner("; ").setEmptyValue("none");
    parts.stream().limit(MAX_SPELT).forEach(part -> spelt.add(part.description()));
    if (parts.size() > MAX_SPELT) {
      spelt.add((parts.size() - MAX_SPELT) + " more");
    }
    return (this == OR ? "at least one" : "each") + " of these holds (" + spelt + ")";
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    Function<Rule, int[]> faultOf = part -> context.typeOf(part).fault(part, context, grid);
    if (this == AND) {
      return firstFault(rule.parts(), faultOf);
    }
    if (rule.parts().isEmpty()) {
      return unless(values -> false, new int[] {0}, grid);
    }
    List<int[]> faults = rule.parts().stream().map(faultOf).toList();
    return faults.stream().anyMatch(cells -> cells.length == 0)
        ? NO_FAULT
        : faults.stream().flatMapToInt(Arrays::stream).distinct().toArray();
  }

  @Override
  public long constraintBound(Rule rule, Function<Rule, RuleType> types) {
    return 1
        + rule.parts().stream()
            .mapToLong(part -> types.apply(part).constraintBound(part, types))
            .sum();
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    if (this == AND) {
      rule.parts().forEach(out::include);
    } else {
      out.anyOf(rule.parts(), (part, option) -> option.include(part));
    }
  }
}
