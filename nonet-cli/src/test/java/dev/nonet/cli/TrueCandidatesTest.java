package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TrueCandidatesTest {
  private static final String LOOSE = ".2.4.4.221434321";

  @Test
  void showsWhereAPuzzleIsLoose() {
    assertThat(Nonet.run("solve", "--true-candidates", "--format", "line", LOOSE))
        .isEqualTo(new Nonet(0, "13 2 13 4 13 4 13 2 2 1 4 3 4 3 2 1\n", ""));
    assertThat(Nonet.run("solve", "--true-candidates", LOOSE).out()).contains("13").hasLineCount(7);
    assertThat(Nonet.run("solve", "--true-candidates", "--format", "jsonl", LOOSE).out())
        .contains("\"candidates\":[[1,3],[2],", "\"status\":\"several\"");
  }

  @Test
  void puzzleWithoutASolutionHasNone() {
    Nonet run = Nonet.run("solve", "--true-candidates", Nonet.UNSOLVABLE);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEqualTo("No solution found\n");
  }

  @Test
  void goesWithNoOtherWayToSolve() {
    assertThat(Nonet.run("solve", "--true-candidates", "--all", LOOSE).status()).isEqualTo(2);
  }
}
