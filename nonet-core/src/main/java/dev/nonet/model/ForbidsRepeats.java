package dev.nonet.model;

import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;

/**
 * Says whether a constraint makes all its cells peers. One with more cells than there are values is
 * left out: it has no solution, and its pairs would take long to list.
 */
record ForbidsRepeats(ValueRange values) implements Constraint.Visitor<Boolean> {
  @Override
  public Boolean visitDistinct(Distinct distinct) {
    return distinct.cells().length <= values.count();
  }

  @Override
  public Boolean visitValueSets(ValueSets sets) {
    return sets.cells().length <= values.count();
  }

  @Override
  public Boolean visitPair(Pair pair) {
    long equal = 0;
    for (int digit = 0; digit < values.count(); digit++) {
      equal |= pair.relation().seconds()[digit] & Bits.of(digit);
    }
    return equal == 0;
  }

  @Override
  public Boolean visitAllowed(Allowed allowed) {
    return false;
  }

  @Override
  public Boolean visitSum(Sum sum) {
    return false;
  }

  @Override
  public Boolean visitLine(Line line) {
    return false;
  }

  @Override
  public Boolean visitCounts(Counts counts) {
    return false;
  }

  @Override
  public Boolean visitConnected(Connected connected) {
    return false;
  }

  @Override
  public Boolean visitAnyOf(AnyOf anyOf) {
    return false;
  }
}
