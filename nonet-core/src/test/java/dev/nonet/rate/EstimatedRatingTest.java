package dev.nonet.rate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.SearchBudget;
import dev.nonet.format.Puzzles;
import dev.nonet.generate.Generated;
import dev.nonet.generate.Generator;
import dev.nonet.generate.Variant;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.ProperPuzzles;
import dev.nonet.logic.Step;
import dev.nonet.logic.board.Board;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.scale.ScaleSolver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ratings of puzzles with rules, and of other shapes. {@code -Drounds=50} draws more shapes. */
class EstimatedRatingTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 2);
  private static final Rater RATER = Rater.create();

  private static List<Generated> killers(Level level, int count) {
    List<Generated> made = new ArrayList<>();
    Generator.create(1)
        .withLayout(Layout.of(6))
        .withVariants(List.of(Variant.KILLER))
        .withLevel(level)
        .generate(count, made::add);
    return made;
  }

  @ParameterizedTest
  @ValueSource(strings = {"medium", "hard"})
  void aKillerHasItsGeneratedLevelAndTheRatingOfItsHardestStep(String id) {
    Level level = Level.byId(id).orElseThrow();
    assertThat(killers(level, 3))
        .hasSize(3)
        .allSatisfy(
            made -> {
              Rating rating = RATER.rate(made.puzzle());
              assertThat(rating.isEstimated()).isTrue();
              assertThat(rating.level()).isEqualTo(level);
              assertThat(made.rating().orElseThrow()).hasToString(rating.toString());
              Explanation path = Explainer.create().explain(Position.of(made.puzzle()));
              assertThat(path.steps().stream().mapToInt(Step::rating).max()).hasValue(rating.er());
              assertThat(rating.techniques()).containsExactlyEntriesOf(path.techniques());
            });
  }

  @Test
  void plainReadingsOfTheRulesAreEasy() {
    // The 1s and 2s of the first two columns could change places, but for the rule.
    Puzzle open = Puzzles.parse("..343412..434321");
    for (String rule : List.of("odd r1c1", "thermo r1c1 r1c2", "cage 4 r1c1 r2c1")) {
      Rating rating = RATER.rate(open.withRule(Rule.parse(4, rule)));
      assertThat(rating.er()).as(rule).isEqualTo(14);
      assertThat(rating.level()).isEqualTo(Level.EASY);
    }
    assertThat(killers(Level.EASY, 3)).allMatch(it -> RATER.rate(it.puzzle()).er() == 14);
  }

  @Test
  void aCeilingOrALimitGivesALowerBound() {
    Puzzle killer = killers(Level.HARD, 1).get(0).puzzle();
    int er = RATER.rate(killer).er();
    assertThat(RATER.withCeiling(er).rate(killer).er()).isEqualTo(er);
    Rating above = RATER.withCeiling(er - 1).rate(killer);
    assertThat(above.isAboveCeiling()).isTrue();
    assertThat(above.erAtLeast()).isEqualTo(er);
    List<Integer> bounds = new ArrayList<>();
    for (long work = 1; work < 100_000; work *= 2) {
      Rating rating = RATER.withLimits(Limits.NONE.withWork(work)).rate(killer);
      if (!rating.isRated()) {
        assertThat(rating.stop()).isEqualTo(Stop.OUT_OF_WORK);
        bounds.add(rating.erAtLeast());
      }
    }
    assertThat(bounds).startsWith(0).allMatch(bound -> bound <= er).anyMatch(bound -> bound > 0);
  }

  @Test
  void aVariantWithSeveralSolutionsHasNoBound() {
    Rating rating = RATER.rate(Puzzles.parse(".".repeat(81) + "; cage 3 r1c1 r1c2"));
    assertThat(rating.solverResult().verdict()).isEqualTo(Verdict.SEVERAL);
    assertThat(rating.erAtLeast()).isZero();
  }

  static Stream<Layout> shapes() {
    return Stream.concat(
        RandomPuzzles.irregularLayouts().stream(),
        Stream.of(
            Layout.of(Shape.of(6, 9)),
            Layout.of(Shape.of(8, 9)),
            Layout.of(Shape.of(9, 9).withValues(0, 8)),
            Layout.of(Shape.of(6, 6).withValues(1, 9))));
  }

  /** Sukakus need harder steps than givens do, where houses are short. */
  @Tag("heavy")
  @ParameterizedTest
  @MethodSource("shapes")
  void theScaleReachesTheSolutionInEveryShape(Layout layout) {
    for (int round = 0; round < ROUNDS; round++) {
      Random random = new Random(round);
      Puzzle puzzle =
          round % 2 == 0 || layout.cellCount() > 54
              ? ProperPuzzles.minimal(layout, random)
              : ProperPuzzles.sukaku(layout, random);
      Board board = Board.of(Position.of(puzzle), true);
      ScaleSolver.solve(board, Integer.MAX_VALUE, new SearchBudget(Limits.NONE), step -> {});
      assertThat(Checker.isSolution(puzzle, board.toPosition().filled())).as("%s", puzzle).isTrue();
      assertThat(RATER.rate(puzzle)).matches(rating -> rating.isRated() && rating.isEstimated());
    }
  }
}
