package dev.nonet.engine.propagation;

/**
 * Removes candidates that a constraint rules out. It allocates nothing as a rule, remembers nothing
 * between calls, and fails if all its cells are decided and break the constraint.
 */
public abstract class Propagator {
  /** Costly propagators wait until the cheap ones have reached a fixpoint. */
  enum Cost {
    CHEAP,
    COSTLY
  }

  final int[] cells;
  final Cost cost;

  Propagator(int[] cells, Cost cost) {
    this.cells = cells;
    this.cost = cost;
  }

  /** Returns the cells on which its conclusions rest. It may narrow others too. */
  public final int[] cells() {
    return cells;
  }

  /** Returns whether running it again at once could never show anything more. */
  boolean isIdempotent() {
    return false;
  }

  /** Narrows candidates, and returns false on a contradiction. */
  public abstract boolean propagate(Domains domains);
}
