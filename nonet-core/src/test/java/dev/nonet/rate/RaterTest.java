package dev.nonet.rate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.nonet.engine.SearchBudget;
import dev.nonet.format.Puzzles;
import dev.nonet.logic.ProperPuzzles;
import dev.nonet.logic.Technique;
import dev.nonet.logic.board.Board;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.scale.PathRating;
import dev.nonet.rate.scale.ScaleSolver;
import dev.nonet.solve.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class RaterTest {
  private static final Rater RATER = Rater.create();
  private static final Puzzle CHAINED =
      Puzzles.parse(
          "6...312....5.....8..92.563....5.28...........7..4....9..6..9....2.3....1.94.7.5..");

  /** The expected ratings are the output of Sudoku Explainer's command {@code serate}. */
  @ParameterizedTest(name = "{1}")
  @CsvFileSource(resources = "ratings.tsv", delimiter = '\t', numLinesToSkip = 1)
  void agreesWithSudokuExplainer(String puzzle, String rating) {
    assertThat(RATER.rate(Puzzles.parse(puzzle))).hasToString(rating);
  }

  @Test
  void tellsLevelCluesAndTechniques() {
    Rating rating = RATER.rate(CHAINED);
    assertThat(rating.level()).isEqualTo(Level.EXPERT);
    assertThat(rating.clueCount()).isEqualTo(CHAINED.givens().filledCount());
    assertThat(rating.techniques().keySet())
        .map(Technique::id)
        .startsWith("full-house")
        .endsWith("discontinuous-nice-loop");
  }

  @Test
  void stopsAboveTheCeiling() {
    int er = RATER.rate(CHAINED).er();
    assertThat(RATER.withCeiling(er).rate(CHAINED).er()).isEqualTo(er);
    assertThat(RATER.withCeiling(er - 1).rate(CHAINED))
        .matches(rating -> rating.isAboveCeiling() && !rating.isRated());
  }

  @Test
  void ratesOnlyUniquePuzzles() {
    Rating several = RATER.rate(Puzzle.of(Grid.empty(9)));
    assertThat(several.solverResult().verdict()).isEqualTo(Verdict.SEVERAL);
    assertThat(several.isRated() || several.isAboveCeiling()).isFalse();
    assertThatIllegalStateException().isThrownBy(several::er);
    assertThat(RATER.rate(Puzzles.parse("11" + ".".repeat(79))).isRated()).isFalse();
  }

  @Test
  void aLimitGivesNoRatingRatherThanAWrongOne() {
    String full = RATER.rate(CHAINED).toString();
    Set<String> outcomes = new HashSet<>();
    for (long work = 1; work < 1_000_000; work *= 2) {
      Rating rating = RATER.withLimits(Limits.NONE.withWork(work)).rate(CHAINED);
      outcomes.add(rating.isRated() ? rating.toString() : rating.stop().id());
    }
    assertThat(outcomes).containsExactlyInAnyOrder(full, "out-of-work");
  }

  @ParameterizedTest
  @CsvSource({
    "0,easy",
    "14,easy",
    "15,medium",
    "24,medium",
    "25,hard",
    "49,hard",
    "50,expert",
    "79,expert",
    "80,extreme",
    "119,extreme"
  })
  void levelsHaveTheirBounds(int tenths, String id) {
    assertThat(Level.byId(id)).contains(Level.of(tenths));
  }

  @Property(seed = "8", tries = 2)
  void theScaleReachesTheSolutionInEveryLayout(@ForAll long seed) {
    Random random = new Random(seed);
    for (Layout layout : ProperPuzzles.LAYOUTS) {
      Puzzle puzzle = ProperPuzzles.minimal(layout, random);
      Board board = Board.of(Position.of(puzzle), true);
      PathRating path = new PathRating();
      assertThat(ScaleSolver.solve(board, Integer.MAX_VALUE, new SearchBudget(Limits.NONE), path))
          .isEqualTo(Stop.FINISHED);
      assertThat(Checker.isSolution(puzzle, board.toPosition().filled())).isTrue();
      assertThat(List.of(path.ed(), path.ep(), path.er())).isSorted();
    }
  }
}
