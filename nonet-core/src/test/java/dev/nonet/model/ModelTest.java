package dev.nonet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ModelTest {
  private static Model classic(String... rules) {
    return Model.of(
        Puzzle.of(Grid.empty(9))
            .withRules(Arrays.stream(rules).map(rule -> Rule.parse(9, rule)).toList()));
  }

  private static int cell(int row, int column) {
    return 9 * (row - 1) + column - 1;
  }

  @Test
  void cellsSeeEachOtherByAKnightsMoveAndTheModelSaysWhy() {
    Model model = classic("cage r3c3 r3c4 r4c4", "anti-knight");
    Peers peers = model.peers();
    assertThat(peers.sees(cell(3, 3), cell(4, 5))).isTrue();
    assertThat(model.geometry().peers().sees(cell(3, 3), cell(4, 5))).isFalse();
    assertThat(peers.ruleBetween(cell(4, 5), cell(3, 3)).map(Rule::id)).contains("anti-knight");
    assertThat(peers.ruleBetween(cell(3, 3), cell(4, 4)).map(Rule::id)).contains("cage");
    assertThat(peers.ruleBetween(cell(3, 3), cell(3, 9))).isEmpty();
    assertThat(peers.outsideHouses(cell(1, 3)).each()).containsExactly(cell(2, 5), cell(3, 4));
  }

  @Test
  void equalCellsShareTheirPeersOnlyAmongTheImpliedOnes() {
    Model model = classic("palindrome r3c3 r4c4 r5c5");
    assertThat(model.impliedPeers().sees(cell(3, 3), cell(5, 9))).isTrue();
    assertThat(model.impliedPeers().sees(cell(1, 1), cell(5, 5))).isTrue();
    assertThat(model.peers().sees(cell(3, 3), cell(5, 9))).isFalse();
  }

  @Test
  void aRangeMayStartAtZero() {
    ValueRange values = new ValueRange(0, 9);
    assertThat(values.highest()).isEqualTo(8);
    assertThat(values.sum()).isEqualTo(36);
    assertThat(values.firstValues(new long[] {values.mask(0), values.mask(8)}))
        .containsExactly(0, 8);
    Equation equation = new Equation(new int[] {0, 1}, new int[] {1, 2}, 10);
    assertThat(equation.totalOfDigits(values)).isEqualTo(10);
    assertThat(equation.totalOfDigits(new ValueRange(1, 9))).isEqualTo(7);
  }
}
