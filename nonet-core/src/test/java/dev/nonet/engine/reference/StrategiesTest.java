package dev.nonet.engine.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.Outcome;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import java.util.Arrays;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class StrategiesTest {
  @Test
  void bruteForceListsSolutionsInAscendingOrder() {
    assertThat(Outcome.of(new BruteForce(), Puzzle.of(Grid.empty(4)), Long.MAX_VALUE).grids())
        .hasSize(288)
        .isSortedAccordingTo((a, b) -> Arrays.compare(a.values(), b.values()));
  }

  @Test
  void onlySinglesSeesTheLastPlaceOfAValue() {
    // The ones in r2c3 and r3c2 leave the first box only r1c1 for its one.
    Puzzle puzzle = Puzzle.of(Grid.empty(4).with(6, 1).with(9, 1));
    Candidates eliminated =
        Objects.requireNonNull(Outcome.of(new Elimination(), puzzle, 1).run().remaining());
    Candidates singled =
        Objects.requireNonNull(Outcome.of(new Singles(), puzzle, 1).run().remaining());
    assertThat(eliminated.values(0)).containsExactly(1, 2, 3, 4);
    assertThat(eliminated.values(1)).containsExactly(2, 3, 4);
    assertThat(singled.values(0)).containsExactly(1);
  }
}
