package dev.nonet.logic.rule;

import dev.nonet.logic.argument.ListArguments;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.RuleDemands;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.model.Bits;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Distinct;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The ways to meet a demand on a board, as bits, for trials that narrow its cells again and again.
 *
 * <pre>
 *   with[(index * digitCount + digit) * words + way / 64]   bit way % 64: that cell has that digit
 * </pre>
 */
final class WayTable {
  private final RuleDemands rules;
  private final DemandState state;
  private final int digitCount;
  private final int words;
  private final long[] with;
  private final long[] left;

  /** If the ways are too many, it asks the rules each time instead. */
  WayTable(Board board, DemandState state) {
    this.state = state;
    rules = board.rules();
    digitCount = board.digitCount();
    List<int[]> ways = ListArguments.ways(board, state);
    words = (ways.size() + Long.SIZE - 1) / Long.SIZE;
    left = new long[words];
    with = new long[state.digits().length * digitCount * words];
    for (int way = 0; way < ways.size(); way++) {
      for (int index = 0; index < state.digits().length; index++) {
        with[at(index, ways.get(way)[index]) + way / Long.SIZE] |= 1L << way;
      }
    }
  }

  private int at(int index, int digit) {
    return (index * digitCount + digit) * words;
  }

  DemandState state() {
    return state;
  }

  /** Returns whether it only keeps a filled cell's digit out of one other cell. */
  boolean isOnlyDistinct() {
    return state.digits().length == 2 && state.demand().constraint() instanceof Distinct;
  }

  boolean hasWays() {
    return words > 0;
  }

  /** Returns the digits that each cell keeps of these: none, if the demand cannot be met. */
  long[] supported(long[] digits) {
    if (!hasWays()) {
      long undecided = LongStream.of(digits).filter(it -> !Bits.isSingle(it)).count();
      return undecided > digitCount
              && !(state.demand().constraint() instanceof Counts
                  || state.demand().constraint() instanceof Connected)
          ? digits
          : rules.supported(state.demand(), digits);
    }
    long[] supported = new long[digits.length];
    for (int word = 0; word < words; word++) {
      long ways = -1L;
      for (int index = 0; index < digits.length; index++) {
        long any = 0;
        for (long rest = digits[index]; rest != 0; rest &= rest - 1) {
          any |= with[at(index, Bits.first(rest)) + word];
        }
        ways &= any;
      }
      left[word] = ways;
      for (int index = 0; index < digits.length && ways != 0; index++) {
        for (long rest = digits[index] & ~supported[index]; rest != 0; rest &= rest - 1) {
          supported[index] |=
              (with[at(index, Bits.first(rest)) + word] & ways) != 0 ? Long.lowestOneBit(rest) : 0;
        }
      }
    }
    return supported;
  }

  /** Returns whether every way that the last call of {@link #supported} left has a digit. */
  boolean needs(int digit) {
    for (int word = 0; word < words; word++) {
      long without = left[word];
      for (int index = 0; index < state.digits().length; index++) {
        without &= ~with[at(index, digit) + word];
      }
      if (without != 0) {
        return false;
      }
    }
    return hasWays();
  }
}
