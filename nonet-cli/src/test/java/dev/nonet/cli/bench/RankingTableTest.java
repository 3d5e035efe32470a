package dev.nonet.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RankingTableTest {
  @Test
  void goesFromSlowestToFastestAndCallsNoiseTie() {
    RankingTable table =
        new RankingTable(
            List.of(
                new Timing("hare", List.of(1990.0, 2000.0, 2010.0), null),
                new Timing("mule", List.of(), new Timing.Failure("stuck", "line 3")),
                new Timing("toad", List.of(495.0, 505.0, 515.0), null),
                new Timing("snail", List.of(490.0, 500.0, 510.0), null)));
    assertThat(table.text())
        .isEqualTo(
            """
            strategy  puzzles/s  spread  snail   toad  hare
            snail           500  +-5.0%     --    tie  -75%
            toad            505  +-4.9%    tie     --  -75%
            hare          2,000  +-1.2%  +300%  +296%    --
            mule is not ranked: stuck at line 3
            """);
  }
}
