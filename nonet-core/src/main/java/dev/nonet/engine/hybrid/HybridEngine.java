package dev.nonet.engine.hybrid;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchRun;
import dev.nonet.engine.learning.BeliefPropagation;
import dev.nonet.engine.learning.BranchResult;
import dev.nonet.engine.learning.CdclSolver;
import dev.nonet.engine.learning.ExactCover;
import dev.nonet.engine.propagation.MatchingFilter;
import dev.nonet.engine.search.DepthFirstSearch;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Puzzle;

/**
 * Depth-first search, which is the quickest way through easy grids and through many solutions. A
 * branch in which it stalls is settled by matching, and then by CDCL and belief propagation in
 * turns. Turns are measured in work and never in time, so the order of the solutions depends on the
 * puzzle alone.
 */
public final class HybridEngine implements Engine {
  /** Plain search stalls after 1,235 dead ends in a row at 9x9, 161 at 25x25 and 25 at 64x64. */
  private static final int USUAL_STALL_LIMIT = 100_000;

  private static final int CDCL_STEPS_PER_TURN = 20_000;

  /** The learned clauses may take up 8 MB. */
  static final int CLAUSE_INTS = 2_000_000;

  /**
   * CDCL is less likely to settle a large branch, so belief propagation gets more sweeps in each
   * turn.
   */
  private static final int VARIABLES_PER_SWEEP = 64;

  private static final int MOST_SWEEPS_PER_TURN = 64;

  private final int stallLimit;

  /** Creates the engine. */
  public HybridEngine() {
    this(USUAL_STALL_LIMIT);
  }

  /** Creates an engine whose search stalls when dead ends in a row times cells exceed this. */
  HybridEngine(int stallLimit) {
    this.stallLimit = stallLimit;
  }

  @Override
  public void search(Puzzle puzzle, SearchRun run) {
    Model model = Model.of(puzzle);
    DepthFirstSearch search = new DepthFirstSearch(model, run);
    while (run.poll() && search.advance(1 + stallLimit / model.cellCount())) {
      settle(model, search.branch(), run).advise(search);
    }
  }

  /** Stays undecided only if the run has reached a limit. */
  private static BranchResult settle(Model model, long[] candidates, SearchRun run) {
    if (!MatchingFilter.narrow(model, candidates)) {
      return BranchResult.NO_SOLUTION;
    }
    ExactCover cover = new ExactCover(model, candidates);
    CdclSolver cdcl = new CdclSolver(cover, run, CLAUSE_INTS);
    BeliefPropagation beliefs = new BeliefPropagation(cover, run);
    int sweeps = Math.min(cover.variableCount() / VARIABLES_PER_SWEEP, MOST_SWEEPS_PER_TURN);
    BranchResult result = BranchResult.UNDECIDED;
    while (!result.isDecided() && run.poll()) {
      result = cdcl.solve(CDCL_STEPS_PER_TURN + cover.variableCount());
      if (!result.isDecided()) {
        result = beliefs.solve(sweeps);
      }
    }
    return result;
  }
}
