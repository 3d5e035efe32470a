package dev.nonet.rate.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.nonet.engine.SearchBudget;
import dev.nonet.format.Puzzles;
import dev.nonet.generate.Generator;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Technique;
import dev.nonet.logic.board.Board;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.scale.PathRating;
import dev.nonet.rate.scale.ScaleSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class WorkloadTest {
  private static Workload workload(Puzzle puzzle) {
    SearchBudget budget = new SearchBudget(Limits.NONE);
    PathRating path = new PathRating();
    ScaleSolver.solve(Board.of(Position.of(puzzle), true), Integer.MAX_VALUE, budget, path);
    return Objects.requireNonNull(Workload.of(puzzle, path, budget));
  }

  @Test
  void aSingleCountsOnceForEachHouseInWhichItShows() {
    // Each open cell is a hidden single in its row, its column and its box.
    assertThat(workload(Puzzles.parse("..34341221434321")).terms())
        .containsExactly(new double[] {2, 0, 2 / 6.5 + 1 / 3.5, 0}, within(1e-9));
  }

  @Test
  void aFullGridAsksNothing() {
    assertThat(workload(Puzzles.parse("1234341221434321")).terms()).containsOnly(0);
  }

  @Test
  void stepsCountJustWhereSinglesDoNotSuffice() {
    List<Puzzle> puzzles = new ArrayList<>();
    Generator.create(1).generate(30, made -> puzzles.add(made.puzzle()));
    Explainer singles = Explainer.create().withTechniques(Technique.named("singles"));
    List<Boolean> needsMore =
        puzzles.stream().map(it -> !singles.explain(Position.of(it)).isSolved()).toList();
    assertThat(needsMore).contains(true, false);
    assertThat(puzzles).map(it -> workload(it).steps() > 0).isEqualTo(needsMore);
  }
}
