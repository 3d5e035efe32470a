package dev.nonet.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
  @ParameterizedTest
  @CsvSource({"1,1,1", "4,2,2", "6,2,3", "7,1,7", "12,3,4", "34,2,17", "60,6,10", "64,8,8"})
  void boxesAreAsSquareAsPossibleAndWiderThanHigh(int size, int height, int width) {
    assertThat(Layout.of(size))
        .returns(height, Layout::boxHeight)
        .returns(width, Layout::boxWidth)
        .returns(height > 1, Layout::hasBoxes);
  }

  @Test
  void rowsColumnsAndBoxesEachCoverTheGridOnce() {
    for (int size = 1; size <= Layout.maxSize(); size++) {
      Layout layout = Layout.of(size);
      int[] housesOfCell = new int[layout.cellCount()];
      layout.houses().forEach(h -> IntStream.of(h.cells()).forEach(cell -> housesOfCell[cell]++));
      assertThat(housesOfCell).containsOnly(layout.hasBoxes() ? 3 : 2);
    }
  }

  @Test
  void housesHaveTheNamesThatPlayersUse() {
    Layout layout = Layout.ofBoxes(3, 2).withDiagonals();
    assertThat(layout.houses().stream().filter(house -> house.contains(10)).map(House::name))
        .containsExactly("row 2", "column 5", "box 3", "the rising diagonal");
  }

  @Test
  void theOrderOfAddingHousesDoesNotMatter() {
    assertThat(Layout.of(4).withExtraHouse(5, 6, 9, 10).withRisingDiagonal().withDiagonals())
        .isEqualTo(Layout.of(4).withDiagonals().withExtraHouse(10, 9, 6, 5));
    assertThat(Layout.ofBoxes(4, 1)).isEqualTo(Layout.ofBoxes(1, 4));
  }

  @Test
  void regionsReplaceBoxes() {
    Layout jigsaw = Layout.of(4).withRegions("aaabcabbccdbcddd".chars().toArray());
    assertThat(jigsaw.hasBoxes()).isFalse();
    assertThat(jigsaw.houses(House.Kind.BOX)).isEmpty();
    assertThat(jigsaw.houses(House.Kind.REGION).get(1).cells()).containsExactly(3, 6, 7, 11);
  }

  @Test
  void impossibleLayoutsAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Layout.of(65));
    assertThatIllegalArgumentException().isThrownBy(() -> Layout.ofBoxes(65536, 65536));
    assertThatIllegalArgumentException().isThrownBy(() -> Layout.of(4).withExtraHouse(0, 1, 2, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> Layout.of(4).withExtraHouse(0, 1, 2, 16));
    assertThatIllegalArgumentException().isThrownBy(() -> Layout.of(2).withRegions(0, 0, 0, 1));
  }
}
