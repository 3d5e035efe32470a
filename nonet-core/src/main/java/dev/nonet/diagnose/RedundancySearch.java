package dev.nonet.diagnose;

import dev.nonet.puzzle.Grid;
import dev.nonet.solve.clues.Backlog;
import dev.nonet.solve.clues.ClueList;
import dev.nonet.solve.clues.Outcome;
import dev.nonet.solve.clues.Prober;
import dev.nonet.solve.clues.Task;
import java.util.BitSet;

/** Finds the clues without each of which a unique puzzle still has only its solution. */
final class RedundancySearch implements Task {
  private final ClueList clues;
  private final Grid solution;
  private final Prober prober;
  private final Backlog<Integer> backlog;
  private final BitSet redundant = new BitSet();

  RedundancySearch(ClueList clues, Grid solution, Prober prober) {
    this.clues = clues;
    this.solution = solution;
    this.prober = prober;
    backlog = new Backlog<>(clues.puzzle(), clues.all().stream().boxed().toList());
  }

  BitSet redundant() {
    return redundant;
  }

  @Override
  public boolean isFinished() {
    return backlog.isEmpty();
  }

  @Override
  public void step() {
    int clue = backlog.take();
    Outcome isUnique = prober.staysUnique(clues, clues.allBut(clue), solution, backlog.cap());
    redundant.set(clue, isUnique == Outcome.PROVED);
    if (isUnique == Outcome.UNDECIDED) {
      backlog.postpone(clue);
    }
  }
}
