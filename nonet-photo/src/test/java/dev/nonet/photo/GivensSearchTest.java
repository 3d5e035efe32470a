package dev.nonet.photo;

import static dev.nonet.photo.Samples.PUZZLE;
import static dev.nonet.photo.Samples.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import org.junit.jupiter.api.Test;

class GivensSearchTest {
  private final double[][] shares = new double[81][10];

  GivensSearchTest() {
    for (int cell = 0; cell < 81; cell++) {
      shares[cell][Math.max(0, PUZZLE.charAt(cell) - '0')] = 1;
    }
  }

  private String settled() {
    return Grid.of(GivensSearch.settle(Layout.CLASSIC, shares)).toString();
  }

  @Test
  void theRulesSettleSeveralDoubtsAtOnce() {
    shares[1][5] = 9;
    shares[0][1] = 3;
    shares[10][4] = 20;
    assertThat(settled()).isEqualTo(PUZZLE);
  }

  @Test
  void aClearDigitStaysThoughItClashes() {
    shares[1][5] = 1000;
    assertThat(settled()).isEqualTo(with(PUZZLE, 1, '5'));
  }
}
