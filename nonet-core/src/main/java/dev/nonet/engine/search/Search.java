package dev.nonet.engine.search;

import dev.nonet.engine.Houses;
import dev.nonet.engine.Masks;
import dev.nonet.engine.Run;

/**
 * A depth-first search that can pause for advice. It guesses a value in a cell with the fewest
 * candidates; when all below that guess is explored, it removes the value and chooses afresh.
 *
 * <p>The <em>barren branch</em> is the largest branch around the present position from which no
 * solution has been reported. A stalled search backs up to its root, and a stronger method says
 * either that it is empty or where a solution lies. So only the search reports solutions, and the
 * advice can neither lose nor repeat one.
 */
public final class Search {
  private final Board board;
  private final Run run;

  // For each guess on the path: the state before it, its cell, and its value as a mask.
  private final int[] marks;
  private final int[] cells;
  private final long[] tried;
  private int depth;
  private int barrenDepth;

  /** For each cell, the value to try first as a mask, or 0. */
  private final long[] preferred;

  private boolean consistent;

  /** Prepares to search the grid whose cells have these candidates. */
  public Search(Houses houses, long[] candidates, Run run) {
    this.run = run;
    board = new Board(houses, candidates);
    marks = new int[candidates.length];
    cells = new int[candidates.length];
    tried = new long[candidates.length];
    preferred = new long[candidates.length];
    consistent = board.propagate();
  }

  /**
   * Reports solutions until the search is over or has stalled.
   *
   * @param patience how many dead ends in a row make a stall
   * @return true if it has stalled; it then stands at the root of the barren branch
   */
  public boolean advance(long patience) {
    long deadEnds = 0;
    while (true) {
      if (consistent && deadEnds >= patience) {
        backUpTo(barrenDepth);
        return true;
      }
      if (consistent) {
        int cell = board.cellWithFewest();
        if (cell != Board.NO_CELL) {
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
    return board.snapshot();
  }

  /** Makes a stalled search head for this solution of its branch. */
  public void follow(int[] solution) {
    for (int cell = 0; cell < solution.length; cell++) {
      preferred[cell] = Masks.of(solution[cell]);
    }
  }

  /** Makes a stalled search leave its branch, which is known to have no solution. */
  public void abandonBranch() {
    consistent = false;
  }

  private void guess(int cell) {
    long candidates = board.candidates(cell);
    long favourite = candidates & preferred[cell];
    marks[depth] = board.mark();
    cells[depth] = cell;
    tried[depth] = favourite != 0 ? favourite : Long.lowestOneBit(candidates);
    board.keep(cell, tried[depth++]);
    consistent = board.propagate();
  }

  private void refuteLastGuess() {
    backUpTo(depth - 1);
    barrenDepth = Math.min(barrenDepth, depth);
    board.keep(cells[depth], ~tried[depth]);
    consistent = board.propagate();
  }

  private void backUpTo(int target) {
    while (depth > target) {
      board.undo(marks[--depth]);
      run.backtrack();
    }
  }
}
