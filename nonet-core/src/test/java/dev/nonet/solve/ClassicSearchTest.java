package dev.nonet.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.Budget;
import dev.nonet.engine.Outcome;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.ClassicPuzzles;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ClassicSearchTest {
  private static Result byBands(Puzzle puzzle, Goal goal) {
    return new ClassicSearch(puzzle, goal, new Budget(Limits.NONE)).runWithoutLanes();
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
