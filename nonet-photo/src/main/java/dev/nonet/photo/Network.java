package dev.nonet.photo;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Objects;

/**
 * The convolutional network that says what a cell shows. Its outputs are logits: one for each of
 * the {@link #SYMBOLS}, then {@link #OTHER}, and two that stand alone.
 */
final class Network {
  /** The side of its input, in pixels. */
  static final int SIDE = 32;

  /** The first is a blank, so that the digits from 1 to 9 are their own indices. */
  static final List<String> SYMBOLS =
      List.of(" 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 0 A B C D E F G".split(" "));

  /** The class of scribbles, other letters, and digits that are not upright. */
  static final int OTHER = SYMBOLS.size();

  /** The output that says whether a digit was written by hand. */
  static final int HANDWRITTEN = OTHER + 1;

  /** The output that says whether there are pencil marks, cages or lines in the cell. */
  static final int MARKED = OTHER + 2;

  final List<Layer> layers =
      List.of(
          new Layer(SIDE, 1, 6, 2, 16, false),
          new Layer(14, 16, 3, 1, 32, true),
          new Layer(6, 32, 3, 1, 64, true),
          new Layer(2, 64, 2, 1, 128, false),
          new Layer(1, 128, 1, 1, MARKED + 1, false));

  /** Returns the network with the weights that the trainer wrote: big-endian floats, in order. */
  static Network trained() throws IOException {
    Network network = new Network();
    try (InputStream in =
        Objects.requireNonNull(Network.class.getResourceAsStream("weights.bin"))) {
      FloatBuffer stored = ByteBuffer.wrap(in.readAllBytes()).asFloatBuffer();
      for (Layer layer : network.layers) {
        for (float[] filter : layer.weights) {
          stored.get(filter);
        }
      }
    }
    return network;
  }

  /** Returns the outputs for each of some images, of which there is at least one. */
  float[][] outputs(float[][] images) {
    float[][] units = transpose(images);
    for (Layer layer : layers.subList(0, layers.size() - 1)) {
      units = layer.activate(layer.convolve(units));
    }
    return transpose(layers.get(layers.size() - 1).convolve(units));
  }

  static float[][] transpose(float[][] matrix) {
    float[][] result = new float[matrix[0].length][matrix.length];
    for (int column = 0; column < result.length; column++) {
      for (int row = 0; row < matrix.length; row++) {
        result[column][row] = matrix[row][column];
      }
    }
    return result;
  }

  /** Returns the probability of each class, up to {@link #OTHER}. */
  static double[] softmax(float[] outputs) {
    double highest = outputs[0];
    for (int index = 0; index <= OTHER; index++) {
      highest = Math.max(highest, outputs[index]);
    }
    double[] shares = new double[OTHER + 1];
    double total = 0;
    for (int index = 0; index <= OTHER; index++) {
      shares[index] = StrictMath.exp(outputs[index] - highest);
      total += shares[index];
    }
    for (int index = 0; index <= OTHER; index++) {
      shares[index] /= total;
    }
    return shares;
  }

  static double sigmoid(double logit) {
    return 1 / (1 + StrictMath.exp(-logit));
  }
}
