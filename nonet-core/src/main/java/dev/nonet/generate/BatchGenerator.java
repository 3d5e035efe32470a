package dev.nonet.generate;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SeededRandom;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Stop;
import dev.nonet.puzzle.packed.PackedPuzzles;
import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.ResultBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes batches of numbered puzzles. Each has its own seed, so the size of a batch changes nothing.
 */
final class BatchGenerator {
  /** Puzzles in order and, if the next could not be made, why. */
  record Batch(List<Generated> puzzles, @Nullable Stop stop, long nanos) {}

  private final GeneratorSettings settings;
  private final long seed;
  private final int[][] orbits;
  private final SolutionFactory solutions;
  private final BatchSolver solver = BatchSolver.create();
  private final ResultBatch results = new ResultBatch();

  BatchGenerator(GeneratorSettings settings) {
    this.settings = settings;
    this.seed = settings.ownSeed();
    Puzzle draft = settings.draft;
    // The givens of a draft stay, and with them their images.
    this.orbits =
        Stream.of(settings.symmetry.orbits(settings.layout.shape()))
            .filter(
                it -> draft == null || IntStream.of(it).allMatch(c -> draft.givens().value(c) == 0))
            .toArray(int[][]::new);
    this.solutions = new SolutionFactory(settings);
  }

  Batch make(long first, int size) {
    long start = System.nanoTime();
    List<SeededRandom> randoms = new ArrayList<>();
    List<ClueSet> drafts = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      randoms.add(new SeededRandom(seed, first + i));
      if (settings.takesAnyClassicGrid() && settings.pattern == null) {
        SolvedLayout solved = solutions.classic(randoms.get(i));
        drafts.add(
            new ClueSet(solved, orbits, settings, GeneratorSettings.NO_BOUND, randoms.get(i)));
      }
    }
    digTogether(drafts);
    List<Generated> puzzles = new ArrayList<>();
    Stop stop = null;
    for (int i = 0; i < size && stop == null; i++) {
      SearchBudget budget = new SearchBudget(settings.limits);
      HillClimber climber = new HillClimber(settings, orbits, solutions, randoms.get(i), budget);
      Generated made = climber.finish(drafts.isEmpty() ? null : drafts.get(i), first + i);
      if (made == null) {
        stop = budget.stop();
      } else if (settings.ratesAll && made.rating().isEmpty()) {
        Rating rating = Rater.create().withLimits(settings.limits).rate(made.puzzle());
        if (rating.stop().isCutShort()) {
          stop = rating.stop();
        } else {
          puzzles.add(
              new Generated(made.puzzle(), made.solution(), rating, made.drill().orElse(null)));
        }
      } else {
        puzzles.add(made);
      }
    }
    return new Batch(puzzles, stop, System.nanoTime() - start);
  }

  /** Digs classic drafts in step, so that each round of questions is one batch for the solver. */
  private void digTogether(List<ClueSet> drafts) {
    PuzzleBatch questions = new PuzzleBatch(drafts.size() + 1);
    for (List<ClueSet> asking = ask(drafts, questions);
        !asking.isEmpty();
        asking = ask(asking, questions)) {
      solver.count(questions, 2, results);
      putBackNeededClues(asking);
    }
  }

  /** Returns the drafts that have another clue to try, and fills the batch with what is left. */
  private static List<ClueSet> ask(List<ClueSet> drafts, PuzzleBatch questions) {
    List<ClueSet> asking = new ArrayList<>(drafts.size());
    List<byte[]> clues = new ArrayList<>(drafts.size());
    for (ClueSet draft : drafts) {
      if (draft.takeMore(/* isApprovalCheap= */ true)) {
        asking.add(draft);
        clues.add(draft.clues);
      }
    }
    questions.clear();
    PackedPuzzles.of(questions).addAll(clues);
    return asking;
  }

  private void putBackNeededClues(List<ClueSet> asked) {
    for (int i = 0; i < asked.size(); i++) {
      if (results.count(i) != 1 || results.stop(i) != Stop.FINISHED) {
        asked.get(i).putBack();
      }
    }
  }
}
