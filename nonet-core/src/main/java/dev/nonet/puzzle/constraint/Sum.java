package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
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
}
