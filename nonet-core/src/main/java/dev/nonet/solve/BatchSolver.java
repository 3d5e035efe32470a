package dev.nonet.solve;

import dev.nonet.engine.sliced.BatchEngine;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.PuzzleBatch;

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
 * and is passed to the general one. It runs fastest on its native kernel, which it copies to {@code
 * ~/.cache/nonet} on first use. From JDK 24 on, that needs a JVM started with {@code
 * --enable-native-access}. Without that kernel, {@code --add-modules jdk.incubator.vector} gives
 * most of the speed, once a daemon thread has got the vector code compiled.
 */
public final class BatchSolver {
  private final Limits limits;
  private final Solver general;
  private final BatchEngine engine = new BatchEngine();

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
    results.reset(puzzles, goal);
    engine.search(puzzles, goal.wanted(), goal.kept(), limits, results.findings);
    for (int i = results.findings.nextGivenUp(0); i >= 0; i = results.findings.nextGivenUp(i + 1)) {
      results.put(i, general.reach(puzzles.get(i), goal));
    }
  }
}
