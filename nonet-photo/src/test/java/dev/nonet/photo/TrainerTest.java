package dev.nonet.photo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.photo.TrainingCells.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TrainerTest {
  private static double lossAfterTraining() {
    Random random = new Random(1);
    List<Sample> batch = new ArrayList<>();
    for (int label = 0; label < 8; label++) {
      float[] image = new float[Network.SIDE * Network.SIDE];
      random.ints(100, 0, image.length).forEach(pixel -> image[pixel] = 1);
      batch.add(new Sample(image, label, false, false));
    }
    Trainer trainer = new Trainer(random);
    for (int step = 0; step < 30; step++) {
      trainer.step(batch, 0.003);
    }
    return trainer.step(batch, 0);
  }

  @Test
  void learnsABatchByHeartAndAlikeEachTime() {
    assertThat(lossAfterTraining()).isLessThan(0.1).isEqualTo(lossAfterTraining());
  }
}
