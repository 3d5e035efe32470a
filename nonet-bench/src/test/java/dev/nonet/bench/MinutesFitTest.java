package dev.nonet.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.nonet.bench.MinutesFit.Sample;
import dev.nonet.rate.time.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MinutesFitTest {
  @Test
  void findsTheWeightsDespiteAnOutlier() {
    Random random = new Random(1);
    List<Sample> samples = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      Workload work =
          new Workload(
              50 + random.nextInt(9), random.nextInt(90), random.nextInt(400), random.nextInt(30));
      double seconds = 3 * work.cells() + 0.5 * work.care() + work.search() + 6 * work.steps();
      samples.add(new Sample(work, 0, i == 0 ? 20 * seconds : seconds, 0));
    }
    assertThat(MinutesFit.fit(samples)).containsExactly(new double[] {3, 0.5, 1, 6}, within(0.05));
  }

  @Test
  void tiesShareARank() {
    Workload none = new Workload(0, 0, 0, 0);
    List<Sample> samples =
        List.of(new Sample(none, 12, 1, 0), new Sample(none, 12, 2, 0), new Sample(none, 15, 9, 0));
    assertThat(MinutesFit.spearman(samples, Sample::er)).isCloseTo(Math.sqrt(3) / 2, within(1e-9));
  }
}
