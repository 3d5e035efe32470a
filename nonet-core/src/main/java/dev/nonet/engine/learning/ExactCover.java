package dev.nonet.engine.learning;

import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import java.util.function.IntPredicate;

/**
 * What is left of a grid, as an exact cover problem. Each candidate of an open cell is a
 * <em>variable</em>. Exactly one variable is true in each <em>group</em>: the candidates of a cell,
 * or the places of a value in a complete house.
 *
 * <p>A group has at most 64 members, so a variable's <em>membership</em> in it fits one int:
 *
 * <pre>
 * bit   31 ....... 6 | 5 ...... 0
 *       the group    | position in the group
 * </pre>
 */
public final class ExactCover {
  private static final int POSITION_BITS = 6;

  /** The members of all groups. Those of a group start at its {@link #firstMember}. */
  final int[] members;

  final int[] firstMember;

  /**
   * The memberships of all variables. Those of a variable start at its {@link #firstMembership}.
   */
  final int[] memberships;

  final int[] firstMembership;

  private final long[] candidates;
  private final int[] firstVariable;
  private int groupCount;
  private int openCells;

  /** Takes the candidates of a grid in which singles are exhausted without a contradiction. */
  public ExactCover(Model model, long[] candidates) {
    Geometry geometry = model.geometry();
    this.candidates = candidates;
    firstVariable = new int[candidates.length + 1];
    for (int cell = 0; cell < candidates.length; cell++) {
      firstVariable[cell + 1] = firstVariable[cell] + Long.bitCount(open(cell));
    }
    firstMembership = new int[variableCount() + 1];
    for (int cell = 0; cell < candidates.length; cell++) {
      int groups = 1;
      for (int house : geometry.housesOf(cell)) {
        groups += geometry.isComplete(house) ? 1 : 0;
      }
      for (int variable = firstVariable[cell]; variable < firstVariable[cell + 1]; variable++) {
        firstMembership[variable + 1] = firstMembership[variable] + groups;
      }
    }
    memberships = new int[firstMembership[variableCount()]];
    members = new int[memberships.length];
    firstMember = new int[candidates.length + geometry.houseCount() * model.values().count() + 1];
    addGroups(geometry, model.values().count());
  }

  /** Returns the candidates of each cell, open or not. */
  long[] candidates() {
    return candidates;
  }

  /** Returns the candidates of a cell that are variables: all of them, unless there is only one. */
  long open(int cell) {
    return Bits.isSingle(candidates[cell]) ? 0 : candidates[cell];
  }

  private void addGroups(Geometry geometry, int digitCount) {
    int[] nextMembership = firstMembership.clone();
    int[] group = new int[digitCount];
    for (int cell = 0; cell < candidates.length; cell++) {
      int count = 0;
      for (int variable = firstVariable[cell]; variable < firstVariable[cell + 1]; variable++) {
        group[count++] = variable;
      }
      addGroup(group, count, nextMembership);
    }
    openCells = groupCount;
    for (int house : geometry.housesInLayoutOrder()) {
      for (int digit = 0; digit < digitCount && geometry.isComplete(house); digit++) {
        long bit = Bits.of(digit);
        int count = 0;
        for (int cell : geometry.cellsOf(house)) {
          if ((open(cell) & bit) != 0) {
            group[count++] = variable(cell, bit);
          }
        }
        addGroup(group, count, nextMembership);
      }
    }
  }

  private void addGroup(int[] group, int count, int[] nextMembership) {
    if (count > 0) {
      for (int position = 0; position < count; position++) {
        members[firstMember[groupCount] + position] = group[position];
        memberships[nextMembership[group[position]]++] = groupCount << POSITION_BITS | position;
      }
      firstMember[groupCount + 1] = firstMember[groupCount] + count;
      groupCount++;
    }
  }

  static int groupOf(int membership) {
    return membership >>> POSITION_BITS;
  }

  /** Returns the membership's position as a mask. A shift ignores all but the low six bits. */
  static long bitOf(int membership) {
    return 1L << membership;
  }

  /** Returns the number of candidates in open cells. */
  public int variableCount() {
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

  /** Returns a mask for each cell, in which an open cell keeps the candidate that is true. */
  long[] decode(IntPredicate isTrue) {
    long[] masks = candidates.clone();
    for (int cell = 0; cell < masks.length; cell++) {
      int variable = firstVariable[cell];
      for (long rest = open(cell); rest != 0; rest &= rest - 1) {
        if (isTrue.test(variable++)) {
          masks[cell] = Long.lowestOneBit(rest);
        }
      }
    }
    return masks;
  }
}
