package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import dev.nonet.model.Equation;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lists the combinations of a cage: the sets of different digits that have a sum. */
final class SumCombinations {
  /** Trying more sets than this is slower than reasoning with bounds. */
  private static final int MAX_SETS = 600;

  private static final int PRIME_ABOVE_MAX = 7919;

  private long[] sets = new long[16];
  private int found;

  private SumCombinations() {}

  /** Returns the sets that meet an equation whose weights are all 1, or null if they are many. */
  static long @Nullable [] of(Equation cage, ValueRange values) {
    SumCombinations combinations = new SumCombinations();
    combinations.extend(0, values.count() - 1, cage.cells().length, cage.totalOfDigits(values));
    return combinations.found > MAX_SETS ? null : combinations.scattered();
  }

  /** Spreads similar sets apart, so that the first few support most digits and end a scan early. */
  private long[] scattered() {
    long[] scattered = new long[found];
    Arrays.setAll(scattered, i -> sets[i * PRIME_ABOVE_MAX % found]);
    return scattered;
  }

  private void extend(long set, int largest, int count, int sum) {
    int steps = count * (count - 1) / 2;
    if (sum < steps || sum > count * largest - steps) {
      return;
    }
    if (count == 0) {
      sets = found < sets.length ? sets : Arrays.copyOf(sets, 2 * found);
      sets[found++] = set;
      return;
    }
    for (int digit = largest; digit >= count - 1 && found <= MAX_SETS; digit--) {
      extend(set | Bits.of(digit), digit - 1, count - 1, sum - digit);
    }
  }
}
