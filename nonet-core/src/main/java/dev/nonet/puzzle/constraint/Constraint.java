package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;

/** A demand on some cells that follows from a rule. */
public sealed interface Constraint permits Allowed, Distinct, Sum, Pair, ValueSets, Line {
  /** Returns the rule from which it follows. */
  Rule rule();

  /** Returns the cells that it speaks of. */
  int[] cells();

  /** Returns the name of its rule as it stands in a sentence: {@code the cage at r1c1}. */
  default String origin() {
    return rule().name();
  }
}
