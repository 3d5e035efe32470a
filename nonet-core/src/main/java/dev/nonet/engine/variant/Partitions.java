package dev.nonet.engine.variant;

import dev.nonet.engine.Masks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lists the sets of different values that have a sum. */
final class Partitions {
  /** Trying more sets than this is slower than reasoning with bounds. */
  private static final int MAX_SETS = 600;

  private static final int PRIME_ABOVE_MAX = 7919;

  private long[] sets = new long[16];
  private int found;

  private Partitions() {}

  /** Returns the sets of so many values up to the size with this sum, or null if they are many. */
  static long @Nullable [] of(int size, int count, int sum) {
    Partitions partitions = new Partitions();
    partitions.extend(0, size, count, sum);
    return partitions.found > MAX_SETS ? null : partitions.scattered();
  }

  /** Neighbours in this order have little in common, so the first few use most of the values. */
  private long[] scattered() {
    long[] scattered = new long[found];
    Arrays.setAll(scattered, i -> sets[i * PRIME_ABOVE_MAX % found]);
    return scattered;
  }

  private void extend(long set, int largest, int count, int sum) {
    int steps = count * (count - 1) / 2;
    if (sum < count + steps || sum > count * largest - steps) {
      return;
    }
    if (count == 0) {
      sets = found < sets.length ? sets : Arrays.copyOf(sets, 2 * found);
      sets[found++] = set;
      return;
    }
    for (int value = largest; value >= count && found <= MAX_SETS; value--) {
      extend(set | Masks.of(value), value - 1, count - 1, sum - value);
    }
  }
}
