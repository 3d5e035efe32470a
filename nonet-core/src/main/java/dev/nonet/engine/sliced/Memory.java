package dev.nonet.engine.sliced;

/**
 * The planes of one engine. A plane is {@code width} longs, and lanes come in groups of 64:
 *
 * <pre>
 *              group 0     group 1         group width-1
 *   plane 0    63 ... 0    127 ... 64  ...
 *   plane 1    63 ... 0    127 ... 64  ...
 * </pre>
 */
final class Memory {
  private static final int LONGS_IN_CACHE_LINE = 8;

  final long[] longs;
  final int width;

  /** The index of plane 0. */
  int origin;

  Memory(int width) {
    this.width = width;
    this.longs = new long[Planes.COUNT * width + LONGS_IN_CACHE_LINE];
  }

  long get(int plane, int group) {
    return longs[origin + plane * width + group];
  }

  void set(int plane, int group, long lanes) {
    longs[origin + plane * width + group] = lanes;
  }

  void clear(int plane) {
    for (int group = 0; group < width; group++) {
      set(plane, group, 0);
    }
  }

  void fill(int plane) {
    for (int group = 0; group < width; group++) {
      set(plane, group, -1);
    }
  }

  boolean any(int plane) {
    long lanes = 0;
    for (int group = 0; group < width; group++) {
      lanes |= get(plane, group);
    }
    return lanes != 0;
  }

  /** Returns the index of the first long of a lane's grid in the port. */
  int port(int group, int bit) {
    return origin + (Planes.PORT + bit) * width + group;
  }

  /** Returns the distance between the longs of a lane's grid in the port. */
  int portStride() {
    return Long.SIZE * width;
  }

  /**
   * Moves the planes, whose contents are lost, to where vectors do not straddle cache lines. Java
   * does not tell the address of an array, so this times a step at each offset.
   */
  void align(Kernel kernel) {
    long fastest = Long.MAX_VALUE;
    for (int attempt = 0; attempt < 2 * width; attempt++) {
      int offset = attempt % Math.min(width, LONGS_IN_CACHE_LINE);
      long nanos = WarmUp.time(kernel, 0, longs, offset);
      if (nanos < fastest) {
        fastest = nanos;
        origin = offset;
      }
    }
  }
}
