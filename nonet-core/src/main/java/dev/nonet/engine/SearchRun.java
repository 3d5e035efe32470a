package dev.nonet.engine;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.Stop;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One search of one puzzle: takes what an engine finds, and tells it whether to go on. */
public final class SearchRun {
  private final Shape shape;
  private final SearchBudget budget;
  private final long wanted;
  private final long gridsWanted;
  private final Consumer<Grid> receiver;
  private long solutions;
  private long guesses;
  private long backtracks;
  private @Nullable Candidates remaining;

  /**
   * Starts a run.
   *
   * @param wanted the number of solutions after which to stop
   * @param gridsWanted how many of them the receiver gets; the others are only counted
   */
  public SearchRun(
      Shape shape, SearchBudget budget, long wanted, long gridsWanted, Consumer<Grid> receiver) {
    this.shape = shape;
    this.budget = budget;
    this.wanted = wanted;
    this.gridsWanted = gridsWanted;
    this.receiver = receiver;
  }

  /** Takes a solution by rank, and returns whether to look for another. The array is not kept. */
  public boolean found(int[] values) {
    if (solutions++ < gridsWanted) {
      receiver.accept(Grid.of(shape, values));
    }
    return solutions < wanted;
  }

  /** Counts a value that is tried without proof, and returns whether the engine may try it. */
  public boolean guess() {
    guesses++;
    return budget.spend(1);
  }

  /** Counts work that is as costly as so many guesses, and returns whether it may be done. */
  public boolean work(long units) {
    return budget.spend(units);
  }

  /** Counts a guess that is taken back. */
  public void backtrack() {
    backtracks++;
  }

  /** Returns whether the engine may go on. For long stretches of work without a guess. */
  public boolean poll() {
    return budget.poll();
  }

  /** Ends the run of an engine that does not guess and can deduce nothing more. */
  public void stuck(Candidates candidates) {
    remaining = candidates;
  }

  /** Returns why the run has ended, or {@link Stop#FINISHED} if nothing has stopped it. */
  public Stop stop() {
    if (solutions >= wanted) {
      return Stop.ENOUGH;
    }
    Stop limit = budget.stop();
    if (limit != null) {
      return limit;
    }
    return remaining == null ? Stop.FINISHED : Stop.STUCK;
  }

  /** Returns the number of solutions so far. */
  public long solutions() {
    return solutions;
  }

  /** Returns the number of guesses so far. */
  public long guesses() {
    return guesses;
  }

  /** Returns the number of guesses taken back so far. */
  public long backtracks() {
    return backtracks;
  }

  /** Returns the candidates with which the engine got stuck, if it did. */
  public @Nullable Candidates remaining() {
    return remaining;
  }
}
