package dev.nonet.cli.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProgressLineTest {
  @Test
  void givesTheTimeLeftWhereTheLengthIsKnown() {
    assertThat(new ProgressLine(4000).describe(1000, 1000, 50))
        .isEqualTo("1,000 done in 0:50, 20 a second, 25%, 2:30 left");
    assertThat(new ProgressLine(-1).describe(1000, 1000, 4000))
        .isEqualTo("1,000 done in 1:06:40, 0.25 a second");
  }
}
