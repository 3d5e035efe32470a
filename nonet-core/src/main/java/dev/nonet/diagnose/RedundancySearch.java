package dev.nonet.diagnose;

import dev.nonet.puzzle.Grid;
import dev.nonet.solve.Verdict;
import dev.nonet.solve.clues.Backlog;
import dev.nonet.solve.clues.ClueList;
import dev.nonet.solve.clues.Outcome;
import dev.nonet.solve.clues.Prober;
import dev.nonet.solve.clues.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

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
    if (clues.puzzle().isClassic()) {
      tryAllAtOnce();
      return;
    }
    int clue = backlog.take();
    BitSet rest = clues.allBut(clue);
    if (clues.keepsSolution(rest, solution)) {
      conclude(clue, prober.isUnique(clues.puzzle(rest), backlog.cap()));
    }
  }

  private void tryAllAtOnce() {
    List<Integer> all = new ArrayList<>();
    while (!backlog.isEmpty()) {
      all.add(backlog.take());
    }
    List<Verdict> verdicts =
        prober.verdicts(all.stream().map(clue -> clues.puzzle(clues.allBut(clue))).toList());
    for (int i = 0; i < all.size(); i++) {
      conclude(all.get(i), Prober.uniqueness(verdicts.get(i)));
    }
  }

  private void conclude(int clue, Outcome isUnique) {
    redundant.set(clue, isUnique == Outcome.PROVED);
    if (isUnique == Outcome.UNDECIDED) {
      backlog.postpone(clue);
    }
  }
}
