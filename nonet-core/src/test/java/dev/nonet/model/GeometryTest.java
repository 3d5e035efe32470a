package dev.nonet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Layout;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the tables against the layout's own houses. */
class GeometryTest {
  static List<Layout> layouts() {
    return List.of(
        Layout.of(1),
        Layout.of(5),
        Layout.of(5).withRegions("AAABBAABBBCCCDDCCDDDEEEEE".chars().toArray()),
        Layout.ofBoxes(3, 2).withDiagonals(),
        Layout.CLASSIC,
        Layout.CLASSIC.withWindows(),
        Layout.of(12));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void everyHouseHasANumberAndEveryCellItsSlots(Layout layout) {
    Geometry geometry = Geometry.of(layout);
    assertThat(Arrays.stream(geometry.housesInLayoutOrder()).mapToObj(geometry::house))
        .containsExactlyElementsOf(layout.houses());
    for (int cell = 0; cell < layout.cellCount(); cell++) {
      int own = cell;
      int[] houses = geometry.housesOf(cell);
      assertThat(Arrays.stream(houses).mapToObj(geometry::house))
          .containsExactlyInAnyOrderElementsOf(
              layout.houses().stream().filter(house -> house.contains(own)).toList());
      for (int i = 0; i < houses.length; i++) {
        assertThat(geometry.cell(houses[i], geometry.slotsOf(cell)[i])).isEqualTo(cell);
      }
      assertThat(geometry.cell(geometry.row(geometry.rowOf(cell)), geometry.columnOf(cell)))
          .isEqualTo(cell);
      assertThat(geometry.cell(geometry.column(geometry.columnOf(cell)), geometry.rowOf(cell)))
          .isEqualTo(cell);
    }
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void peersAreTheOtherCellsOfTheSameHouses(Layout layout) {
    Peers peers = Geometry.of(layout).peers();
    for (int cell = 0; cell < layout.cellCount(); cell++) {
      int own = cell;
      assertThat(peers.of(cell).each())
          .isEqualTo(
              layout.houses().stream()
                  .filter(house -> house.contains(own))
                  .flatMapToInt(house -> Arrays.stream(house.cells()))
                  .filter(other -> other != own)
                  .distinct()
                  .sorted()
                  .toArray());
    }
  }

  @Test
  void aCellListsItsBoxThenItsRowThenItsColumn() {
    Geometry geometry = Geometry.of(Layout.CLASSIC.withDiagonals());
    assertThat(Arrays.stream(geometry.housesOf(30)).mapToObj(house -> geometry.house(house).name()))
        .containsExactly("box 5", "row 4", "column 4", "the falling diagonal");
  }
}
