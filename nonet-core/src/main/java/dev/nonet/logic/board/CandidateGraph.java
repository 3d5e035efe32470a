package dev.nonet.logic.board;

import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import org.jspecify.annotations.Nullable;

/**
 * The candidates of a board as an exact cover problem, in flat tables for searches that visit them
 * many times. Candidates are numbered from 0 in reading order. A constraint is a cell, or a digit
 * in a house: at most one of its members is true, and one is if it {@linkplain #isNeeded is
 * needed}.
 *
 * <pre>
 *   constraint   0 ... cellCount - 1   cellCount + house * digitCount + digit
 * </pre>
 *
 * It does not follow later changes of the board.
 */
public final class CandidateGraph {
  private final Geometry geometry;
  private final int digitCount;
  private final int[] eliminations;
  private final int[] firstOfCell;
  private final int[][] constraints;
  private final int[][] members;
  private final boolean[] isSpare;
  private @Nullable ConflictTable conflicts;

  /** Tabulates the candidates that a board has now. */
  CandidateGraph(Board board) {
    geometry = board.geometry();
    digitCount = board.digitCount();
    firstOfCell = new int[board.cellCount() + 1];
    members = new int[board.cellCount() + geometry.houseCount() * digitCount][];
    for (int cell = 0; cell < board.cellCount(); cell++) {
      members[cell] = new int[board.count(cell)];
      firstOfCell[cell + 1] = firstOfCell[cell] + members[cell].length;
    }
    isSpare = new boolean[members.length];
    for (int house = 0; house < geometry.houseCount(); house++) {
      for (int digit = 0; digit < digitCount; digit++) {
        members[inHouse(house, digit)] = new int[Bits.count(board.slotsWith(house, digit))];
        isSpare[inHouse(house, digit)] = !Bits.has(board.needed(house), digit);
      }
    }
    eliminations = new int[firstOfCell[board.cellCount()]];
    constraints = new int[eliminations.length][];
    for (int cell = 0; cell < board.cellCount(); cell++) {
      int candidate = firstOfCell[cell];
      for (long rest = board.candidates(cell); rest != 0; rest &= rest - 1) {
        tabulate(board, candidate++, cell, Bits.first(rest));
      }
    }
  }

  private void tabulate(Board board, int candidate, int cell, int digit) {
    int[] houses = geometry.housesOf(cell);
    int[] slots = geometry.slotsOf(cell);
    int[] own = new int[1 + houses.length];
    own[0] = cell;
    members[cell][candidate - firstOfCell[cell]] = candidate;
    for (int i = 0; i < houses.length; i++) {
      long earlierPlaces = board.slotsWith(houses[i], digit) & (Bits.of(slots[i]) - 1);
      own[1 + i] = inHouse(houses[i], digit);
      members[own[1 + i]][Bits.count(earlierPlaces)] = candidate;
    }
    constraints[candidate] = own;
    eliminations[candidate] = Literal.off(cell, digit);
  }

  private int inHouse(int house, int digit) {
    return geometry.cellCount() + house * digitCount + digit;
  }

  /** Returns which candidates exclude each other through chains. */
  public ConflictTable conflicts() {
    if (conflicts == null) {
      conflicts = new ConflictTable(this);
    }
    return conflicts;
  }

  /** Returns the number of candidates. */
  public int candidateCount() {
    return eliminations.length;
  }

  /** Returns the number of constraints, counting those that are met and have no members. */
  public int constraintCount() {
    return members.length;
  }

  /** Returns the number of the candidate that a {@link Literal} is about. */
  public int candidate(int literal) {
    int candidate = firstOfCell[Literal.cell(literal)];
    while (Literal.digit(eliminations[candidate]) != Literal.digit(literal)) {
      candidate++;
    }
    return candidate;
  }

  /** Returns the {@link Literal} that eliminates a candidate. */
  public int elimination(int candidate) {
    return eliminations[candidate];
  }

  /** Returns a candidate's constraints: its cell, then {@link Geometry#housesOf its houses}. */
  public int[] constraintsOf(int candidate) {
    return constraints[candidate];
  }

  /** Returns the candidates of a constraint, by digit in a cell and by slot in a house. */
  public int[] members(int constraint) {
    return members[constraint];
  }

  /** Returns whether a member must be true. A short house can do without a digit. */
  public boolean isNeeded(int constraint) {
    return !isSpare[constraint];
  }

  /** Returns the house of a constraint, or {@link Geometry#NO_HOUSE} if it is a cell. */
  public int house(int constraint) {
    int afterCells = constraint - geometry.cellCount();
    return afterCells < 0 ? Geometry.NO_HOUSE : afterCells / digitCount;
  }
}
