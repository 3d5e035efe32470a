package dev.nonet.engine.learning;

import dev.nonet.engine.Engine;
import dev.nonet.engine.Houses;
import dev.nonet.engine.Masks;
import dev.nonet.engine.Run;
import dev.nonet.engine.search.Search;
import dev.nonet.puzzle.Puzzle;

/**
 * Plain search, which is the quickest way through easy grids and through many solutions, with
 * stronger methods to settle each branch in which it stalls. Turns are measured in work and never
 * in time, so the order of the solutions depends on the puzzle alone.
 */
public final class HybridEngine implements Engine {
  /** Plain search stalls after 1,235 dead ends in a row at 9x9, 161 at 25x25 and 25 at 64x64. */
  private static final int USUAL_PATIENCE = 100_000;

  private static final int LEARNER_STEPS_PER_TURN = 20_000;
  static final int CLAUSE_INTS = 2_000_000;

  /** The larger a branch, the less likely a proof, and the more sweeps the beliefs get a turn. */
  private static final int VARIABLES_PER_SWEEP = 64;

  private static final int MOST_SWEEPS_PER_TURN = 64;

  private final int patience;

  /** Creates the engine. */
  public HybridEngine() {
    this(USUAL_PATIENCE);
  }

  /** Creates an engine whose search stalls when dead ends in a row times cells exceed this. */
  HybridEngine(int patience) {
    this.patience = patience;
  }

  @Override
  public void search(Puzzle puzzle, Run run) {
    Houses houses = new Houses(puzzle.layout());
    Search search = new Search(houses, Masks.allowedBy(puzzle), run);
    while (run.poll() && search.advance(1 + patience / puzzle.layout().cellCount())) {
      settle(houses, search.branch(), run).advise(search);
    }
  }

  /** Stays undecided only if the run has reached a limit. */
  private static Answer settle(Houses houses, long[] candidates, Run run) {
    if (!Pigeonholes.narrow(houses, candidates)) {
      return Answer.NO_SOLUTION;
    }
    Choices choices = new Choices(houses, candidates);
    Learner learner = new Learner(choices, run, CLAUSE_INTS);
    Beliefs beliefs = new Beliefs(choices, run);
    int sweeps = Math.min(choices.variableCount() / VARIABLES_PER_SWEEP, MOST_SWEEPS_PER_TURN);
    Answer answer = Answer.UNDECIDED;
    while (!answer.isDecided() && run.poll()) {
      answer = learner.solve(LEARNER_STEPS_PER_TURN + choices.variableCount());
      if (!answer.isDecided()) {
        answer = beliefs.solve(sweeps);
      }
    }
    return answer;
  }
}
