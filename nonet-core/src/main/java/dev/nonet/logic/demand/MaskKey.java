package dev.nonet.logic.demand;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Masks as the key of a map. The JDK's hash of an array makes many small masks collide. */
@SuppressWarnings("ArrayRecordComponent") // It is compared by its contents.
public record MaskKey(long[] masks) {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MaskKey that && Arrays.equals(masks, that.masks);
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (long mask : masks) {
      hash = (Long.rotateLeft(hash, Byte.SIZE) ^ mask) * GOLDEN_RATIO;
    }
    return Long.hashCode(hash);
  }
}
