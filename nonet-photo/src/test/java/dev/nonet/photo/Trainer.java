package dev.nonet.photo;

import dev.nonet.photo.TrainingCells.Sample;
import java.awt.FontFormatException;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Trains the network with Adam on cells that are drawn afresh for each step, from one seed. */
public final class Trainer {
  private static final int BATCH = 128;
  private static final double HIGHEST_RATE = 0.004;
  private static final int STEPS_OF_WARM_UP = 100;
  private static final int STEPS_A_REPORT = 250;

  final Network network = new Network();
  private final List<Gradient> gradients = new ArrayList<>();
  private int steps;

  Trainer(Random random) {
    for (Layer layer : network.layers) {
      gradients.add(new Gradient(layer));
      for (float[] filter : layer.weights) {
        for (int tap = 0; tap < layer.taps.length; tap++) {
          filter[tap] = (float) (random.nextGaussian() * Math.sqrt(1.5 / layer.taps.length));
        }
      }
    }
  }

  /** Takes the folder below which the fonts are, the number of steps, and the file to write. */
  public static void main(String[] arguments) throws IOException, FontFormatException {
    Random random = new Random(1);
    TrainingCells cells =
        new TrainingCells(new TrainingGlyphs(Path.of(arguments[0]), random), random);
    Trainer trainer = new Trainer(random);
    int steps = Integer.parseInt(arguments[1]);
    double loss = 0;
    for (int step = 1; step <= steps; step++) {
      double rate = Math.min(1.0 * step / STEPS_OF_WARM_UP, 1 - (step - 1.0) / steps);
      loss += trainer.step(Stream.generate(cells::next).limit(BATCH).toList(), HIGHEST_RATE * rate);
      if (step % STEPS_A_REPORT == 0) {
        System.out.printf("step %d: loss %.4f%n", step, loss / STEPS_A_REPORT);
        loss = 0;
      }
    }
    try (DataOutputStream out =
        new DataOutputStream(Files.newOutputStream(Path.of(arguments[2])))) {
      for (Layer layer : trainer.network.layers) {
        for (float[] filter : layer.weights) {
          for (float weight : filter) {
            out.writeFloat(weight);
          }
        }
      }
    }
  }

  /** Learns from a batch, and returns the mean cross-entropy that its classes had before. */
  double step(List<Sample> batch, double rate) {
    int depth = gradients.size();
    float[][][] inputs = new float[depth][][];
    float[][][] sums = new float[depth][][];
    float[][] units = Network.transpose(batch.stream().map(Sample::image).toArray(float[][]::new));
    for (int index = 0; index < depth; index++) {
      Layer layer = network.layers.get(index);
      inputs[index] = Network.transpose(units);
      units = layer.convolve(units);
      sums[index] = Network.transpose(units);
      units = layer.activate(units);
    }
    double loss = 0;
    for (int at = 0; at < batch.size(); at++) {
      float[] errors = errors(batch.get(at), sums[depth - 1][at]);
      loss -= Math.log(Math.max(1e-6, 1 + errors[batch.get(at).label()]));
      for (int index = depth - 1; index >= 0; index--) {
        errors = gradients.get(index).add(inputs[index][at], errors, index > 0);
        if (index > 0) {
          errors =
              gradients
                  .get(index - 1)
                  .beforeActivation(sums[index - 1][at], inputs[index][at], errors);
        }
      }
    }
    steps++;
    gradients.forEach(gradient -> gradient.descend(rate, steps));
    return loss / batch.size();
  }

  /** Returns the derivative of the loss by each output. */
  private static float[] errors(Sample sample, float[] outputs) {
    float[] errors = new float[outputs.length];
    double[] shares = Network.softmax(outputs);
    for (int index = 0; index < shares.length; index++) {
      errors[index] = (float) (shares[index] - (index == sample.label() ? 1 : 0));
    }
    if (sample.label() != 0 && sample.label() != Network.OTHER) {
      errors[Network.HANDWRITTEN] = error(outputs[Network.HANDWRITTEN], sample.isHandwritten());
    }
    errors[Network.MARKED] = error(outputs[Network.MARKED], sample.isMarked()) / 2;
    return errors;
  }

  private static float error(float logit, boolean truth) {
    return (float) (Network.sigmoid(logit) - (truth ? 1 : 0));
  }
}
