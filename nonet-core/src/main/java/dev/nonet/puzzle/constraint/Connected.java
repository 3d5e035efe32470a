package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
import org.jspecify.annotations.Nullable;

/**
 * Those of the cells that hold a value of the mask are one area, joined by sides and not empty. The
 * cells are in ascending order.
 */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record Connected(Rule rule, int[] cells, long mask) implements Constraint {
  @Override
  public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
    return visitor.visitConnected(this);
  }
}
