package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
import org.jspecify.annotations.Nullable;

/** No value stands twice in the cells, each of which is listed once. */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record Distinct(Rule rule, int[] cells) implements Constraint {
  @Override
  public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
    return visitor.visitDistinct(this);
  }
}
