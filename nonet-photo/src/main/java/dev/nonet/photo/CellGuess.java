package dev.nonet.photo;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What the network makes of one cell, among the symbols of its puzzle. */
final class CellGuess {
  /** What a puzzle cannot have, such as B or a turned 4, is far rarer than it was in training. */
  private static final double TRUST_IN_FOREIGN_SYMBOLS = 0.03;

  /** Above 1, because real cells differ from drawn ones in ways that the network has not met. */
  private static final float TEMPERATURE = 1.1f;

  /** The probability of a blank, of each value, and last that of something unreadable. */
  private final double[] shares;

  private final float[] outputs;

  CellGuess(float[] outputs, List<String> symbols) {
    this.outputs = outputs;
    float[] softened = outputs.clone();
    for (int at = 0; at < softened.length; at++) {
      softened[at] /= TEMPERATURE;
    }
    double[] all = Network.softmax(softened);
    double[] own = new double[symbols.size() + 2];
    own[0] = all[0];
    for (int index = 1; index <= Network.OTHER; index++) {
      int value = index == Network.OTHER ? 0 : symbols.indexOf(Network.SYMBOLS.get(index)) + 1;
      own[value > 0 ? value : own.length - 1] +=
          all[index] * (value > 0 ? 1 : TRUST_IN_FOREIGN_SYMBOLS);
    }
    double total = Arrays.stream(own).sum();
    shares = Arrays.stream(own).map(share -> share / total).toArray();
  }

  /** Returns the probability of a value, or for 0 that of a blank. */
  double share(int value) {
    return shares[value];
  }

  double unreadable() {
    return shares[shares.length - 1];
  }

  /** Returns the probability that it shows any value. */
  double filled() {
    return 1 - shares[0] - unreadable();
  }

  /** Returns the likeliest value, or 0 for a blank, apart from one. */
  int bestExcept(int excluded) {
    return IntStream.range(0, shares.length - 1)
        .filter(value -> value != excluded)
        .boxed()
        .max(Comparator.comparingDouble(value -> shares[value]))
        .orElseThrow();
  }

  int best() {
    return bestExcept(-1);
  }

  /** Returns the log of the odds that it was written by hand. */
  double handwritten() {
    return outputs[Network.HANDWRITTEN];
  }

  boolean isMarked() {
    return Network.sigmoid(outputs[Network.MARKED]) > 0.95;
  }
}
