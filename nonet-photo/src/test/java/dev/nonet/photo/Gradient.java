package dev.nonet.photo;

/** Backpropagation through one layer, a sample at a time, and Adam's state for its weights. */
final class Gradient {
  private static final double WEIGHT_DECAY = 0.02;

  /** Smaller errors teach nothing, and would end as subnormal numbers, which are slow. */
  private static final float NEGLIGIBLE = 1e-5f;

  private final Layer layer;
  private final float[][] sums;
  private final float[][] means;
  private final float[][] squares;

  Gradient(Layer layer) {
    this.layer = layer;
    sums = new float[layer.filters][layer.taps.length + 1];
    means = new float[layer.filters][layer.taps.length + 1];
    squares = new float[layer.filters][layer.taps.length + 1];
  }

  /** Adds a sample's gradient, and if asked to, returns the errors of the layer's input. */
  float[] add(float[] input, float[] errors, boolean passesBack) {
    int[] taps = layer.taps;
    float[] inputErrors = new float[input.length];
    float[] patch = new float[taps.length + 1];
    float[] patchErrors = new float[taps.length + 1];
    patch[taps.length] = 1;
    for (int position = 0; position < errors.length / layer.filters; position++) {
      int origin = layer.origin(position);
      boolean matters = false;
      for (int filter = 0; filter < layer.filters; filter++) {
        float error = errors[position * layer.filters + filter];
        if (Math.abs(error) > NEGLIGIBLE) {
          for (int tap = 0; !matters && tap < taps.length; tap++) {
            patch[tap] = input[origin + taps[tap]];
          }
          matters = true;
          addMultiple(sums[filter], error, patch);
          if (passesBack) {
            addMultiple(patchErrors, error, layer.weights[filter]);
          }
        }
      }
      for (int tap = 0; matters && passesBack && tap < taps.length; tap++) {
        inputErrors[origin + taps[tap]] += patchErrors[tap];
        patchErrors[tap] = 0;
      }
    }
    return inputErrors;
  }

  private static void addMultiple(float[] to, float factor, float[] values) {
    for (int at = 0; at < to.length; at++) {
      to[at] += factor * values[at];
    }
  }

  /** Hands the error of each output to the unit that ReLU and the pooling let through. */
  float[] beforeActivation(float[] before, float[] after, float[] errors) {
    float[] result = new float[before.length];
    for (int position = 0; position < before.length / layer.filters; position++) {
      int from = layer.pooledPosition(position) * layer.filters;
      int to = position * layer.filters;
      for (int filter = 0; filter < layer.filters; filter++) {
        result[to + filter] =
            before[to + filter] == after[from + filter] ? errors[from + filter] : 0;
      }
    }
    return result;
  }

  /** Moves the weights against the gradient that was added up, and forgets it. */
  void descend(double rate, int step) {
    double unbiased =
        rate * Math.sqrt(1 - StrictMath.pow(0.99, step)) / (1 - StrictMath.pow(0.9, step));
    for (int filter = 0; filter < layer.filters; filter++) {
      float[] weights = layer.weights[filter];
      for (int tap = 0; tap < weights.length; tap++) {
        float sum = sums[filter][tap] + 1e-12f;
        sums[filter][tap] = 0;
        means[filter][tap] += 0.1f * (sum - means[filter][tap]);
        squares[filter][tap] += 0.01f * (sum * sum - squares[filter][tap]);
        double move = means[filter][tap] / (Math.sqrt(squares[filter][tap]) + 1e-6);
        weights[tap] -= (float) (unbiased * move + rate * WEIGHT_DECAY * weights[tap]);
      }
    }
  }
}
