package dev.nonet.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.engine.Outcome;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.format.Puzzles;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import dev.nonet.solve.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
  static final Generator CLASSIC = Generator.create(1).withLimits(Limits.NONE.withWork(20_000));

  static long solutions(Puzzle puzzle) {
    return puzzle.rules().isEmpty()
        ? Outcome.of(new SearchEngine(), puzzle, 2).run().solutions()
        : Solver.create().forEachSolution(puzzle, 2, solution -> {}).count();
  }

  /** Returns puzzles that the general engine has confirmed to be unique. */
  static List<Puzzle> made(Generator generator, int count) {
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

  @ParameterizedTest
  @CsvSource({"4, 7", "6, 16", "9, 34", "12, 61"})
  void easyPuzzlesHaveManyGivensAndNoEmptyHouse(int size, int fewest) {
    for (Puzzle easy : made(CLASSIC.withLayout(Layout.of(size)).withLevel(Level.EASY), 40)) {
      assertThat(easy.givens().filledCount()).isGreaterThanOrEqualTo(fewest);
      assertThat(easy.layout().houses())
          .allMatch(it -> IntStream.of(it.cells()).anyMatch(c -> easy.givens().value(c) != 0));
    }
  }

  @Test
  void cluesThatAreAskedForOverrideThoseOfEasy() {
    assertThat(made(CLASSIC.withLevel(Level.EASY).withClues(0, 30), 5))
        .allMatch(puzzle -> puzzle.givens().filledCount() <= 30);
  }

  @Test
  void mediumAndHardAreSpreadOverTheirRatings() {
    assertThat(ratings(Level.MEDIUM).filter(er -> er == 15).count()).isBetween(20L, 60L);
    assertThat(ratings(Level.HARD).filter(er -> er > 40).count()).isBetween(10L, 45L);
  }

  private static IntStream ratings(Level level) {
    return made(CLASSIC.withLevel(level), 150).stream()
        .mapToInt(puzzle -> Rater.create().rate(puzzle).er());
  }

  @Test
  void puzzlesTakeTheMinutesAskedFor() {
    for (double fewest : new double[] {2.5, 11}) {
      for (Puzzle puzzle : made(CLASSIC.withMinutes(fewest, fewest + 1), 3)) {
        assertThat(Rater.create().withMinutes().rate(puzzle).minutes().orElseThrow())
            .isBetween(fewest - 0.05, fewest + 1.05);
      }
    }
  }

  /** More givens never make a single harder to find, so the minimal puzzles decide. */
  @Test
  void every4x4IsEasy() {
    // Each of the 288 grids is equivalent to one of these, and the symmetries keep the boxes.
    for (String grid : List.of("1234341221434321", "1234341223414123")) {
      Puzzle full = Puzzles.parse(grid);
      boolean[] isUnique = new boolean[1 << 16];
      for (int given = 0; given < isUnique.length; given++) {
        int cells = given;
        isUnique[given] = IntStream.range(0, 16).anyMatch(c -> isUnique[cells & ~(1 << c)]);
        if (!isUnique[given]) {
          int[] values = full.givens().values();
          Arrays.setAll(values, cell -> (cells >> cell & 1) * values[cell]);
          Rating rating = Rater.create().rate(Puzzle.of(Grid.of(values)));
          isUnique[given] = rating.isRated();
          assertThat(rating.erAtLeast()).isLessThanOrEqualTo(12);
        }
      }
      assertThat(isUnique[isUnique.length - 2]).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"x-wing", "naked-pair", "xy-wing"})
  void theTechniqueIsNeededWhereTheDrillStarts(String id) {
    Technique wanted = Technique.byId(id).orElseThrow();
    List<Technique> simpler =
        Technique.all().stream()
            .filter(it -> it != wanted && !it.id().startsWith("direct-"))
            .filter(
                it ->
                    it.rating() < wanted.rating()
                        || (List.of("singles", "intersections", "subsets").contains(it.family())
                            && !it.family().equals(wanted.family())))
            .toList();
    List<Generated> made = new ArrayList<>();
    CLASSIC.withTechniques(List.of(wanted)).generate(2, made::add);
    assertThat(made).hasSize(2);
    for (Generated next : made) {
      Position start = Position.of(next.puzzle());
      assertThat(Explainer.create().explain(start).techniques()).containsKey(wanted);
      assertThat(Explainer.create().withTechniques(simpler).explain(start).isSolved()).isFalse();
      Position drill = next.drill().orElseThrow();
      assertThat(drill.puzzle()).isEqualTo(next.puzzle());
      assertThat(Explainer.create().hint(drill).steps().get(0).technique()).isEqualTo(wanted);
    }
  }

  @Test
  void givensStandExactlyOnThePattern() {
    String pattern =
        "x...x...x .x.....x. ..x.x.x.. ...x.x... x.x...x.x ...x.x... ..x.x.x.. .x.....x. x...x...x";
    for (Puzzle puzzle : made(CLASSIC.withPattern(pattern).withLevel(Level.HARD), 3)) {
      assertThat(puzzle.givens().toString().replaceAll("[1-9]", "x"))
          .isEqualTo(pattern.replace(" ", ""));
      assertThat(Rater.create().rate(puzzle).level()).isEqualTo(Level.HARD);
    }
  }

  @Test
  void wordStandsInARowOrTheDiagonalAndEveryLetterIsGiven() {
    Alphabet word = Alphabet.of(List.of("W", "O", "R", "D", "P", "L", "A", "Y", "S"));
    Generator wordoku = CLASSIC.withAlphabet(word);
    List<Generated> made = new ArrayList<>();
    wordoku.withWordInRow().generate(10, made::add);
    wordoku.withWordInDiagonal().generate(10, made::add);
    assertThat(made).hasSize(20).allMatch(it -> it.puzzle().alphabet().equals(word));
    assertThat(made.subList(0, 10))
        .allMatch(it -> it.solution().toString().matches("(.{9})*123456789.*"));
    assertThat(made.subList(10, 20))
        .allMatch(it -> IntStream.range(0, 9).allMatch(i -> it.solution().value(10 * i) == i + 1));
    assertThat(made(wordoku, 200))
        .allMatch(it -> IntStream.of(it.givens().values()).distinct().count() == 10);
  }

  @Test
  void draftKeepsItsCluesAndGetsOnlyGivensThatItNeeds() {
    Puzzle draft = Puzzle.of(Grid.empty(6).with(35, 2)).withRule(Rule.parse(6, "thermo r1c1-r1c4"));
    for (Puzzle puzzle : made(CLASSIC.withDraft(draft), 3)) {
      assertThat(puzzle.rules()).isEqualTo(draft.rules());
      assertThat(puzzle.givens().value(35)).isEqualTo(2);
      assertThat(IntStream.range(0, 35).filter(cell -> puzzle.givens().value(cell) != 0))
          .hasSizeLessThan(10)
          .allMatch(cell -> solutions(puzzle.withGivens(puzzle.givens().with(cell, 0))) > 1);
    }
    for (Level level : List.of(Level.EASY, Level.HARD)) {
      Generator symmetric = CLASSIC.withDraft(draft).withSymmetry(Symmetry.ROTATE_180);
      assertThat(made(symmetric.withLevel(level), 2))
          .allMatch(puzzle -> Symmetry.ROTATE_180.mapping.isKeptBy(puzzle.givens()))
          .allMatch(puzzle -> Rater.create().rate(puzzle).level() == level);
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
            CLASSIC.withLevel(Level.MEDIUM).withTechniques(Technique.named("x-wing")),
            CLASSIC.withLayout(Layout.of(4)).withLevel(Level.MEDIUM),
            CLASSIC.withPattern("x".repeat(80)),
            CLASSIC.withPattern("x".repeat(16) + ".".repeat(65)),
            CLASSIC.withPattern("x".repeat(63) + ".".repeat(18)),
            CLASSIC.withDraft(Puzzles.parse("11" + ".".repeat(79))),
            CLASSIC.withDraft(Puzzles.parse("123434122143432.")).withLevel(Level.MEDIUM),
            CLASSIC.withAlphabet(Alphabet.numbers(4)),
            CLASSIC.withLayout(Layout.of(3).withDiagonals()))) {
      assertThatIllegalArgumentException().isThrownBy(() -> impossible.generate(1, made -> {}));
    }
  }

  @Test
  void theNumbersOfPuzzlesCannotOverflow() {
    assertThatIllegalArgumentException().isThrownBy(() -> CLASSIC.withSkipped(Long.MAX_VALUE));
  }
}
