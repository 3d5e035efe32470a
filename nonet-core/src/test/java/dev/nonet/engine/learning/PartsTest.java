package dev.nonet.engine.learning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.Budget;
import dev.nonet.engine.Houses;
import dev.nonet.engine.Masks;
import dev.nonet.engine.MixedPuzzles;
import dev.nonet.engine.Outcome;
import dev.nonet.engine.Run;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Each method that settles a branch, on its own, since the search would hide some of its faults.
 */
class PartsTest {
  private static Run unlimited() {
    return new Run(new Budget(Limits.NONE), 1, 0, grid -> {});
  }

  private static Grid solutionOf(Answer answer) {
    return Grid.of(Objects.requireNonNull(answer.solution()));
  }

  @Property(seed = "1", tries = 100)
  void theLearnerAgreesWithSearchThoughItIsPausedAndForgetsOften(@ForAll long seed) {
    Puzzle puzzle = KnottyPuzzles.next(new Random(seed));
    Houses houses = new Houses(puzzle.layout());
    long[] candidates = Masks.allowedBy(puzzle);
    Answer answer = Answer.NO_SOLUTION;
    if (Pigeonholes.narrow(houses, candidates)) {
      Learner learner = new Learner(new Choices(houses, candidates), unlimited(), 1000);
      do {
        answer = learner.solve(100);
      } while (!answer.isDecided());
    }
    if (Outcome.of(new SearchEngine(), puzzle, 1).grids().isEmpty()) {
      assertThat(answer).isSameAs(Answer.NO_SOLUTION);
    } else {
      assertThat(Checker.checkSolution(puzzle, solutionOf(answer))).isEmpty();
    }
  }

  @Property(seed = "2", tries = 10)
  void beliefsSolveWhereSearchStalls(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.solvable(Layout.of(25), 260, new Random(seed));
    Houses houses = new Houses(puzzle.layout());
    long[] candidates = Masks.allowedBy(puzzle);
    assertThat(Pigeonholes.narrow(houses, candidates)).isTrue();
    Answer answer = new Beliefs(new Choices(houses, candidates), unlimited()).solve(100_000);
    assertThat(Checker.checkSolution(puzzle, solutionOf(answer))).isEmpty();
  }

  @Property(seed = "3", tries = 200)
  void pigeonholesLoseNoSolution(@ForAll long seed) {
    Puzzle puzzle = MixedPuzzles.small(new Random(seed));
    List<Grid> solutions = Outcome.of(new SearchEngine(), puzzle, Long.MAX_VALUE).grids();
    long[] candidates = Masks.allowedBy(puzzle);
    if (!Pigeonholes.narrow(new Houses(puzzle.layout()), candidates)) {
      assertThat(solutions).isEmpty();
    }
    long[] used = candidates.clone();
    for (Grid solution : solutions) {
      for (int cell = 0; cell < used.length; cell++) {
        used[cell] |= Masks.of(solution.value(cell));
      }
    }
    assertThat(used).isEqualTo(candidates);
  }

  @Property(seed = "4", tries = 500)
  void aMatchingKeepsExactlyWhatSomePermutationUses(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 1 + random.nextInt(7);
    long[] masks = random.longs(size, 0, 1L << size).toArray();
    long[] used = new long[size];
    boolean possible = markPermutations(masks, 0, 0, used);
    assertThat(new Matching(size).narrow(masks)).isEqualTo(possible);
    if (possible) {
      assertThat(masks).isEqualTo(used);
    }
  }

  private static boolean markPermutations(long[] masks, int taker, long taken, long[] used) {
    if (taker == masks.length) {
      return true;
    }
    boolean any = false;
    for (long rest = masks[taker] & ~taken; rest != 0; rest &= rest - 1) {
      long item = Long.lowestOneBit(rest);
      if (markPermutations(masks, taker + 1, taken | item, used)) {
        used[taker] |= item;
        any = true;
      }
    }
    return any;
  }
}
