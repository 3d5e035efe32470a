package dev.nonet.generate;

import dev.nonet.engine.Budget;
import dev.nonet.engine.Dice;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.ResultBatch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes lots of numbered puzzles. Each has its own dice, so the size of a lot changes nothing. */
final class Workshop {
  /** Puzzles in order and, if the next could not be made, why. */
  record Lot(List<Generated> puzzles, @Nullable Stop stop, long nanos) {}

  private final Wishes wishes;
  private final long seed;
  private final int[][] orbits;
  private final Canvases canvases;
  private final BatchSolver solver = BatchSolver.create();
  private final ResultBatch results = new ResultBatch();

  Workshop(Wishes wishes) {
    this.wishes = wishes;
    this.seed = wishes.ownSeed();
    this.orbits = wishes.symmetry.orbits(wishes.layout.size());
    this.canvases = new Canvases(wishes);
  }

  Lot make(long first, int size) {
    long start = System.nanoTime();
    List<Dice> dice = new ArrayList<>();
    List<Draft> drafts = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      dice.add(new Dice(seed, first + i));
      if (wishes.isClassic()) {
        drafts.add(new Draft(canvases.classic(dice.get(i)), orbits, wishes, dice.get(i)));
      }
    }
    digTogether(drafts);
    List<Generated> puzzles = new ArrayList<>();
    Stop stop = null;
    for (int i = 0; i < size && stop == null; i++) {
      Budget budget = new Budget(wishes.limits);
      Reviser reviser = new Reviser(wishes, orbits, canvases, dice.get(i), budget);
      Generated made = reviser.finish(wishes.isClassic() ? drafts.get(i) : null);
      if (made == null) {
        stop = budget.stop();
      } else {
        puzzles.add(made);
      }
    }
    return new Lot(puzzles, stop, System.nanoTime() - start);
  }

  /** Digs classic drafts in step, so that each round of questions is one batch for the solver. */
  private void digTogether(List<Draft> drafts) {
    PuzzleBatch questions = new PuzzleBatch(drafts.size() + 1);
    byte[] line = new byte[81];
    List<Draft> asking = new ArrayList<>(drafts);
    for (asking.removeIf(draft -> !draft.takeMore());
        !asking.isEmpty();
        asking.removeIf(draft -> !draft.takeMore())) {
      questions.clear();
      for (Draft draft : asking) {
        draft.spell(line);
        questions.addLine(line, 0);
      }
      solver.count(questions, 2, results);
      for (int i = 0; i < asking.size(); i++) {
        if (results.count(i) != 1 || results.stop(i) != Stop.FINISHED) {
          asking.get(i).putBack();
        }
      }
    }
  }
}
