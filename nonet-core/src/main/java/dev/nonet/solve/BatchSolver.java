package dev.nonet.solve;

import dev.nonet.engine.sliced.SlicedEngine;
import dev.nonet.engine.sliced.WarmUp;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.PuzzleBatch;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * Solves classic 9x9 puzzles by the thousand, with the same answers as a {@link Solver}. Not
 * thread-safe: give each thread its own, and reuse it and the batches.
 *
 * <pre>{@code
 * BatchSolver solver = BatchSolver.create();
 * ResultBatch results = new ResultBatch();
 * solver.solve(puzzles, results);
 * for (int i = 0; i < results.size(); i++) {
 *   System.out.println(results.verdict(i));
 * }
 * }</pre>
 *
 * <p>It allocates nothing for a puzzle, unless that has very few givens or resists the fast engine
 * and is passed to the general one. It is several times faster in a JVM started with {@code
 * --add-modules jdk.incubator.vector}. There, once it has been busy for a moment, a daemon thread
 * gets the vector code compiled and then ends.
 */
public final class BatchSolver {
  /** A job shorter than this would be over long before the vector code was compiled. */
  private static final long NANOS_BETWEEN_OFFERS = TimeUnit.MILLISECONDS.toNanos(20);

  private final Limits limits;
  private final Solver general;
  private SlicedEngine engine = new SlicedEngine();
  private boolean hasVectors;
  private long nanosSinceOffer;

  private BatchSolver(Limits limits) {
    this.limits = limits;
    this.general = Solver.create().withLimits(limits);
  }

  /** Returns a solver with no limits. */
  public static BatchSolver create() {
    return create(Limits.NONE);
  }

  /**
   * Returns a solver with limits for each puzzle. Puzzles share the fast engine for up to about a
   * tenth of a second; the clock runs for those that need longer.
   */
  public static BatchSolver create(Limits limits) {
    return new BatchSolver(limits);
  }

  /** Does {@link Solver#solve} for each puzzle, and replaces the results. */
  public void solve(PuzzleBatch puzzles, ResultBatch results) {
    reach(puzzles, Goal.PROOF, results);
  }

  /** Does {@link Solver#solveFirst} for each puzzle, and replaces the results. */
  public void solveFirst(PuzzleBatch puzzles, ResultBatch results) {
    reach(puzzles, Goal.FIRST, results);
  }

  /**
   * Does {@link Solver#count} for each puzzle, and replaces the results.
   *
   * @throws IllegalArgumentException if the limit is below 1
   */
  public void count(PuzzleBatch puzzles, long limit, ResultBatch results) {
    reach(puzzles, Goal.counting(limit), results);
  }

  private void reach(PuzzleBatch puzzles, Goal goal, ResultBatch results) {
    long start = System.nanoTime();
    results.reset(puzzles, goal);
    engine.search(puzzles, goal.wanted(), goal.kept(), limits, results.findings);
    if (!hasVectors) {
      offerVectors(System.nanoTime() - start);
    }
    for (int i = 0; i < puzzles.size(); i++) {
      if (results.findings.gaveUp(i)) {
        results.put(i, general.reach(puzzles.get(i), goal));
      }
    }
  }

  private void offerVectors(long nanosWorked) {
    nanosSinceOffer += nanosWorked;
    if (nanosSinceOffer >= NANOS_BETWEEN_OFFERS) {
      nanosSinceOffer = 0;
      Optional<SlicedEngine> vectors = WarmUp.vectorEngine();
      hasVectors = vectors.isPresent();
      engine = vectors.orElse(engine);
    }
  }
}
