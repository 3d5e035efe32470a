package dev.nonet.engine.learning;

/**
 * Why a literal is true, its antecedent or reason, in one int. It is spelt out as a clause only if
 * a conflict needs it.
 *
 * <pre>
 * bit   31 .................. 3 | 2 1 0
 *       a variable, a group, or | the kind
 *       the address of a clause |
 * </pre>
 */
final class Antecedents {
  /** A guess, or a fact that needs no reason. */
  static final int NONE = 0;

  /** Another member of one of the variable's groups is true. */
  static final int AT_MOST_ONE = 1;

  /** All other members of a group are false. */
  static final int AT_LEAST_ONE = 2;

  /** All other literals of a learned clause are false. */
  static final int CLAUSE = 3;

  /** A propagator of a setter's rule has ruled the variable out. */
  static final int RULE = 4;

  private Antecedents() {}

  static int of(int kind, int subject) {
    return subject << 3 | kind;
  }

  static int kind(int reason) {
    return reason & 7;
  }

  static int subject(int reason) {
    return reason >>> 3;
  }
}
