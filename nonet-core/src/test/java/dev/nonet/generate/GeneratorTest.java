package dev.nonet.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.engine.Outcome;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import dev.nonet.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
  private static final Generator CLASSIC =
      Generator.create(1).withLimits(Limits.NONE.withWork(20_000));

  private static long solutions(Puzzle puzzle) {
    return puzzle.rules().isEmpty()
        ? Outcome.of(new SearchEngine(), puzzle, 2).run().solutions()
        : Solver.create().forEachSolution(puzzle, 2, solution -> {}).count();
  }

  /** Returns puzzles that the general engine has confirmed to be unique. */
  private static List<Puzzle> made(Generator generator, int count) {
    List<Generated> made = new ArrayList<>();
    assertThat(generator.generate(count, made::add)).isEqualTo(Stop.ENOUGH);
    assertThat(made)
        .hasSize(count)
        .allMatch(it -> Checker.isSolution(it.puzzle(), it.solution()))
        .allMatch(it -> solutions(it.puzzle()) == 1);
    return made.stream().map(Generated::puzzle).toList();
  }

  private static boolean isMinimal(Puzzle puzzle) {
    return IntStream.range(0, puzzle.layout().cellCount())
        .filter(cell -> puzzle.givens().value(cell) != 0)
        .allMatch(cell -> solutions(puzzle.withGivens(puzzle.givens().with(cell, 0))) > 1);
  }

  @Test
  void theSeedAloneDecidesThePuzzles() {
    List<Puzzle> many = made(CLASSIC, 400);
    assertThat(many).doesNotHaveDuplicates();
    assertThat(made(CLASSIC.withThreads(3), 400)).isEqualTo(many);
    assertThat(made(CLASSIC, 3)).isEqualTo(many.subList(0, 3));
    assertThat(made(Generator.create(2), 3)).doesNotContainAnyElementsOf(many);
    assertThat(many.subList(0, 20)).allMatch(GeneratorTest::isMinimal);
  }

  @Test
  void everyDigitStandsInEveryCellAboutEquallyOften() {
    int[] tally = new int[81 * 9];
    CLASSIC.generate(
        2700,
        made -> IntStream.range(0, 81).forEach(c -> tally[9 * c + made.solution().value(c) - 1]++));
    assertThat(IntStream.of(tally)).allMatch(times -> times > 225 && times < 375);
  }

  @Test
  void givensKeepEachSymmetry() {
    for (Symmetry symmetry : Symmetry.all()) {
      for (Puzzle puzzle : made(CLASSIC.withSymmetry(symmetry), 3)) {
        for (int cell = 0; cell < 81; cell++) {
          int row = cell / 9;
          int column = cell % 9;
          int partner =
              switch (symmetry.id()) {
                case "rotate180" -> 80 - cell;
                case "rotate90" -> column * 9 + 8 - row;
                case "mirror" -> row * 9 + 8 - column;
                case "diagonal" -> column * 9 + row;
                case "flip" -> (8 - row) * 9 + column;
                case "antidiagonal" -> 80 - (column * 9 + row);
                default -> cell;
              };
          assertThat(puzzle.givens().value(partner) == 0)
              .isEqualTo(puzzle.givens().value(cell) == 0);
        }
      }
    }
  }

  @Test
  void minimalMeansEverySingleGivenEvenWithSymmetry() {
    assertThat(made(CLASSIC.withSymmetry(Symmetry.ROTATE_180).withMinimal(true), 3))
        .allMatch(GeneratorTest::isMinimal);
  }

  @Test
  void puzzlesHaveTheLevelOrRatingAskedFor() {
    for (Level level : Level.all()) {
      assertThat(made(CLASSIC.withLevel(level), 2))
          .allMatch(puzzle -> Rater.create().rate(puzzle).level() == level);
    }
    assertThat(made(CLASSIC.withRatings(32, 32), 2))
        .allMatch(puzzle -> Rater.create().rate(puzzle).er() == 32);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 6, 7, 12})
  void easyIsEasyAtEverySize(int size) {
    assertThat(made(CLASSIC.withLayout(Layout.of(size)).withLevel(Level.EASY), 2))
        .allMatch(puzzle -> Rater.create().rate(puzzle).level() == Level.EASY);
  }

  @Test
  void theExplanationUsesTheTechnique() {
    Technique wing = Technique.byId("x-wing").orElseThrow();
    for (Puzzle puzzle : made(CLASSIC.withTechniques(List.of(wing)), 2)) {
      assertThat(Explainer.create().explain(Position.of(puzzle)).techniques()).containsKey(wing);
    }
  }

  @Test
  void cluesStayInTheirRange() {
    assertThat(made(CLASSIC.withClues(40, 42), 30).stream().map(it -> it.givens().filledCount()))
        .containsOnly(40, 41, 42);
    assertThat(made(CLASSIC.withClues(0, 21), 2)).allMatch(it -> it.givens().filledCount() <= 21);
  }

  @Test
  void inventsRegionsAndCages() {
    Generator small = CLASSIC.withLayout(Layout.of(6));
    assertThat(made(small.withVariants(List.of(Variant.JIGSAW)), 5))
        .allMatch(puzzle -> puzzle.layout().houses(House.Kind.REGION).size() == 6);
    for (Puzzle killer : made(small.withVariants(List.of(Variant.KILLER)), 5)) {
      assertThat(killer.givens().filledCount()).isZero();
      assertThat(killer.rules().stream().flatMapToInt(cage -> IntStream.of(cage.cells())))
          .hasSize(36)
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void smallGridRunsOutInsteadOfRepeating() {
    List<Puzzle> made = new ArrayList<>();
    Generator tiny =
        Generator.create(1).withLayout(Layout.of(2)).withLimits(Limits.NONE.withWork(200));
    assertThat(tiny.generate(100, it -> made.add(it.puzzle()))).isEqualTo(Stop.OUT_OF_WORK);
    assertThat(made).hasSize(8).doesNotHaveDuplicates();
  }

  @Test
  void whatIsKnownToBeImpossibleIsRefused() {
    for (Generator impossible :
        List.of(
            CLASSIC.withClues(0, 16),
            CLASSIC.withClues(81, 90),
            CLASSIC.withSymmetry(Symmetry.ROTATE_90).withClues(26, 27),
            CLASSIC.withRatings(125, 130),
            CLASSIC.withLevel(Level.EASY).withTechniques(Technique.named("fish")),
            CLASSIC.withLayout(Layout.of(4)).withLevel(Level.HARD),
            CLASSIC.withLayout(Layout.of(3).withDiagonals()))) {
      assertThatIllegalArgumentException().isThrownBy(() -> impossible.generate(1, made -> {}));
    }
  }
}
