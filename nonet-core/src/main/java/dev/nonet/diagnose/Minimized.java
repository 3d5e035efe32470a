package dev.nonet.diagnose;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Verdict;

/** A puzzle without its redundant clues. Immutable. */
public final class Minimized {
  private final Puzzle puzzle;
  private final Clues removed;
  private final Verdict verdict;
  private final Stop stop;

  Minimized(Puzzle puzzle, Clues removed, Verdict verdict, Stop stop) {
    this.puzzle = puzzle;
    this.removed = removed;
    this.verdict = verdict;
    this.stop = stop;
  }

  /**
   * Returns the puzzle that is left. Clues are removed only if the verdict is that it is unique.
   */
  public Puzzle puzzle() {
    return puzzle;
  }

  /** Returns the clues that were removed. */
  public Clues removed() {
    return removed;
  }

  /** Returns what is known about the number of its solutions, which is as it was before. */
  public Verdict verdict() {
    return verdict;
  }

  /** Returns why work ended. Unless that is {@link Stop#FINISHED}, more clues might go. */
  public Stop stop() {
    return stop;
  }

  @Override
  public String toString() {
    return puzzle + " (" + verdict + ", " + stop + ")";
  }
}
