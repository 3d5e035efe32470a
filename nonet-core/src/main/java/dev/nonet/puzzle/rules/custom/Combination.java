package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** At least one of some rules holds, or all of them do. */
public final class Combination extends RuleType {
  public static final Combination OR = new Combination("or", "choice of rules", "at least one");
  public static final Combination AND = new Combination("and", "group of rules", "each");

  private Combination(String id, String noun, String howMany) {
    super(id, noun, Signature.of(RuleShape.RULES), howMany + " of its rules holds");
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
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    Function<Rule, int[]> faultOf = part -> context.fault(part, grid);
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
  public long constraintBound(Rule rule, long ofParts) {
    return 1 + ofParts;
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
