package dev.nonet.engine.search;

import dev.nonet.engine.Houses;
import dev.nonet.engine.Masks;
import dev.nonet.engine.Run;

/**
 * A depth-first search that can pause for advice. It guesses a value in the cell that its {@link
 * Space} proposes; when all below that guess is explored, it removes the value and chooses afresh.
 *
 * <p>The <em>barren branch</em> is the largest branch around the present position from which no
 * solution has been reported. When the search stalls, a stronger method says either that this
 * branch is empty or where a solution lies. So only the search reports solutions, and the advice
 * can neither lose nor repeat one.
 */
public final class Search {
  private final Space board;
  private final Run run;

  // For each guess on the path: the state before it, its cell, and its value as a mask.
  private final int[] marks;
  private final int[] cells;
  private final long[] tried;
  private int depth;
  private int barrenDepth;
  private long branchNumber;

  /** For each cell, the value to try first as a mask, or 0. */
  private final long[] preferred;

  private boolean consistent;

  /** Prepares to search the grid whose cells have these candidates. */
  public Search(Houses houses, long[] candidates, Run run) {
    this(new Board(houses, candidates), candidates.length, run);
  }

  /** Prepares to search a space of so many cells. */
  public Search(Space board, int cellCount, Run run) {
    this.run = run;
    this.board = board;
    marks = new int[cellCount];
    cells = new int[cellCount];
    tried = new long[cellCount];
    preferred = new long[cellCount];
    consistent = board.propagate();
  }

  /**
   * Reports solutions until the search is over or has stalled.
   *
   * @param patience how many dead ends in a row make a stall
   * @return true if it has stalled; it can then take advice, or go on without
   */
  public boolean advance(long patience) {
    long deadEnds = 0;
    while (true) {
      if (consistent && deadEnds >= patience) {
        return true;
      }
      if (consistent) {
        int cell = board.cellToGuess();
        if (cell != Space.NO_CELL) {
          if (!run.guess()) {
            return false;
          }
          guess(cell);
          continue;
        }
        if (!run.found(board.values())) {
          return false;
        }
        barrenDepth = depth;
        branchNumber++;
        deadEnds = 0;
      } else {
        deadEnds++;
      }
      if (depth == 0) {
        return false;
      }
      refuteLastGuess();
    }
  }

  /** Returns the candidates of each cell in the branch where the search has stalled. */
  public long[] branch() {
    return board.snapshot(depth > barrenDepth ? marks[barrenDepth] : board.mark());
  }

  /** Returns a number that stays the same while advice on an earlier {@link #branch} holds good. */
  public long branchNumber() {
    return branchNumber;
  }

  /** Makes a stalled search head for this solution of its branch. */
  public void follow(int[] solution) {
    backUpTo(barrenDepth);
    for (int cell = 0; cell < solution.length; cell++) {
      preferred[cell] = Masks.of(solution[cell]);
    }
  }

  /** Makes a stalled search take back its guesses in its branch, so as to choose better ones. */
  public void restart() {
    backUpTo(barrenDepth);
  }

  /** Makes a stalled search leave its branch, which is known to have no solution. */
  public void abandonBranch() {
    backUpTo(barrenDepth);
    consistent = false;
  }

  private void guess(int cell) {
    long candidates = board.candidates(cell);
    long favourite = candidates & preferred[cell];
    marks[depth] = board.mark();
    cells[depth] = cell;
    tried[depth] = favourite != 0 ? favourite : Long.lowestOneBit(candidates);
    board.restrict(cell, tried[depth++]);
    consistent = board.propagate();
  }

  private void refuteLastGuess() {
    backUpTo(depth - 1);
    if (depth < barrenDepth) {
      barrenDepth = depth;
      branchNumber++;
    }
    board.restrict(cells[depth], ~tried[depth]);
    consistent = board.propagate();
  }

  private void backUpTo(int target) {
    while (depth > target) {
      board.undo(marks[--depth]);
      run.backtrack();
    }
  }
}
