package dev.nonet.engine.learning;

/**
 * A literal says that a variable is true, or that it is false.
 *
 * <pre>
 * bit   31 ....... 1 | 0
 *       the variable | set if it is false
 * </pre>
 */
final class Literals {
  private Literals() {}

  static int positive(int variable) {
    return variable << 1;
  }

  static int negative(int variable) {
    return variable << 1 | 1;
  }

  static int not(int literal) {
    return literal ^ 1;
  }

  static int variable(int literal) {
    return literal >>> 1;
  }

  static boolean isPositive(int literal) {
    return (literal & 1) == 0;
  }
}
