package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.PairPredicate;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Relation;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;

/**
 * Each cell of a line and the next, or every two of its cells, stand in a relation. That is a
 * formula in {@code a} and {@code b}, or a table such as {@code 1->2,3 2->3}.
 */
public final class PairRule extends RuleType {
  public static final PairRule SUCCESSIVE = new PairRule("pair", "pair rule");
  public static final PairRule ALL = new PairRule("all-pairs", "rule for all pairs");

  /** A longer table would drown the sentence that quotes it. */
  private static final int MAX_QUOTED = 120;

  private PairRule(String id, String noun) {
    super(id, noun, Signature.of(RuleShape.DEFINED_LINES).withLeastCells(2));
  }

  /** Returns the table of a test. */
  public static String table(ValueRange values, PairPredicate test) {
    StringJoiner rows = new StringJoiner(" ").setEmptyValue("a != a");
    for (int a = values.lowest(); a <= values.highest(); a++) {
      StringJoiner row = new StringJoiner(",", a + "->", "").setEmptyValue("");
      for (int b = values.lowest(); b <= values.highest(); b++) {
        if (test.allows(a, b)) {
          row.add(Integer.toString(b));
        }
      }
      if (row.length() > 0) {
        rows.add(row.toString());
      }
    }
    return rows.toString();
  }

  private static Relation relation(Rule rule) {
    ValueRange values = ValueRange.of(rule.shape());
    String body = Definition.of(rule).body();
    if (!body.contains("->")) {
      Expression formula = ExpressionParser.parse(body, List.of("a", "b"));
      return Relation.of(values, (a, b) -> formula.holds(a, b));
    }
    long[] seconds = new long[values.count()];
    new TableEntryReader()
        .read(body, (a, b) -> seconds[values.checkedDigit(a)] |= 1L << values.checkedDigit(b));
    return Relation.of(values, (a, b) -> (seconds[values.digit(a)] & values.mask(b)) != 0);
  }

  @Override
  public void validate(Rule rule) {
    relation(rule);
  }

  @Override
  protected String wording(Rule rule) {
    Definition definition = Definition.of(rule);
    String body = definition.body();
    String later = this == ALL ? "any later one" : "the next";
    if (!body.contains("->")) {
      return body + ", where a is any of its values and b is " + later;
    }
    boolean quotesTable = definition.name().isEmpty() && body.length() <= MAX_QUOTED;
    String pairs = quotesTable ? "one of the pairs " + body : "a pair that its table allows";
    return "each value and " + later + " are " + pairs;
  }

  private int reach(int[] line) {
    return this == ALL ? line.length : 1;
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    Relation relation = context.parsed(rule, Relation.class, PairRule::relation);
    Predicate<int[]> holds = values -> relation.allows(values[0], values[1]);
    for (int[] line : rule.groups()) {
      for (int later = 1; later < line.length; later++) {
        for (int earlier = Math.max(0, later - reach(line)); earlier < later; earlier++) {
          int[] fault = unless(holds, new int[] {line[earlier], line[later]}, grid);
          if (fault.length > 0) {
            return fault;
          }
        }
      }
    }
    return NO_FAULT;
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return Arrays.stream(rule.groups()).mapToInt(this::reach).max().orElseThrow();
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    Relation relation = out.context().parsed(rule, Relation.class, PairRule::relation);
    for (int[] line : rule.groups()) {
      out.pairs(line, 1, reach(line), relation);
    }
  }
}
