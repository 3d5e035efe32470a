package dev.nonet.generate;

import static dev.nonet.generate.GeneratorTest.CLASSIC;
import static dev.nonet.generate.GeneratorTest.made;
import static dev.nonet.generate.GeneratorTest.solutions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.engine.SeededRandom;
import dev.nonet.logic.Explainer;
import dev.nonet.model.CellSet;
import dev.nonet.model.GridSymmetry;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariantGenerationTest {
  private static Generator of(String ids) {
    return CLASSIC.withVariants(
        Stream.of(ids.split(" ")).map(id -> Variant.byId(id).orElseThrow()).toList());
  }

  static Stream<Variant> variantsWithRules() {
    // The first is seldom easy, and the second is slow to fill.
    Set<String> leftOut = Set.of("counting-circles", "anti-taxicab");
    return Variant.all().stream().filter(it -> it.hasRules() && !leftOut.contains(it.id()));
  }

  /** A new type of rule is taken up by itself. */
  @Tag("heavy")
  @ParameterizedTest
  @MethodSource("variantsWithRules")
  void everyRuleMakesAnEasyPuzzleThatNeedsIt(Variant variant) {
    Puzzle puzzle = made(of(variant.id()).withLevel(Level.EASY), 1).get(0);
    assertThat(solutions(puzzle.withRules(List.of()))).isGreaterThan(1);
    assertThat(Rater.create().rate(puzzle).level()).isEqualTo(Level.EASY);
  }

  @Tag("heavy")
  @ParameterizedTest
  @CsvSource({
    "thermo arrow, hard",
    "kropki, medium",
    "greater quad renban, easy",
    "sandwich odd-even, hard"
  })
  void eachRuleOfAMixIsNeededAndNoTrialIs(String ids, String id) {
    Level level = Level.byId(id).orElseThrow();
    for (Puzzle puzzle : made(of(ids).withLayout(Layout.of(6)).withLevel(level), 2)) {
      assertThat(Rater.create().rate(puzzle).level()).isEqualTo(level);
      assertThat(Explainer.create().explain(Position.of(puzzle)).steps())
          .allMatch(step -> step.rating() <= Level.HARD.highest());
      for (String left : List.of(ids.split(" "))) {
        Variant variant = Variant.byId(left).orElseThrow();
        List<Rule> others = puzzle.rules().stream().filter(it -> !variant.owns(it)).toList();
        assertThat(solutions(puzzle.withRules(others))).isGreaterThan(1);
      }
    }
  }

  @Test
  void windowsAndOverlapsAreNeeded() {
    for (Puzzle windoku : made(of("windoku").withLevel(Level.EASY), 3)) {
      assertThat(windoku.layout()).isEqualTo(Layout.CLASSIC.withWindows());
      assertThat(solutions(Puzzle.of(windoku.givens()))).isGreaterThan(1);
    }
    Puzzle samurai = made(of("samurai").withLevel(Level.EASY), 1).get(0);
    assertThat(samurai.layout().shape().grids()).hasSize(5);
    for (Shape.Area grid : samurai.layout().shape().grids()) {
      int[] values = new int[81];
      Arrays.setAll(values, at -> samurai.givens().value(grid.cellAt(at / 9, at % 9)));
      assertThat(solutions(Puzzle.of(Grid.of(values)))).isGreaterThan(1);
    }
  }

  @Test
  void linesAreShortAndNeitherMeetNorCross() {
    for (Puzzle puzzle : made(of("thermo whisper").withLevel(Level.EASY), 6)) {
      List<Integer> cells = new ArrayList<>();
      List<Integer> midpoints = new ArrayList<>();
      for (Rule line : puzzle.rules()) {
        int[] path = line.cells();
        assertThat(path).hasSizeBetween(3, 6);
        IntStream.of(path).forEach(cells::add);
        for (int i = 1; i < path.length; i++) {
          assertThat(Math.abs(path[i] / 9 - path[i - 1] / 9)).isLessThan(2);
          assertThat(Math.abs(path[i] % 9 - path[i - 1] % 9)).isLessThan(2);
          midpoints.add(100 * (path[i] / 9 + path[i - 1] / 9) + path[i] % 9 + path[i - 1] % 9);
        }
      }
      assertThat(cells).doesNotHaveDuplicates().hasSizeBetween(25, 54);
      assertThat(midpoints).doesNotHaveDuplicates();
      assertThat(cells.stream().map(cell -> cell / 27 * 3 + cell % 9 / 3).distinct())
          .hasSizeGreaterThanOrEqualTo(8);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"arrow", "kropki", "killer", "jigsaw"})
  void whatIsDrawnIsSymmetricToo(String id) {
    for (Symmetry symmetry : List.of(Symmetry.ROTATE_180, Symmetry.MIRROR, Symmetry.ROTATE_90)) {
      Puzzle puzzle = made(of(id).withSymmetry(symmetry).withLevel(Level.EASY), 1).get(0);
      Shape shape = puzzle.layout().shape();
      List<CellSet> drawn =
          Stream.concat(
                  puzzle.rules().stream().map(Rule::cells),
                  puzzle.layout().houses(House.Kind.REGION).stream().map(House::cells))
              .map(CellSet::of)
              .toList();
      assertThat(drawn).isNotEmpty();
      for (CellSet cells : drawn) {
        int[] image =
            IntStream.of(cells.each()).map(it -> symmetry.mapping.image(shape, it)).toArray();
        assertThat(drawn).contains(CellSet.of(image));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6, 9})
  void noRegionIsAWholeLine(int size) {
    for (int seed = 0; seed < 100; seed++) {
      Layout layout =
          RegionPartition.invent(Layout.of(size), GridSymmetry.NONE, new SeededRandom(seed, 0));
      assertThat(layout.houses().stream().map(house -> CellSet.of(house.cells())))
          .hasSize(3 * size)
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void regionsAreFoundUnderARuleOfTheWholeGrid() {
    Puzzle puzzle = made(of("jigsaw anti-knight").withLevel(Level.EASY), 1).get(0);
    assertThat(puzzle.layout().houses(House.Kind.REGION).stream().map(House::cells))
        .hasSize(9)
        .anyMatch(cells -> IntStream.of(cells).map(cell -> cell / 27).distinct().count() > 1);
  }

  @Test
  void neitherTheThreadsNorTheOrderOfVariantsChangeThePuzzles() {
    assertThat(made(of("xv renban").withLevel(Level.EASY).withThreads(2), 3))
        .isEqualTo(made(of("renban xv").withLevel(Level.EASY), 3));
  }

  @Test
  void variantsThatCannotBeAreRefused() {
    for (Generator impossible :
        List.of(
            of("samurai jigsaw"),
            of("samurai twodoku"),
            of("killer cage"),
            of("entropic").withLayout(Layout.of(4)),
            of("anti-king").withLayout(Layout.of(4)),
            of("twodoku").withSymmetry(Symmetry.MIRROR))) {
      assertThatIllegalArgumentException().isThrownBy(() -> impossible.generate(1, made -> {}));
    }
  }
}
