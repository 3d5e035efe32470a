package dev.nonet.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeTest {
  private static final Shape SAMURAI =
      Shape.overlapping(
          9,
          new int[] {6, 6},
          new int[] {0, 0},
          new int[] {0, 12},
          new int[] {12, 0},
          new int[] {12, 12});

  @Test
  void theGapsOfASamuraiAreNoCells() {
    assertThat(SAMURAI.cellCount()).isEqualTo(369);
    assertThat(SAMURAI.cellName(9)).isEqualTo("r1c13");
    assertThat(SAMURAI.cellAt(0, 9)).isEqualTo(Shape.NO_CELL);
    assertThat(SAMURAI.step(8, 0, 1)).isEqualTo(Shape.NO_CELL);
    assertThat(SAMURAI.step(8, 0, 4)).isEqualTo(9);
    assertThat(SAMURAI).hasToString("21x21 with 5 grids");
  }

  @Test
  void gridsShareTheirCommonHouses() {
    Layout samurai = Layout.of(SAMURAI);
    Shape flower =
        Shape.overlapping(
            9,
            new int[] {0, 3},
            new int[] {3, 0},
            new int[] {3, 3},
            new int[] {3, 6},
            new int[] {6, 3});

    assertThat(samurai.houses(House.Kind.BOX)).hasSize(41);
    assertThat(samurai.houses(House.Kind.ROW)).hasSize(45);
    assertThat(samurai.houses(House.Kind.ROW).get(18).name()).isEqualTo("row 7 of grid 3");
    assertThat(samurai.withDiagonals().houses(House.Kind.DIAGONAL)).hasSize(10);
    assertThat(Layout.of(flower).houses(House.Kind.ROW)).hasSize(33);
    assertThat(Layout.of(flower).houses(House.Kind.BOX)).hasSize(21);
  }

  @Test
  void extraCellsFollowTheGridAndLieInLayersOfTheirOwn() {
    Shape shape = Shape.of(4, 4).withLayer("shade", 5, 2).withLayer("sum", 2, 4);

    assertThat(IntStream.of(15, 16, 20, 22).mapToObj(shape::cellName))
        .containsExactly("r4c4", "shade.r1c1", "shade.r3c1", "sum.2");
    assertThat(shape.step(18, 1, 0)).isEqualTo(20);
    assertThat(IntStream.of(shape.step(19, 1, 0), shape.step(12, 1, 0), shape.step(20, 0, 1)))
        .containsOnly(Shape.NO_CELL);
    assertThat(Rule.parse(shape, "sum 3 SHADE.3 shade.r1c1-shade.r1c2 sum.all").cells())
        .containsExactly(18, 16, 17, 21, 22);
  }

  @ParameterizedTest
  @CsvSource({"9, 9, 3, 3", "6, 9, 3, 3", "4, 6, 2, 3", "6, 4, 3, 2", "4, 7, 1, 7", "6, 8, 2, 4"})
  void theUsualBoxesTileTheGrid(int rows, int columns, int height, int width) {
    Layout layout = Layout.of(Shape.of(rows, columns));

    assertThat(new int[] {layout.boxHeight(), layout.boxWidth()}).containsExactly(height, width);
  }

  @Test
  void aSquareShapeGivesTheLayoutsOfItsSize() {
    for (int size = 1; size <= 20; size++) {
      assertThat(Layout.of(Shape.of(size, size))).isEqualTo(Layout.of(size));
    }
    assertThat(Layout.of(Shape.of(9, 9).withValues(0, 8))).isNotEqualTo(Layout.CLASSIC);
    assertThat(RandomPuzzles.irregularLayouts()).noneMatch(Layout::isRegular);
  }

  @Test
  void aGridShowsItsTrueValues() {
    Shape shape = Shape.of(1, 3).withValues(0, 2);

    assertThat(Grid.of(shape, 1, 0, 3)).hasToString("0.2");
    assertThat(Puzzle.of(Grid.empty(shape)).alphabet().symbols()).containsExactly("0", "1", "2");
  }

  @Test
  void whatCannotBeIsRefused() {
    Shape shape = Shape.of(4, 6);
    List<Runnable> attempts =
        List.of(
            () -> shape.withValues(1, 5),
            () -> shape.withValues(2, 9),
            () -> shape.withValues(0, 64),
            () -> shape.withLayer("r1", 1, 1),
            () -> shape.withLayer("a", 4097, 1),
            () -> shape.withLayer("a", 1, 1).withLayer("a", 1, 1),
            () -> Shape.overlapping(9, new int[] {1, 0}),
            () -> Shape.overlapping(9, new int[] {0, 0}, new int[] {56, 0}),
            () -> Layout.ofBoxes(shape, 3, 2),
            () -> Layout.ofBoxes(shape, 4, 2),
            () -> Layout.of(shape).withDiagonals(),
            () -> Layout.of(shape).withRegions(List.of(new int[] {0, 1}, new int[] {1, 2})),
            () -> Puzzle.of(Layout.of(shape), Grid.empty(6)),
            () -> Puzzle.of(Grid.empty(shape)).withRule(Rule.parse(6, "odd r1c1")));

    attempts.forEach(attempt -> assertThatIllegalArgumentException().isThrownBy(attempt::run));
  }
}
