package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;

/** The cell holds a value of the mask, which may be empty. */
public record Allowed(Rule rule, int cell, long mask) implements Constraint {
  @Override
  public int[] cells() {
    return new int[] {cell};
  }
}
