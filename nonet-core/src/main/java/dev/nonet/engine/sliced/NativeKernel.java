package dev.nonet.engine.sliced;

import dev.nonet.puzzle.packed.PackedGrids;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/**
 * The kernel that the build has compiled from C, which is at full speed from its first call. It
 * serves one engine.
 *
 * <p>Its planes lie outside the heap, because an array that is pinned nearly all the time would
 * hold up the garbage collector. The few planes that the driver uses are copied to and fro:
 *
 * <pre>
 *   memory   FRESH ... RECORD | ALIVE ... DEPTH |  grids
 *                   |                 ^             | ^
 *                   v                 |             v |
 *   planes   FRESH ... RECORD | ALIVE ... DEPTH |  PORT  | candidates, choices and the rest
 * </pre>
 */
final class NativeKernel implements Kernel {
  private static final int BYTES_IN_CACHE_LINE = 64;

  private final int width;
  private final LongBuffer planes;
  private final long address;

  /** Takes 2, 4 or 8 longs a plane, up to {@link #widest()}. The library must be loaded. */
  NativeKernel(int width) {
    this.width = width;
    planes =
        ByteBuffer.allocateDirect(Planes.COUNT * width * Long.BYTES + 2 * BYTES_IN_CACHE_LINE)
            .alignedSlice(BYTES_IN_CACHE_LINE)
            .order(ByteOrder.nativeOrder())
            .asLongBuffer();
    address = addressOf(planes);
  }

  /** Returns the number of longs in this processor's widest vector. */
  static native int widest();

  private static native long addressOf(LongBuffer buffer);

  private static native void run(int width, int routine, long planes);

  private static native void move(
      boolean toPort, int width, long port, long[] lanes, int[] gridOfLane, long[] grids);

  @Override
  public int width() {
    return width;
  }

  @Override
  public void moveGrids(
      boolean toPort, PlaneMemory memory, long[] lanes, int[] gridOfLane, PackedGrids grids) {
    long port = address + (long) Planes.PORT * width * Long.BYTES;
    try {
      move(toPort, width, port, lanes, gridOfLane, grids.longs);
    } finally {
      Reference.reachabilityFence(planes);
    }
  }

  @Override
  public void admit(long[] memory, int origin) {
    send(memory, origin, Planes.FRESH, Planes.FRESH + 1);
    run(NativeBuild.ADMIT);
  }

  @Override
  public void deduce(long[] memory, int origin) {
    send(memory, origin, Planes.FRESH, Planes.ALIVE);
    run(NativeBuild.DEDUCE);
    receive(memory, origin, Planes.ALIVE, Planes.PORT);
  }

  @Override
  public void record(long[] memory, int origin) {
    send(memory, origin, Planes.RECORD, Planes.RECORD + 1);
    run(NativeBuild.RECORD);
  }

  @Override
  public void export(long[] memory, int origin) {
    run(NativeBuild.EXPORT);
  }

  @Override
  public void choose(long[] memory, int origin) {
    run(NativeBuild.CHOOSE);
  }

  @Override
  public void branch(long[] memory, int origin) {
    send(memory, origin, Planes.FRESH, Planes.ALIVE);
    run(NativeBuild.BRANCH);
  }

  private void run(int routine) {
    try {
      run(width, routine, address);
    } finally {
      Reference.reachabilityFence(planes);
    }
  }

  private void send(long[] memory, int origin, int first, int end) {
    planes.put(first * width, memory, origin + first * width, (end - first) * width);
  }

  private void receive(long[] memory, int origin, int first, int end) {
    planes.get(first * width, memory, origin + first * width, (end - first) * width);
  }
}
