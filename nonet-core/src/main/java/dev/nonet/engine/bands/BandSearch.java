package dev.nonet.engine.bands;

import dev.nonet.engine.SearchBudget;
import org.jspecify.annotations.Nullable;

/** A depth-first search of one classic puzzle. Reusable without allocation; not thread-safe. */
public final class BandSearch {
  /**
   * The search gives up after so many guesses without a solution, ten times what the hardest known
   * puzzles need. Only sparse grids get there, and CDCL does better on those.
   */
  private static final int MOST_GUESSES_IN_VAIN = 20_000;

  /** Fewer solutions are counted in less time than a {@link CountCache} takes to set up. */
  private static final int SOLUTIONS_WORTH_CACHING = 256;

  private final StateStack stack = new StateStack();
  private final byte[][] solutions = new byte[2][81];
  private final boolean keepsBatchOrder;
  private @Nullable CountCache counts;
  private long count;
  private long guesses;
  private long backtracks;

  private BandSearch(boolean keepsBatchOrder) {
    this.keepsBatchOrder = keepsBatchOrder;
  }

  /**
   * Returns a search that makes the same guesses as the bit-sliced engine, and so finds the same
   * solutions.
   */
  public static BandSearch inBatchOrder() {
    return new BandSearch(true);
  }

  /**
   * Returns a search that deduces less before a guess, which is quicker where solutions are dense.
   * The generator fills grids with it, so a change of its order would change every seed's puzzles.
   */
  public static BandSearch withFewerDeductions() {
    return new BandSearch(false);
  }

  /**
   * Looks for solutions, and returns whether it has found all or enough of them.
   *
   * @param givens 81 values, with 0 for a blank
   * @param budget the puzzle's limits; without them, it makes only a short attempt
   */
  public boolean search(byte[] givens, long wanted, @Nullable SearchBudget budget) {
    count = 0;
    guesses = 0;
    backtracks = 0;
    stack.load(givens, keepsBatchOrder);
    if (counts != null) {
      counts.restart();
    }
    long lastGuess = MOST_GUESSES_IN_VAIN;
    while (true) {
      long found = stack.deduce() ? solutionsAtHand() : 0;
      if (found == CountCache.UNKNOWN) {
        if (++guesses > lastGuess || (budget != null && !budget.spend(1))) {
          return false;
        }
        stack.guess();
        continue;
      }
      count += Math.min(found, wanted - count);
      if (found > 0 && budget != null) {
        lastGuess = guesses + MOST_GUESSES_IN_VAIN;
      }
      if (count == wanted || !stack.pop()) {
        return true;
      }
      backtracks++;
      if (counts != null) {
        counts.learn(stack, count);
      }
    }
  }

  /** Returns the number of solutions of the top frame, if it can be told without a guess. */
  private long solutionsAtHand() {
    if (stack.isSolved()) {
      if (count < solutions.length) {
        stack.copySolution(solutions[(int) count]);
      }
      return 1;
    }
    if (count >= solutions.length && stack.isLastRectangle()) {
      return 2;
    }
    if (count < SOLUTIONS_WORTH_CACHING) {
      return CountCache.UNKNOWN;
    }
    if (counts == null) {
      counts = new CountCache();
    }
    return counts.recall(stack, count);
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
