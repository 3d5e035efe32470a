package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RulesTest {
  private static final String CAGED = ".Shape~4x4.Cage~3~R1C1~R1C2";

  @Test
  void textbookStrategyDeclinesOnlyTheRecordWithRules() {
    for (String mode : List.of("--first", "--all")) {
      Nonet run = Nonet.run("solve", mode, "--strategy", "fewest-candidates", CAGED, Nonet.UNIQUE);
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.out())
          .contains(
              "invalid: fewest-candidates knows only houses, not the cage at r1c1", Nonet.SOLUTION);
    }
  }

  @Test
  void missingSymbolsAreNoReasonUnderRules() {
    assertThat(Nonet.run("check", CAGED).out()).startsWith("several: two solutions differ");
  }

  @Test
  void aClosedLoopHasTheSolutionsOfItsOpenLine() {
    for (String id : List.of("renban", "nabner")) {
      String open = "12345" + ".".repeat(20) + "; " + id + " r1c1 r2c1 r2c2";
      assertThat(Nonet.run("count", open + " r1c1"))
          .isEqualTo(Nonet.run("count", open))
          .returns(0, Nonet::status);
    }
  }

  @Test
  void countHonoursRules() {
    // A sixth of the 288 grids start with 1 and 2 in either order.
    assertThat(Nonet.run("count", CAGED).out()).isEqualTo("48\n");
  }
}
