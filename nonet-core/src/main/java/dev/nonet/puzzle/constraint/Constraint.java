package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
import org.jspecify.annotations.Nullable;

/** A demand on some cells that follows from a rule. */
public sealed interface Constraint
    permits Allowed, Distinct, Sum, Pair, ValueSets, Line, Counts, Connected, AnyOf {
  /**
   * An operation with a case for each primitive. It stands in for an exhaustive switch, which Java
   * 17 lacks: a new primitive does not compile until every visitor handles it.
   *
   * @param <R> the result; {@code @Nullable Void} for an operation that has none
   */
  interface Visitor<R extends @Nullable Object> {
    /** Handles the values that one cell may hold. */
    R visitAllowed(Allowed allowed);

    /** Handles cells whose values differ. */
    R visitDistinct(Distinct distinct);

    /** Handles a weighted sum. */
    R visitSum(Sum sum);

    /** Handles a relation between two cells. */
    R visitPair(Pair pair);

    /** Handles cells that hold one of some sets of values. */
    R visitValueSets(ValueSets sets);

    /** Handles an automaton along a line. */
    R visitLine(Line line);

    /** Handles how often some values occur. */
    R visitCounts(Counts counts);

    /** Handles values that form one area. */
    R visitConnected(Connected connected);

    /** Handles a choice between lists of constraints. */
    R visitAnyOf(AnyOf anyOf);
  }

  /** Calls the visitor's method for this primitive, and returns its result. */
  <R extends @Nullable Object> R accept(Visitor<R> visitor);

  /** Returns the rule from which it follows. */
  Rule rule();

  /** Returns the cells that it speaks of. */
  int[] cells();

  /** Returns the name of its rule as it stands in a sentence: {@code the cage at r1c1}. */
  default String origin() {
    return rule().name();
  }
}
