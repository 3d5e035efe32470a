package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
import org.jspecify.annotations.Nullable;

/** The values of two different cells stand in a relation. */
public record Pair(Rule rule, int first, int second, Relation relation) implements Constraint {
  @Override
  public int[] cells() {
    return new int[] {first, second};
  }

  @Override
  public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
    return visitor.visitPair(this);
  }
}
