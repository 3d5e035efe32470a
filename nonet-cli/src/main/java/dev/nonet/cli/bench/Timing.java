package dev.nonet.cli.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one strategy fared.
 *
 * @param rates puzzles a second in each round
 * @param failure why it is not ranked, or null if it is
 */
public record Timing(String strategy, List<Double> rates, @Nullable Failure failure) {
  /** Student's t for 95% confidence, by degrees of freedom from 1. Beyond these it is about 2. */
  private static final double[] T = {
    12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.20, 2.18, 2.16, 2.14, 2.13, 2.12
  };

  /**
   * A word ({@code declined}, {@code stuck}, {@code timeout} or {@code wrong}), and the puzzle's
   * place.
   */
  public record Failure(String word, String place) {}

  /** Returns the mean of the rates. */
  public double rate() {
    return rates.stream().mapToDouble(Double::doubleValue).average().orElse(0);
  }

  /** Returns half the width of the mean's 95% confidence interval. One round says nothing. */
  public double margin() {
    int rounds = rates.size();
    if (rounds < 2) {
      return Double.POSITIVE_INFINITY;
    }
    double mean = rate();
    double squares = rates.stream().mapToDouble(rate -> (rate - mean) * (rate - mean)).sum();
    return T[Math.min(rounds - 2, T.length - 1)] * Math.sqrt(squares / (rounds - 1) / rounds);
  }

  /** Returns whether the two differ by no more than the noise. */
  public boolean ties(Timing other) {
    return Math.abs(rate() - other.rate()) <= Math.hypot(margin(), other.margin());
  }

  /** Returns by how many percent this is faster than the other; negative if it is slower. */
  public double percentFasterThan(Timing other) {
    return 100 * (rate() / other.rate() - 1);
  }
}
