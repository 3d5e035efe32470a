package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
import org.jspecify.annotations.Nullable;

/** An automaton accepts the values of the cells, read in order. A cell may be listed again. */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record Line(Rule rule, int[] cells, Automaton automaton) implements Constraint {
  @Override
  public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
    return visitor.visitLine(this);
  }
}
