package dev.nonet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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
  void aBoxLessItsCagesLeavesAnInnie() {
    Model model = classic("cage 20 r1c1 r1c2 r2c1 r2c2", "cage 18 r3c1 r3c2 r3c3 r2c3");
    assertThat(InniesAndOuties.forSearch(model, Checkpoint.unlimited()))
        .contains(new Equation(new int[] {cell(1, 3)}, new int[] {1}, 7));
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

  @Property(seed = "1", tries = 200)
  void whatTheModelDerivesHoldsInAGridThatKeepsTheRules(@ForAll long seed) {
    Random random = new Random(seed);
    Layout layout = Layout.of(random.nextBoolean() ? 6 : 9);
    Grid solution = RandomPuzzles.solution(layout, random);
    Model model = Model.of(withKeptRules(Puzzle.of(layout, solution), random));
    for (int cell = 0; cell < model.cellCount(); cell++) {
      assertThat(Arrays.stream(model.impliedPeers().of(cell).each()).map(solution::value).toArray())
          .doesNotContain(solution.value(cell));
      for (int other : model.peers().outsideHouses(cell).each()) {
        assertThat(model.peers().ruleBetween(cell, other)).isPresent();
      }
    }
    List<Equation> derived =
        new ArrayList<>(InniesAndOuties.forSearch(model, Checkpoint.unlimited()));
    derived.addAll(CombinedSums.of(model, Checkpoint.unlimited()));
    for (Equation equation : derived) {
      int sum = 0;
      for (int i = 0; i < equation.cells().length; i++) {
        sum += equation.weights()[i] * solution.value(equation.cells()[i]);
      }
      assertThat(sum).isEqualTo(equation.total());
    }
  }

  private static Puzzle withKeptRules(Puzzle full, Random random) {
    Puzzle puzzle = full;
    for (int i = 0; i < 20; i++) {
      String id = i % 2 == 0 ? "cage" : Rule.ids().get(random.nextInt(Rule.ids().size()));
      if (RandomRules.exist(id, full.layout())) {
        Puzzle more = puzzle.withRule(RandomRules.keptBy(full.givens(), full.layout(), id, random));
        puzzle = Checker.isSolution(more, full.givens()) ? more : puzzle;
      }
    }
    return puzzle;
  }
}
