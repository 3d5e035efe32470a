package dev.nonet.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.Outcome;
import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.ClassicPuzzles;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ClassicSearchTest {
  private static Result byBands(Puzzle puzzle, Goal goal) {
    return ClassicSearch.run(puzzle, goal, Limits.NONE, new SearchBudget(Limits.NONE));
  }

  /** Counts of thousands come in large part from recollected states. */
  @Property(tries = 12, seed = "7")
  void largeCountsAgreeWithTheGeneralEngine(@ForAll long seed) {
    Random random = new Random(seed);
    Grid givens =
        byBands(Puzzle.of(Grid.empty(9).with(random.nextInt(81), 5)), Goal.FIRST)
            .solution()
            .orElseThrow();
    while (byBands(Puzzle.of(givens), Goal.counting(3000)).count() < 3000) {
      givens = givens.with(random.nextInt(81), 0);
    }
    long count = Outcome.of(new SearchEngine(), Puzzle.of(givens), 30_000).run().solutions();
    assertThat(byBands(Puzzle.of(givens), Goal.counting(30_000)).count()).isEqualTo(count);
    Solver limited = Solver.create().withLimits(Limits.NONE.withWork(1_000_000));
    assertThat(limited.count(Puzzle.of(givens), 30_000).count()).isEqualTo(count);
  }

  @Property(tries = 10, seed = "6")
  void bandSearchAgreesWithTheGeneralEngine(@ForAll long seed) {
    for (Puzzle puzzle : ClassicPuzzles.mixed(100, new Random(seed))) {
      long count = Outcome.of(new SearchEngine(), puzzle, 300).run().solutions();
      assertThat(byBands(puzzle, Goal.counting(300)).count()).as("%s", puzzle).isEqualTo(count);
      Result proof = byBands(puzzle, Goal.PROOF);
      assertThat(proof.solution().filter(grid -> Checker.isSolution(puzzle, grid)).isPresent())
          .isEqualTo(count > 0);
      assertThat(
              proof.secondSolution().filter(grid -> Checker.isSolution(puzzle, grid)).isPresent())
          .isEqualTo(count > 1);
    }
  }
}
