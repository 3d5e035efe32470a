package dev.nonet.engine.hybrid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.Outcome;
import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SearchRun;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.Stop;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HybridEngineTest {
  @Property(seed = "1", tries = 100)
  void handingOverAtEveryDeadEndNeitherLosesNorRepeatsASolution(@ForAll long seed) {
    Puzzle puzzle = StallingPuzzles.next(new Random(seed));
    List<Grid> expected = Outcome.of(new SearchEngine(), puzzle, Long.MAX_VALUE).grids();
    Outcome outcome = Outcome.of(new HybridEngine(1), puzzle, Long.MAX_VALUE);
    assertThat(outcome.run().stop()).isEqualTo(Stop.FINISHED);
    assertThat(outcome.grids()).hasSameSizeAs(expected);
    assertThat(new HashSet<>(outcome.grids())).isEqualTo(new HashSet<>(expected));
  }

  @Test
  void countsTheLatinSquaresOfOrderFive() {
    SearchRun run =
        new SearchRun(Shape.of(5, 5), new SearchBudget(Limits.NONE), Long.MAX_VALUE, 0, grid -> {});
    new HybridEngine(1).search(Puzzle.of(Grid.empty(5)), run);
    assertThat(run.solutions()).isEqualTo(161_280);
  }

  @ParameterizedTest
  @CsvSource({"16,0,true", "23,0,true", "25,0,true", "25,45,false", "36,40,false", "64,0,false"})
  void findsTwoSolutionsOfALargeGrid(int size, int percentGiven, boolean diagonals) {
    Layout layout = Layout.of(size);
    Puzzle puzzle =
        RandomPuzzles.solvable(layout, size * size * percentGiven / 100, new Random(size))
            .withLayout(diagonals ? layout.withDiagonals() : layout);
    assertThat(Outcome.of(new HybridEngine(), puzzle, 2).grids())
        .hasSize(2)
        .doesNotHaveDuplicates()
        .allMatch(grid -> Checker.isSolution(puzzle, grid));
  }

  @Test
  void theOrderOfSolutionsIsAlwaysTheSame() {
    Puzzle puzzle = RandomPuzzles.solvable(Layout.of(25), 250, new Random(3));
    HybridEngine engine = new HybridEngine();
    assertThat(Outcome.of(engine, puzzle, 20).grids())
        .hasSize(20)
        .isEqualTo(Outcome.of(engine, puzzle, 20).grids());
  }

  @Test
  void refutesTwentyCellsThatShareNineteenValues() {
    Candidates crowded = Candidates.of(25, (cell, value) -> cell >= 20 || value < 20);
    assertRefutedThoughSearchStalls(Puzzle.of(Grid.empty(25)).withCandidates(crowded));
  }

  @Test
  void refutesASparseGrid() {
    String givens =
        "...............5.79...7.......................1................7............4..7.";
    Grid grid = Grid.of(givens.chars().map(c -> c == '.' ? 0 : c - '0').toArray());
    assertRefutedThoughSearchStalls(Puzzle.of(Layout.CLASSIC.withDiagonals(), grid));
  }

  private static void assertRefutedThoughSearchStalls(Puzzle puzzle) {
    Limits limits = Limits.NONE.withWork(5000);
    assertThat(Outcome.of(new SearchEngine(), puzzle, 1, limits).run().stop())
        .isEqualTo(Stop.OUT_OF_WORK);
    assertThat(Outcome.of(new HybridEngine(), puzzle, 1, limits).run().stop())
        .isEqualTo(Stop.FINISHED);
  }
}
