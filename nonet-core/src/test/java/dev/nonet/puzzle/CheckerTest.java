package dev.nonet.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CheckerTest {
  private static final Grid FULL = Grid.of(1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1);
  private static final Puzzle EMPTY = Puzzle.of(Grid.empty(4));

  private static String fault(Puzzle puzzle, Grid grid) {
    return Checker.checkSolution(puzzle, grid).map(Violation::message).orElse("none");
  }

  @Test
  void namesWhyGridIsNoSolution() {
    assertThat(fault(EMPTY, FULL)).isEqualTo("none");
    assertThat(fault(EMPTY, FULL.with(5, 0))).isEqualTo("r2c2 is blank");
    assertThat(fault(EMPTY, FULL.with(0, 2))).isEqualTo("2 stands twice in row 1: r1c1 and r1c2");
    assertThat(fault(EMPTY.withGivens(Grid.empty(4).with(1, 3)), FULL))
        .isEqualTo("r1c2 holds 2, not the given 3");
    assertThat(fault(EMPTY.withLayout(Layout.of(4).withDiagonals()), FULL))
        .isEqualTo("4 stands twice in the falling diagonal: r2c2 and r3c3");
    assertThat(fault(EMPTY.withCandidates(Candidates.of(4, (cell, value) -> value != 3)), FULL))
        .isEqualTo("r1c3 holds 3, which is not among its candidates");
    assertThat(Checker.isSolution(EMPTY, Grid.of(1))).isFalse();
  }

  @Test
  void namesClashingGivensInThePuzzlesSymbols() {
    Puzzle puzzle =
        Puzzle.of(Grid.empty(4).with(0, 2).with(5, 2))
            .withAlphabet(Alphabet.of(List.of("W", "O", "R", "D")));
    Violation clash = Checker.checkGivens(puzzle).orElseThrow();
    assertThat(clash.message()).isEqualTo("O is given twice in box 1: r1c1 and r2c2");
    assertThat(clash.cells()).containsExactly(0, 5);
  }

  @Test
  void theLargestValueIsCandidateLikeAnyOther() {
    Candidates last = Candidates.of(64, (cell, value) -> value == 64);
    assertThat(last.values(0)).containsExactly(64);
    assertThat(last.contains(0, 0)).isFalse();
  }
}
