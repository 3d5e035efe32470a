package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.rules.custom.Expression.Operator;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A condition on the values of any cells, such as {@code r1c1 + 2*r1c2 = r5c5}. */
public final class Formula extends RuleType {
  /** An automaton's state holds the values before the last, in a byte each. */
  private static final int MAX_CELLS_IF_NOT_LINEAR = 8;

  /** With such weights, the sums in the engines stay within an int. */
  private static final int MAX_WEIGHTS = 2_000_000;

  private static final Pattern VARIABLE = Pattern.compile("\\$(\\d+)");

  public Formula() {
    super("formula", "formula", Signature.of(RuleShape.FORMULA).withEachCellOnce());
  }

  /** Returns a rule's formula with the names of its cells. */
  public static String spell(Rule rule) {
    int[] cells = rule.cells();
    return VARIABLE
        .matcher(rule.definition())
        .replaceAll(found -> rule.shape().cellName(cells[Integer.parseInt(found.group(1)) - 1]));
  }

  private static Expression parse(Rule rule) {
    return ExpressionParser.parse(
        rule.definition(),
        IntStream.rangeClosed(1, rule.cells().length).mapToObj(i -> "$" + i).toList());
  }

  @Override
  public void validate(Rule rule) {
    Expression formula = parse(rule);
    if (formula.variables().length < rule.cells().length) {
      throw new IllegalArgumentException("formula lists a cell that its definition does not use");
    }
    validate(formula, rule.cells().length);
  }

  private static void validate(Expression condition, int cellCount) {
    if (condition.operator() == Operator.AND || condition.operator() == Operator.OR) {
      condition.operands().forEach(part -> validate(part, cellCount));
    } else if (condition.variables().length > MAX_CELLS_IF_NOT_LINEAR
        && linearForm(condition, cellCount) == null) {
      throw new IllegalArgumentException(
          "a formula compares at most 8 cells, unless it only adds up small multiples of them");
    }
  }

  @Override
  protected String wording(Rule rule) {
    return spell(rule);
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    return unless(
        context.parsed(rule, Expression.class, Formula::parse)::holds, rule.cells(), grid);
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return 1 + rule.definition().length() / rule.cells().length / Byte.SIZE;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    compile(out.context().parsed(rule, Expression.class, Formula::parse), rule.cells(), out);
  }

  private static void compile(Expression condition, int[] cells, ConstraintBuilder out) {
    int[] used = condition.variables();
    int[] own = Arrays.stream(used).map(variable -> cells[variable]).toArray();
    Predicate<int[]> holds =
        ownValues -> {
          int[] values = new int[cells.length];
          IntStream.range(0, used.length).forEach(i -> values[used[i]] = ownValues[i]);
          return condition.holds(values);
        };
    int[] form = linearForm(condition, cells.length);
    if (own.length <= 1) {
      out.allow(own.length == 0 ? cells[0] : own[0], value -> holds.test(new int[] {value}));
    } else if (form != null && condition.operator() == Operator.EQUAL) {
      out.sum(cells, form, -form[cells.length]);
    } else if (own.length == 2) {
      out.steps(own, (a, b) -> holds.test(new int[] {a, b}));
    } else if (condition.operator() == Operator.AND) {
      condition.operands().forEach(part -> compile(part, cells, out));
    } else if (condition.operator() == Operator.OR) {
      out.anyOf(condition.operands(), (part, option) -> compile(part, cells, option));
    } else if (form != null) {
      out.line(own, comparingSum(condition, used, form));
    } else {
      out.line(own, rememberingAll(own.length, holds));
    }
  }

  /** Returns the weights and then the constant of a comparison's left less its right, if linear. */
  private static int @Nullable [] linearForm(Expression condition, int cellCount) {
    Expression sides =
        condition.operator() == Operator.NOT ? condition.operands().get(0) : condition;
    long[] form = new long[cellCount + 1];
    boolean isLinear =
        (sides.operator() == Operator.EQUAL || sides.operator() == Operator.LESS)
            && sides.operands().get(0).addTo(form, 1)
            && sides.operands().get(1).addTo(form, -1)
            && Arrays.stream(form).map(Math::abs).sum() <= MAX_WEIGHTS;
    return isLinear ? Arrays.stream(form).mapToInt(Math::toIntExact).toArray() : null;
  }

  /** The state is the sum so far. */
  private static Automaton comparingSum(Expression condition, int[] used, int[] form) {
    boolean isNegated = condition.operator() == Operator.NOT;
    boolean isEquation =
        (isNegated ? condition.operands().get(0) : condition).operator() == Operator.EQUAL;
    return (sum, position, value) -> {
      long more = sum + (long) value * form[used[position]];
      long whole = more + form[form.length - 1];
      boolean holds = (isEquation ? whole == 0 : whole < 0) != isNegated;
      return position < used.length - 1 || holds ? more : Automaton.REJECT;
    };
  }

  private static Automaton rememberingAll(int length, Predicate<int[]> holds) {
    return (state, position, value) -> {
      long all = state | ((long) value << (position * Byte.SIZE));
      if (position < length - 1) {
        return all;
      }
      int[] values = new int[length];
      Arrays.setAll(values, i -> (byte) (all >> (i * Byte.SIZE)));
      return holds.test(values) ? 0 : Automaton.REJECT;
    };
  }
}
