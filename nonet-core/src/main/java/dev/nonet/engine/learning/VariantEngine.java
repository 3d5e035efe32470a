package dev.nonet.engine.learning;

import dev.nonet.engine.Engine;
import dev.nonet.engine.Run;
import dev.nonet.engine.search.Search;
import dev.nonet.engine.variant.Network;
import dev.nonet.engine.variant.Propagator;
import dev.nonet.engine.variant.RuleBoard;
import dev.nonet.puzzle.Puzzle;

/**
 * Solves puzzles with rules. Whenever the search stalls, it and clause learning take turns at its
 * branch, and each keeps its progress. Turns are measured in work and never in time, so the order
 * of the solutions depends on the puzzle alone.
 */
public final class VariantEngine implements Engine {
  /** A turn of the search lasts for 198 dead ends at 9x9, 63 at 16x16 and 4 at 64x64. */
  private static final int USUAL_PATIENCE = 16_000;

  /** The reasons that sums give are long, so on small grids with sums the learner seldom wins. */
  private static final int SHORT_TURN = 1_000;

  private static final int LONG_TURN = 15_000;
  private static final int MAX_SMALL_SIZE = 9;

  private final int patience;

  /** Creates the engine. */
  public VariantEngine() {
    this(USUAL_PATIENCE);
  }

  /** Creates an engine whose search stalls when dead ends in a row times cells exceed this. */
  VariantEngine(int patience) {
    this.patience = patience;
  }

  @Override
  public void search(Puzzle puzzle, Run run) {
    Network network = new Network(puzzle, run);
    if (!run.poll()) {
      return;
    }
    int cellCount = puzzle.layout().cellCount();
    int deadEnds = 1 + patience / cellCount;
    RuleBoard board = new RuleBoard(network);
    Search search = new Search(board, cellCount, run);
    if (search.advance(deadEnds)) {
      search.restart();
      board.adopt(network.strengthen());
      takeTurns(search, deadEnds, network, run);
    }
  }

  private static void takeTurns(Search search, int deadEnds, Network network, Run run) {
    boolean favoursSearch = network.hasSums() && network.houses().size() <= MAX_SMALL_SIZE;
    Propagator[] rules = network.beyondHouses();
    Learner learner = null;
    long branch = search.branchNumber();
    long turn = 0;
    while (run.poll() && search.advance(deadEnds)) {
      if (branch != search.branchNumber()) {
        // A search that has reached a new branch within one turn needs no help yet.
        branch = search.branchNumber();
        learner = null;
        turn = 0;
        continue;
      }
      if (learner == null) {
        learner =
            new Learner(
                new Choices(network.houses(), search.branch()),
                rules,
                run,
                HybridEngine.CLAUSE_INTS);
      }
      Answer answer = learner.solve(favoursSearch ? SHORT_TURN : LONG_TURN);
      answer.advise(search);
      if (answer.isDecided()) {
        learner = null;
      } else if (isTimeToRestart(++turn)) {
        search.restart();
      }
    }
  }

  /** At 1, 4, 16 ... turns, so that blame gets a say in the first guesses and little is lost. */
  private static boolean isTimeToRestart(long turn) {
    return Long.bitCount(turn) == 1 && Long.numberOfTrailingZeros(turn) % 2 == 0;
  }
}
