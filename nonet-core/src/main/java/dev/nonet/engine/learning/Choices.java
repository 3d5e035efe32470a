package dev.nonet.engine.learning;

import dev.nonet.engine.Houses;
import dev.nonet.engine.Masks;
import java.util.function.IntPredicate;

/**
 * What is left of a grid, as a problem in logic. Each candidate of an open cell is a
 * <em>variable</em>. Exactly one variable is true in each <em>group</em>: the candidates of a cell,
 * or the places of a value in a house.
 *
 * <p>A group has at most 64 members, so a variable's <em>seat</em> in it fits one int:
 *
 * <pre>
 * bit   31 ....... 6 | 5 ...... 0
 *       the group    | position in the group
 * </pre>
 */
final class Choices {
  private static final int POSITION_BITS = 6;

  /** The members of all groups. Those of a group start at its {@link #firstMember}. */
  final int[] members;

  final int[] firstMember;

  /** The seats of all variables. Those of a variable start at its {@link #firstSeat}. */
  final int[] seats;

  final int[] firstSeat;

  private final long[] candidates;
  private final int[] firstVariable;
  private int groupCount;
  private int openCells;

  /** Takes the candidates of a grid in which singles are exhausted without a contradiction. */
  Choices(Houses houses, long[] candidates) {
    this.candidates = candidates;
    firstVariable = new int[candidates.length + 1];
    for (int cell = 0; cell < candidates.length; cell++) {
      firstVariable[cell + 1] = firstVariable[cell] + Long.bitCount(open(cell));
    }
    firstSeat = new int[variableCount() + 1];
    for (int cell = 0; cell < candidates.length; cell++) {
      for (int variable = firstVariable[cell]; variable < firstVariable[cell + 1]; variable++) {
        firstSeat[variable + 1] = firstSeat[variable] + 1 + houses.around(cell).length;
      }
    }
    seats = new int[firstSeat[variableCount()]];
    members = new int[seats.length];
    firstMember = new int[candidates.length + houses.count() * houses.size() + 1];
    addGroups(houses);
  }

  /** Returns the candidates of each cell, open or not. */
  long[] candidates() {
    return candidates;
  }

  /** Returns the candidates of a cell that are variables: all of them, unless there is only one. */
  long open(int cell) {
    return Masks.isSingle(candidates[cell]) ? 0 : candidates[cell];
  }

  private void addGroups(Houses houses) {
    int[] nextSeat = firstSeat.clone();
    int[] group = new int[houses.size()];
    for (int cell = 0; cell < candidates.length; cell++) {
      int count = 0;
      for (int variable = firstVariable[cell]; variable < firstVariable[cell + 1]; variable++) {
        group[count++] = variable;
      }
      addGroup(group, count, nextSeat);
    }
    openCells = groupCount;
    for (int house = 0; house < houses.count(); house++) {
      for (int value = 1; value <= houses.size(); value++) {
        long bit = Masks.of(value);
        int count = 0;
        for (int cell : houses.cells(house)) {
          if ((open(cell) & bit) != 0) {
            group[count++] = variable(cell, bit);
          }
        }
        addGroup(group, count, nextSeat);
      }
    }
  }

  private void addGroup(int[] group, int count, int[] nextSeat) {
    if (count > 0) {
      for (int position = 0; position < count; position++) {
        members[firstMember[groupCount] + position] = group[position];
        seats[nextSeat[group[position]]++] = groupCount << POSITION_BITS | position;
      }
      firstMember[groupCount + 1] = firstMember[groupCount] + count;
      groupCount++;
    }
  }

  static int groupOf(int seat) {
    return seat >>> POSITION_BITS;
  }

  /** Returns the seat's position as a mask. A shift ignores all but the low six bits. */
  static long bitOf(int seat) {
    return 1L << seat;
  }

  int variableCount() {
    return firstVariable[candidates.length];
  }

  int groupCount() {
    return groupCount;
  }

  /** Returns the number of open cells. Their groups come first and list the variables in order. */
  int openCells() {
    return openCells;
  }

  int groupSize(int group) {
    return firstMember[group + 1] - firstMember[group];
  }

  /** Returns the variable for a candidate, given as a mask, of an open cell. */
  int variable(int cell, long value) {
    return firstVariable[cell] + Long.bitCount(candidates[cell] & (value - 1));
  }

  /** Returns the grid in which each open cell holds the candidate whose variable is true. */
  int[] decode(IntPredicate isTrue) {
    int[] values = Masks.values(candidates);
    for (int cell = 0; cell < values.length; cell++) {
      int variable = firstVariable[cell];
      for (long rest = open(cell); rest != 0; rest &= rest - 1) {
        if (isTrue.test(variable++)) {
          values[cell] = Masks.lowest(rest);
        }
      }
    }
    return values;
  }
}
