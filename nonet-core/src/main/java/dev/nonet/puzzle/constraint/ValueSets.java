package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
import org.jspecify.annotations.Nullable;

/**
 * The cells hold, in any order, exactly the values of one of the masks. Each mask has as many
 * values as there are cells, so no value repeats.
 */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record ValueSets(Rule rule, int[] cells, long[] masks) implements Constraint {
  @Override
  public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
    return visitor.visitValueSets(this);
  }
}
