package dev.nonet.engine.hybrid;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchRun;
import dev.nonet.engine.learning.BranchResult;
import dev.nonet.engine.learning.CdclSolver;
import dev.nonet.engine.learning.ExactCover;
import dev.nonet.engine.propagation.Propagator;
import dev.nonet.engine.propagation.PropagatorBoard;
import dev.nonet.engine.propagation.PropagatorNetwork;
import dev.nonet.engine.search.DepthFirstSearch;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Puzzle;

/**
 * Solves puzzles with rules. Whenever the search stalls, it and CDCL take turns at its branch, and
 * each keeps its progress. Turns are measured in work and never in time, so the order of the
 * solutions depends on the puzzle alone.
 */
public final class VariantEngine implements Engine {
  /** A turn of the search lasts for 198 dead ends at 9x9, 63 at 16x16 and 4 at 64x64. */
  private static final int USUAL_STALL_LIMIT = 16_000;

  /** The reasons that sums give are long, so on small grids with sums CDCL seldom wins. */
  private static final int SHORT_TURN = 1_000;

  private static final int LONG_TURN = 15_000;

  /** On large grids it does, and the variables of their cages take many steps. */
  private static final int TURN_WITH_CAGES = 100_000;

  private static final int FEW_VALUES = 9;

  private final int stallLimit;

  /** Creates the engine. */
  public VariantEngine() {
    this(USUAL_STALL_LIMIT);
  }

  /** Creates an engine whose search stalls when dead ends in a row times cells exceed this. */
  VariantEngine(int stallLimit) {
    this.stallLimit = stallLimit;
  }

  @Override
  public void search(Puzzle puzzle, SearchRun run) {
    Checkpoint checkpoint = new Checkpoint(run::poll);
    try {
      search(new PropagatorNetwork(Model.prepared(puzzle, checkpoint), checkpoint), run);
    } catch (Checkpoint.LimitReached reached) {
      // The run knows which limit it was, and has the solutions so far.
    }
  }

  private void search(PropagatorNetwork network, SearchRun run) {
    int cellCount = network.model().cellCount();
    int deadEnds = 1 + stallLimit / cellCount;
    PropagatorBoard board = new PropagatorBoard(network);
    DepthFirstSearch search = new DepthFirstSearch(board, cellCount, run);
    if (search.advance(deadEnds)) {
      search.restart();
      board.addImplied(network.strengthen());
      takeTurns(search, deadEnds, network, run);
    }
  }

  private static void takeTurns(
      DepthFirstSearch search, int deadEnds, PropagatorNetwork network, SearchRun run) {
    boolean isSmall = network.model().values().count() <= FEW_VALUES;
    int steps = !network.hasSums() ? LONG_TURN : isSmall ? SHORT_TURN : TURN_WITH_CAGES;
    Propagator[] rules = network.beyondHouses();
    CdclSolver cdcl = null;
    long branch = search.branchNumber();
    long turn = 0;
    while (run.poll() && search.advance(deadEnds)) {
      if (branch != search.branchNumber()) {
        // A search that has reached a new branch within one turn needs no help yet.
        branch = search.branchNumber();
        cdcl = null;
        turn = 0;
        continue;
      }
      if (cdcl == null) {
        cdcl =
            new CdclSolver(
                new ExactCover(network.model(), search.branch()),
                rules,
                run,
                HybridEngine.CLAUSE_INTS);
      }
      BranchResult result = cdcl.solve(steps);
      result.advise(search);
      if (result.isDecided()) {
        cdcl = null;
      } else if (isTimeToRestart(++turn)) {
        search.restart();
      }
    }
  }

  /** Geometric restarts, after 1, 4, 16 ... turns, let dom/wdeg choose the first guesses anew. */
  private static boolean isTimeToRestart(long turn) {
    return Long.bitCount(turn) == 1 && Long.numberOfTrailingZeros(turn) % 2 == 0;
  }
}
