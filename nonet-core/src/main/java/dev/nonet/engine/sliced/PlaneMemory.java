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
final class PlaneMemory {
  private static final int LONGS_IN_CACHE_LINE = 8;

  final long[] longs;
  final int width;

  /** The index of plane 0. */
  int origin;

  /** The native kernel keeps the port and all later planes to itself. */
  PlaneMemory(Kernel kernel) {
    width = kernel.width();
    int planes = kernel instanceof JavaKernel ? Planes.COUNT : Planes.PORT;
    longs = new long[planes * width + LONGS_IN_CACHE_LINE];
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

  boolean any(int plane) {
    long lanes = 0;
    for (int group = 0; group < width; group++) {
      lanes |= get(plane, group);
    }
    return lanes != 0;
  }

  /**
   * Returns where the grid of the lowest of some lanes begins in the port. The grids of a group
   * start a plane apart, and the longs of one grid lie 64 planes apart.
   */
  int port(int group, long lanes) {
    return origin + (Planes.PORT + Long.numberOfTrailingZeros(lanes)) * width + group;
  }

  /**
   * Moves the planes, whose contents are lost, to where vectors do not straddle cache lines. Java
   * does not tell the address of an array, so this times a step at each offset.
   */
  void align(JavaKernel kernel) {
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
