package dev.nonet.engine.propagation;

/**
 * Removes candidates that a constraint rules out. It allocates nothing as a rule, remembers nothing
 * between calls, and fails if all its cells are decided and break the constraint.
 */
public interface Propagator {
  /** Returns the cells on which its conclusions rest. It may narrow others too. */
  int[] cells();

  /** Returns whether it should wait until the others have reached a fixpoint. */
  default boolean isCostly() {
    return false;
  }

  /** Returns whether running it again at once could never show anything more. */
  default boolean isIdempotent() {
    return false;
  }

  /** Narrows candidates, and returns false on a contradiction. */
  boolean propagate(Domains domains);
}
