package dev.nonet.engine.search;

import dev.nonet.engine.SearchRun;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;

/**
 * A depth-first search that pauses when it stalls, so that another solver can advise it. It guesses
 * a value in the cell that its {@link SearchSpace} proposes; when all below that guess is explored,
 * it removes the value and chooses afresh (two-way branching).
 *
 * <p>Its <em>branch</em> is the largest subtree around the present position from which no solution
 * has been reported. When the search stalls, that solver says either that this branch is empty or
 * where a solution lies. So only the search reports solutions, and the advice can neither lose nor
 * repeat one.
 */
public final class DepthFirstSearch {
  private final SearchSpace board;
  private final SearchRun run;

  // For each guess on the path: the state before it, its cell, and its value as a mask.
  private final int[] marks;
  private final int[] cells;
  private final long[] tried;
  private int depth;

  /** The depth at which the branch starts. */
  private int branchDepth;

  private long branchNumber;

  /** For each cell, the value to try first as a mask, or 0. */
  private final long[] preferred;

  private boolean consistent;

  /** Prepares to search a puzzle without rules, by singles and MRV. */
  public DepthFirstSearch(Model model, SearchRun run) {
    this(new SinglesBoard(model), model.cellCount(), run);
  }

  /** Prepares to search a space of so many cells. */
  public DepthFirstSearch(SearchSpace board, int cellCount, SearchRun run) {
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
   * @param maxDeadEnds how many dead ends in a row make a stall
   * @return true if it has stalled; it can then take advice, or go on without
   */
  public boolean advance(long maxDeadEnds) {
    long deadEnds = 0;
    while (true) {
      if (consistent && deadEnds >= maxDeadEnds) {
        return true;
      }
      if (consistent) {
        int cell = board.cellToGuess();
        if (cell != Geometry.NO_CELL) {
          if (!run.guess()) {
            return false;
          }
          guess(cell);
          continue;
        }
        if (!run.found(board.values())) {
          return false;
        }
        branchDepth = depth;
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
    return board.snapshot(depth > branchDepth ? marks[branchDepth] : board.mark());
  }

  /** Returns a number that stays the same while advice on an earlier {@link #branch} holds good. */
  public long branchNumber() {
    return branchNumber;
  }

  /** Makes a stalled search head for a solution of its branch, given as a mask for each cell. */
  public void follow(long[] solution) {
    backUpTo(branchDepth);
    System.arraycopy(solution, 0, preferred, 0, solution.length);
  }

  /** Makes a stalled search take back its guesses in its branch, so as to choose better ones. */
  public void restart() {
    backUpTo(branchDepth);
  }

  /** Makes a stalled search leave its branch, which is known to have no solution. */
  public void abandonBranch() {
    backUpTo(branchDepth);
    consistent = false;
  }

  private void guess(int cell) {
    long favourite = board.candidates(cell) & preferred[cell];
    marks[depth] = board.mark();
    cells[depth] = cell;
    tried[depth] = favourite != 0 ? favourite : board.digitToGuess(cell);
    board.restrict(cell, tried[depth++]);
    consistent = board.propagate();
  }

  private void refuteLastGuess() {
    backUpTo(depth - 1);
    if (depth < branchDepth) {
      branchDepth = depth;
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
