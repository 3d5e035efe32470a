package dev.nonet.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.ClassicPuzzles;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.puzzle.Violation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SolverTest {
  private static final Puzzle EMPTY = Puzzle.of(Grid.empty(9));
  private static final Puzzle UNIQUE = ClassicPuzzles.unique(new Random(1));
  private final Solver solver = Solver.create();

  @Test
  void provesUniquenessOnlyWhenAskedTo() {
    Result proved = solver.solve(UNIQUE);
    assertThat(proved.verdict()).isEqualTo(Verdict.UNIQUE);
    assertThat(Checker.isSolution(UNIQUE, proved.solution().orElseThrow())).isTrue();
    assertThat(proved.secondSolution()).isEmpty();

    Result first = solver.solveFirst(UNIQUE);
    assertThat(first.verdict()).isEqualTo(Verdict.SOLVABLE);
    assertThat(first.stop()).isEqualTo(Stop.ENOUGH);
    assertThat(first.solution()).isEqualTo(proved.solution());
  }

  @Test
  void showsTwoSolutionsOfAnAmbiguousPuzzle() {
    Result result = solver.solve(EMPTY);
    assertThat(result.verdict()).isEqualTo(Verdict.SEVERAL);
    assertThat(List.of(result.solution().orElseThrow(), result.secondSolution().orElseThrow()))
        .doesNotHaveDuplicates()
        .allMatch(grid -> Checker.isSolution(EMPTY, grid));
  }

  @Test
  void everyStrategyNamesClashingGivens() {
    Puzzle clashing = EMPTY.withGivens(Grid.empty(9).with(73, 9).with(79, 9));
    for (Strategy strategy : Strategy.all()) {
      Result result = solver.withStrategy(strategy).solve(clashing);
      assertThat(result.verdict()).isEqualTo(Verdict.NONE);
      assertThat(result.clash().map(Violation::message))
          .contains("9 is given twice in row 9: r9c2 and r9c8");
    }
  }

  @Test
  void countsUpToTheLimit() {
    Puzzle small = Puzzle.of(Grid.empty(4));
    assertThat(solver.count(small, 1000)).returns(288L, Result::count);
    assertThat(solver.count(small, 1000).stop()).isEqualTo(Stop.FINISHED);
    assertThat(solver.count(small, 288).stop()).isEqualTo(Stop.ENOUGH);
    assertThat(solver.count(EMPTY, 1000).count()).isEqualTo(1000);
    assertThatIllegalArgumentException().isThrownBy(() -> solver.count(small, 0));
  }

  @Test
  void handsOutEachSolutionOnce() {
    Puzzle diagonal = Puzzle.of(Layout.of(4).withDiagonals(), Grid.empty(4));
    List<Grid> grids = new ArrayList<>();
    assertThat(solver.forEachSolution(diagonal, 100, grids::add).count()).isEqualTo(48);
    assertThat(grids).hasSize(48).doesNotHaveDuplicates();
  }

  @Test
  void strategyThatDoesNotGuessShowsWhereItIsStuck() {
    Result result = solver.withStrategy(Strategy.SINGLES).solve(EMPTY);
    assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(result.stop()).isEqualTo(Stop.STUCK);
    assertThat(result.remainingCandidates().orElseThrow().values(0)).hasSize(9);
  }

  @Test
  void eachLimitEndsAnEndlessCount() {
    assertThat(countAll(Limits.NONE.withWork(1000))).isEqualTo(Stop.OUT_OF_WORK);
    assertThat(countAll(Limits.NONE.withTime(Duration.ofMillis(20)))).isEqualTo(Stop.OUT_OF_TIME);
    int[] polls = {0};
    assertThat(countAll(Limits.NONE.withCancellation(() -> polls[0]++ > 9)))
        .isEqualTo(Stop.CANCELLED);
    Thread.currentThread().interrupt();
    assertThat(countAll(Limits.NONE)).isEqualTo(Stop.CANCELLED);
    assertThat(Thread.interrupted()).isTrue();
  }

  private Stop countAll(Limits limits) {
    return solver.withLimits(limits).count(EMPTY, Long.MAX_VALUE).stop();
  }

  @Test
  void strategiesAreFoundByTheirIds() {
    assertThat(Strategy.all()).allMatch(known -> Strategy.byId(known.id()).orElseThrow() == known);
    assertThat(Strategy.byId("luck")).isEmpty();
  }
}
