package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;

/** The values of two different cells stand in a relation. */
public record Pair(Rule rule, int first, int second, Relation relation) implements Constraint {
  @Override
  public int[] cells() {
    return new int[] {first, second};
  }
}
