package dev.nonet.photo;

import java.util.Arrays;

/**
 * A convolution over a square image, perhaps followed by 2x2 max pooling. One whose kernel covers
 * its input is a dense layer.
 *
 * <p>Activations are indexed by unit and then by sample, so that the JIT vectorises the loop over a
 * batch. Units go by row, column and channel.
 */
final class Layer {
  final int filters;
  final boolean pools;

  /** For each filter, a weight for each of the {@link #taps}, and then the bias. */
  final float[][] weights;

  /** The input units that a filter reads, counted from its {@link #origin}. A multiple of four. */
  final int[] taps;

  /** The side of the output before pooling. */
  final int outputSide;

  private final int side;
  private final int channels;
  private final int stride;

  Layer(int side, int channels, int kernel, int stride, int filters, boolean pools) {
    this.side = side;
    this.channels = channels;
    this.stride = stride;
    this.filters = filters;
    this.pools = pools;
    int row = kernel * channels;
    outputSide = (side - kernel) / stride + 1;
    taps = new int[kernel * row];
    Arrays.setAll(taps, tap -> tap / row * side * channels + tap % row);
    weights = new float[filters][taps.length + 1];
  }

  /** Returns the first input unit that is read for a position of the output. */
  int origin(int position) {
    return (position / outputSide * side + position % outputSide) * stride * channels;
  }

  /** Returns the position after pooling to which one before it belongs. */
  int pooledPosition(int position) {
    return pools
        ? position / outputSide / 2 * (outputSide / 2) + position % outputSide / 2
        : position;
  }

  float[][] convolve(float[][] input) {
    float[][] output = new float[outputSide * outputSide * filters][input[0].length];
    for (int unit = 0; unit < output.length; unit++) {
      float[] filter = weights[unit % filters];
      int origin = origin(unit / filters);
      Arrays.fill(output[unit], filter[taps.length]);
      for (int tap = 0; tap < taps.length; tap += 4) {
        addFourTaps(input, origin, filter, tap, output[unit]);
      }
    }
    return output;
  }

  private void addFourTaps(float[][] input, int origin, float[] filter, int tap, float[] sums) {
    float[] a = input[origin + taps[tap]];
    float[] b = input[origin + taps[tap + 1]];
    float[] c = input[origin + taps[tap + 2]];
    float[] d = input[origin + taps[tap + 3]];
    float forA = filter[tap];
    float forB = filter[tap + 1];
    float forC = filter[tap + 2];
    float forD = filter[tap + 3];
    for (int sample = 0; sample < sums.length; sample++) {
      sums[sample] += forA * a[sample] + forB * b[sample] + forC * c[sample] + forD * d[sample];
    }
  }

  /** Applies ReLU and the pooling to what {@link #convolve} returned. */
  float[][] activate(float[][] sums) {
    float[][] output = new float[pools ? sums.length / 4 : sums.length][sums[0].length];
    for (int unit = 0; unit < sums.length; unit++) {
      raise(output[pooledPosition(unit / filters) * filters + unit % filters], sums[unit]);
    }
    return output;
  }

  private static void raise(float[] highest, float[] values) {
    for (int sample = 0; sample < values.length; sample++) {
      highest[sample] = Math.max(highest[sample], values[sample]);
    }
  }
}
