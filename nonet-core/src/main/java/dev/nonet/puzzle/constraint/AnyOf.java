package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All constraints of at least one option hold. The cells are those of all options, each once, and
 * there is at least one.
 */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record AnyOf(Rule rule, int[] cells, List<List<Constraint>> options) implements Constraint {
  @Override
  public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
    return visitor.visitAnyOf(this);
  }
}
