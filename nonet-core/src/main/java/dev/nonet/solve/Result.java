package dev.nonet.solve;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.puzzle.Violation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a search found out about a puzzle and, apart from that, why it stopped. Immutable. */
public final class Result {
  private final Puzzle puzzle;
  private final long count;
  private final Stop stop;
  private final List<Grid> solutions;
  private final @Nullable Candidates remaining;
  private final @Nullable Effort effort;

  Result(
      Puzzle puzzle,
      long count,
      Stop stop,
      List<Grid> solutions,
      @Nullable Candidates remaining,
      @Nullable Effort effort) {
    this.puzzle = puzzle;
    this.count = count;
    this.stop = stop;
    this.solutions = List.copyOf(solutions);
    this.remaining = remaining;
    this.effort = effort;
  }

  /** Returns what is known about the number of solutions. */
  public Verdict verdict() {
    return Verdict.of(count, stop);
  }

  /** Returns why the search stopped. */
  public Stop stop() {
    return stop;
  }

  /** Returns the number of solutions found: all of them if the stop is {@link Stop#FINISHED}. */
  public long count() {
    return count;
  }

  /** Returns the first solution found. Counting keeps none. */
  public Optional<Grid> solution() {
    return solutions.isEmpty() ? Optional.empty() : Optional.of(solutions.get(0));
  }

  /** Returns the second solution found. Where it differs from the first, the puzzle is loose. */
  public Optional<Grid> secondSolution() {
    return solutions.size() < 2 ? Optional.empty() : Optional.of(solutions.get(1));
  }

  /** Returns where the givens contradict each other outright, if they do. */
  public Optional<Violation> clash() {
    return count > 0 ? Optional.empty() : Checker.checkGivens(puzzle);
  }

  /** Returns the candidates that were left if the stop is {@link Stop#STUCK}. */
  public Optional<Candidates> remainingCandidates() {
    return Optional.ofNullable(remaining);
  }

  /** Returns what the search cost. A batch does not measure that for each puzzle. */
  public Optional<Effort> effort() {
    return Optional.ofNullable(effort);
  }

  @Override
  public String toString() {
    return verdict() + " (" + count + " found, " + stop + ")";
  }
}
