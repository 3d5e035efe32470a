package dev.nonet.engine.hybrid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.MixedPuzzles;
import dev.nonet.engine.Outcome;
import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SearchRun;
import dev.nonet.engine.learning.BeliefPropagation;
import dev.nonet.engine.learning.BranchResult;
import dev.nonet.engine.learning.CdclSolver;
import dev.nonet.engine.learning.ExactCover;
import dev.nonet.engine.propagation.MatchingFilter;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.Shape;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Each method that settles a branch, on its own, since the search would hide some of its faults.
 */
class BranchSolversTest {
  private static SearchRun unlimited() {
    return new SearchRun(Shape.of(9, 9), new SearchBudget(Limits.NONE), 1, 0, grid -> {});
  }

  private static Grid solutionOf(Model model, BranchResult answer) {
    return Grid.of(model.values().firstValues(Objects.requireNonNull(answer.solution())));
  }

  @Property(seed = "1", tries = 100)
  void cdclAgreesWithSearchThoughItIsPausedAndForgetsOften(@ForAll long seed) {
    Puzzle puzzle = StallingPuzzles.next(new Random(seed));
    Model model = Model.of(puzzle);
    long[] candidates = model.allowedByClues();
    BranchResult answer = BranchResult.NO_SOLUTION;
    if (MatchingFilter.narrow(model, candidates)) {
      CdclSolver learner = new CdclSolver(new ExactCover(model, candidates), unlimited(), 1000);
      do {
        answer = learner.solve(100);
      } while (!answer.isDecided());
    }
    if (Outcome.of(new SearchEngine(), puzzle, 1).grids().isEmpty()) {
      assertThat(answer).isSameAs(BranchResult.NO_SOLUTION);
    } else {
      assertThat(Checker.checkSolution(puzzle, solutionOf(model, answer))).isEmpty();
    }
  }

  @Property(seed = "2", tries = 10)
  void beliefsSolveWhereSearchStalls(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.solvable(Layout.of(25), 260, new Random(seed));
    Model model = Model.of(puzzle);
    long[] candidates = model.allowedByClues();
    assertThat(MatchingFilter.narrow(model, candidates)).isTrue();
    BranchResult answer =
        new BeliefPropagation(new ExactCover(model, candidates), unlimited()).solve(100_000);
    assertThat(Checker.checkSolution(puzzle, solutionOf(model, answer))).isEmpty();
  }

  @Property(seed = "3", tries = 200)
  void matchingLosesNoSolution(@ForAll long seed) {
    Puzzle puzzle = MixedPuzzles.small(new Random(seed));
    List<Grid> solutions = Outcome.of(new SearchEngine(), puzzle, Long.MAX_VALUE).grids();
    Model model = Model.of(puzzle);
    long[] candidates = model.allowedByClues();
    if (!MatchingFilter.narrow(model, candidates)) {
      assertThat(solutions).isEmpty();
    }
    long[] used = candidates.clone();
    for (Grid solution : solutions) {
      for (int cell = 0; cell < used.length; cell++) {
        used[cell] |= model.values().mask(solution.value(cell));
      }
    }
    assertThat(used).isEqualTo(candidates);
  }
}
