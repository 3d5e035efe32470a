package dev.nonet.engine.propagation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.model.Checkpoint;
import dev.nonet.model.Equation;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DerivedFactsTest {
  @Test
  void aBoxLessItsCagesLeavesAnInnie() {
    Puzzle puzzle =
        Puzzle.of(Grid.empty(9))
            .withRule(Rule.parse(9, "cage 20 r1c1 r1c2 r2c1 r2c2"))
            .withRule(Rule.parse(9, "cage 18 r3c1 r3c2 r3c3 r2c3"));
    assertThat(InniesAndOuties.of(Model.of(puzzle), Checkpoint.unlimited()))
        .contains(new Equation(new int[] {2}, new int[] {1}, 7));
  }

  @Property(seed = "1", tries = 200)
  void derivedPeersAndSumsHoldInAGridThatKeepsTheRules(@ForAll long seed) {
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
    List<Equation> derived = new ArrayList<>(InniesAndOuties.of(model, Checkpoint.unlimited()));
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
