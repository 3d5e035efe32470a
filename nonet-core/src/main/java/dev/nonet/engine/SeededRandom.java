package dev.nonet.engine;

/** Random numbers by SplitMix64. They are made here so that a seed means the same on every JVM. */
public final class SeededRandom {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private long state;

  /** Starts one of a seed's many independent streams. */
  public SeededRandom(long seed, long stream) {
    state = mix(mix(seed + GOLDEN_RATIO) + stream);
  }

  private static long mix(long bits) {
    long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  /** Returns a number from 0 up to, but without, the bound. */
  public int below(int bound) {
    state += GOLDEN_RATIO;
    return (int) (((mix(state) >>> 32) * bound) >>> 32);
  }

  /** Returns the numbers below {@code count} in random order. */
  public int[] permutation(int count) {
    int[] order = new int[count];
    for (int i = 0; i < count; i++) {
      int place = below(i + 1);
      order[i] = order[place];
      order[place] = i;
    }
    return order;
  }
}
