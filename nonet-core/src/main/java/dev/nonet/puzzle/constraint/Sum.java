package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The values, each times its weight, add up to the total. There is at least one cell, each is
 * listed once, and no weight is 0.
 */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record Sum(Rule rule, int[] cells, int[] weights, int total) implements Constraint {
  @Override
  public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
    return visitor.visitSum(this);
  }

  /** Returns whether it simply adds up its cells, as a cage does: every weight is 1. */
  public boolean isPlain() {
    return Arrays.stream(weights).allMatch(weight -> weight == 1);
  }
}
