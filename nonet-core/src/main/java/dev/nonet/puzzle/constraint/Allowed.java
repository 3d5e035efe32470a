package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
import org.jspecify.annotations.Nullable;

/** The cell holds a value of the mask, which may be empty. */
public record Allowed(Rule rule, int cell, long mask) implements Constraint {
  @Override
  public int[] cells() {
    return new int[] {cell};
  }

  @Override
  public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
    return visitor.visitAllowed(this);
  }
}
