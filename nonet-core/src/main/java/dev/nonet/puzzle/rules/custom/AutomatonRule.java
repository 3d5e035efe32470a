package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.List;

/** The values along each line match a regular expression, or are accepted by an automaton. */
public final class AutomatonRule extends RuleType {
  public static final AutomatonRule REGEX = new AutomatonRule("regex", "pattern line");
  public static final AutomatonRule TABLE = new AutomatonRule("automaton", "automaton line");

  private AutomatonRule(String id, String noun) {
    super(id, noun, Signature.of(RuleShape.DEFINED_LINES));
  }

  /** Returns the automaton that a rule defines. */
  public StateTable table(Rule rule) {
    ValueRange values = ValueRange.of(rule.shape());
    String body = Definition.of(rule).body();
    return this == REGEX
        ? StateTable.of(values, new RegularExpression(body, values))
        : StateTable.parse(values, body);
  }

  @Override
  public void validate(Rule rule) {
    table(rule);
  }

  @Override
  protected String wording(Rule rule) {
    return "its values, read in order, "
        + (this == REGEX
            ? "match the pattern " + Definition.of(rule).body()
            : "are accepted by its automaton");
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    StateTable table = context.parsed(rule, StateTable.class, this::table);
    return firstFault(List.of(rule.groups()), line -> unless(table::accepts, line, grid));
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    StateTable table = out.context().parsed(rule, StateTable.class, this::table);
    for (int[] line : rule.groups()) {
      out.line(line, table.along(line.length));
    }
  }
}
