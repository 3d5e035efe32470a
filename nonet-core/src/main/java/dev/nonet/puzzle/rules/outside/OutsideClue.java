package dev.nonet.puzzle.rules.outside;

import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.List;

/** A clue beside a row or column. Its cells are that whole line, starting next to the clue. */
abstract class OutsideClue extends LocalRuleType {
  /** With values up to this, an automaton can afford to remember which values it has added up. */
  private static final int MAX_VALUE_IN_SETS = 9;

  private static final int SET_AT = 32;

  OutsideClue(String id, String noun) {
    super(id, noun);
  }

  @Override
  public Signature signature(Shape grid) {
    return Signature.of(RuleShape.ROW_OR_COLUMN).withNumbers(NumberRange.one("a clue", 0));
  }

  /** Returns the signature of a clue that is one of the grid's values. */
  static Signature takingValue(Shape grid) {
    return Signature.of(RuleShape.ROW_OR_COLUMN)
        .withNumbers(
            new NumberRange(
                "a value", 1, 1, grid.lowestValue(), ValueRange.of(grid).highest(), List.of()));
  }

  /**
   * Adds a value to a running sum of different values, or rejects it if that passes the limit.
   *
   * <pre>
   * bits  63 .. 32                   31 .. 16             15 .. 0
   *       the values, in small grids free for the caller  the sum
   * </pre>
   */
  static long add(long state, int value, int limit, ValueRange range) {
    long bit = range.highest() <= MAX_VALUE_IN_SETS ? 1L << (SET_AT + value) : 0;
    return (state & bit) != 0 || sumOf(state) + value > limit
        ? Automaton.REJECT
        : (state | bit) + value;
  }

  /** Returns the running sum of a state that {@link #add} returned. */
  static int sumOf(long state) {
    return (char) state;
  }
}
