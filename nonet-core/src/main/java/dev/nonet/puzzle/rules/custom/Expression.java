package dev.nonet.puzzle.rules.custom;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A formula as a tree. A condition counts as 1 if it holds, and otherwise as 0.
 *
 * @param number a constant, or the index of a variable
 */
record Expression(Operator operator, long number, List<Expression> operands) {
  /** Those from {@link #EQUAL} on give conditions. */
  enum Operator {
    CONSTANT,
    VARIABLE,
    PLUS,
    NEGATE,
    TIMES,
    DIV,
    MOD,
    ABS,
    MIN,
    MAX,
    EQUAL,
    LESS,
    NOT,
    AND,
    OR
  }

  /** What a division by 0 gives, and any sum with it. No comparison with it holds. */
  private static final double UNDEFINED = Double.NaN;

  static Expression of(Operator operator, Expression... operands) {
    return new Expression(operator, 0, List.of(operands));
  }

  boolean isCondition() {
    return operator.compareTo(Operator.EQUAL) >= 0;
  }

  /** Returns whether this condition holds with these values for its variables. */
  boolean holds(int... values) {
    return valueWith(values) == 1;
  }

  /** A double holds every whole number exactly that {@link #magnitude} lets through. */
  private double valueWith(int[] values) {
    double[] each = new double[operands.size()];
    Arrays.setAll(each, i -> operands.get(i).valueWith(values));
    return switch (operator) {
      case CONSTANT -> (double) number;
      case VARIABLE -> values[(int) number];
      case PLUS -> Arrays.stream(each).sum();
      case NEGATE -> -each[0];
      case TIMES -> each[0] * each[1];
      case DIV, MOD -> divide(each[0], each[1]);
      case ABS -> Math.abs(each[0]);
      case MIN, AND -> Arrays.stream(each).min().orElseThrow();
      case MAX, OR -> Arrays.stream(each).max().orElseThrow();
      case EQUAL -> each[0] == each[1] ? 1 : 0;
      case LESS -> each[0] < each[1] ? 1 : 0;
      case NOT -> 1 - each[0];
    };
  }

  private double divide(double dividend, double divisor) {
    if (divisor == 0 || Double.isNaN(dividend + divisor)) {
      return UNDEFINED;
    }
    long rest = Math.floorMod((long) dividend, (long) divisor);
    return operator == Operator.MOD ? (double) rest : (dividend - (double) rest) / divisor;
  }

  /** Returns a bound on the magnitude of its value, and of all values on the way to it. */
  double magnitude() {
    DoubleStream each = operands.stream().mapToDouble(Expression::magnitude);
    return switch (operator) {
      case CONSTANT -> (double) Math.max(1, number);
      case VARIABLE -> Long.SIZE;
      case TIMES -> each.reduce(1, (a, b) -> a * b);
      default -> each.sum();
    };
  }

  /** Returns the indexes of its variables in ascending order. */
  int[] variables() {
    return operator == Operator.VARIABLE
        ? new int[] {(int) number}
        : operands.stream()
            .flatMapToInt(it -> Arrays.stream(it.variables()))
            .distinct()
            .sorted()
            .toArray();
  }

  /**
   * Adds a multiple of itself to a linear form, or returns false if it is not linear.
   *
   * @param form a weight for each variable, and last the constant
   */
  boolean addTo(long[] form, long factor) {
    switch (operator) {
      case CONSTANT -> form[form.length - 1] += factor * number;
      case VARIABLE -> form[(int) number] += factor;
      case PLUS, NEGATE -> {
        long sign = operator == Operator.PLUS ? 1 : -1;
        return operands.stream().allMatch(term -> term.addTo(form, sign * factor));
      }
      case TIMES -> {
        int constant = operands.get(0).variables().length == 0 ? 0 : 1;
        Expression weight = operands.get(constant);
        double value = weight.variables().length == 0 ? weight.valueWith(new int[0]) : UNDEFINED;
        return !Double.isNaN(value)
            && operands.get(1 - constant).addTo(form, factor * (long) value);
      }
      default -> {
        return false;
      }
    }
    return true;
  }
}
