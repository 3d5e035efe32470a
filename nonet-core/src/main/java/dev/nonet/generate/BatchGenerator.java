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
import dev.nonet.solve.Verdict;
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
    List<ClueSet> sets = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      randoms.add(new SeededRandom(seed, first + i));
      if (settings.takesAnyClassicGrid() && settings.pattern == null) {
        SolvedLayout solved = solutions.classic(randoms.get(i));
        sets.add(new ClueSet(solved, orbits, settings, GeneratorSettings.NO_BOUND, randoms.get(i)));
      }
    }
    digTogether(sets);
    List<Generated> puzzles = new ArrayList<>();
    Stop stop = null;
    for (int i = 0; i < size && stop == null; i++) {
      SearchBudget budget = new SearchBudget(settings.limits);
      HillClimber climber = new HillClimber(settings, orbits, solutions, randoms.get(i), budget);
      Generated made = climber.finish(sets.isEmpty() ? null : sets.get(i), first + i);
      if (made == null) {
        stop = budget.stop();
      } else if (settings.ratesAll && made.rating().isEmpty()) {
        Rating rating = Rater.create().withLimits(settings.limits).rate(made.puzzle());
        if (rating.stop().isCutShort()) {
          stop = rating.stop();
        } else {
          puzzles.add(made.withRating(rating));
        }
      } else {
        puzzles.add(made);
      }
    }
    return new Batch(puzzles, stop, System.nanoTime() - start);
  }

  /** Digs classic grids in step, so that each round of uniqueness checks is one batch. */
  private void digTogether(List<ClueSet> sets) {
    PuzzleBatch checks = new PuzzleBatch(sets.size() + 1);
    for (List<ClueSet> left = takeMore(sets, checks);
        !left.isEmpty();
        left = takeMore(left, checks)) {
      solver.count(checks, 2, results);
      putBackNeededClues(left);
    }
  }

  /** Returns the sets that had another clue to try, and fills the batch with their puzzles. */
  private static List<ClueSet> takeMore(List<ClueSet> sets, PuzzleBatch checks) {
    List<ClueSet> changed = new ArrayList<>(sets.size());
    List<byte[]> givens = new ArrayList<>(sets.size());
    for (ClueSet clues : sets) {
      if (clues.takeMore(/* isCheckCheap= */ true)) {
        changed.add(clues);
        givens.add(clues.givens);
      }
    }
    checks.clear();
    PackedPuzzles.of(checks).addAll(givens);
    return changed;
  }

  private void putBackNeededClues(List<ClueSet> checked) {
    for (int i = 0; i < checked.size(); i++) {
      if (results.verdict(i) != Verdict.UNIQUE) {
        checked.get(i).putBack();
      }
    }
  }
}
