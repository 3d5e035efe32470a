package dev.nonet.engine.bands;

import dev.nonet.engine.Budget;
import org.jspecify.annotations.Nullable;

/** A depth-first search of one classic puzzle. Reusable without allocation; not thread-safe. */
public final class BandSearch {
  /**
   * Ten times what the hardest known puzzles need. A search that finds nothing for longer is lost
   * in a sparse grid, where clause learning does better.
   */
  private static final int MOST_GUESSES_IN_VAIN = 20_000;

  private final Frames frames = new Frames();
  private final byte[][] solutions = new byte[2][81];
  private long count;
  private long guesses;
  private long backtracks;

  /**
   * Looks for solutions, and returns whether it has found all or enough of them.
   *
   * @param givens 81 values, with 0 for a blank
   * @param budget the puzzle's limits; without them, it makes only a short attempt
   */
  public boolean search(byte[] givens, long wanted, @Nullable Budget budget) {
    count = 0;
    guesses = 0;
    backtracks = 0;
    frames.load(givens);
    long lastGuess = MOST_GUESSES_IN_VAIN;
    while (true) {
      boolean isAlive = frames.deduce();
      if (isAlive && count >= solutions.length && frames.isLastRectangle()) {
        count += Math.min(2, wanted - count);
      } else if (isAlive && frames.isSolved()) {
        keepSolution();
      } else if (isAlive) {
        if (++guesses > lastGuess || (budget != null && !budget.spend(1))) {
          return false;
        }
        frames.guess();
        continue;
      }
      if (isAlive && budget != null) {
        lastGuess = guesses + MOST_GUESSES_IN_VAIN;
      }
      if (count == wanted || !frames.pop()) {
        return true;
      }
      backtracks++;
    }
  }

  private void keepSolution() {
    if (count < solutions.length) {
      frames.copySolution(solutions[(int) count]);
    }
    count++;
  }

  /** Returns the number of solutions that the last search found. */
  public long count() {
    return count;
  }

  /** Returns the values of its first (0) or second (1) solution, until the next search. */
  public byte[] solution(int which) {
    return solutions[which];
  }

  public long guesses() {
    return guesses;
  }

  public long backtracks() {
    return backtracks;
  }
}
