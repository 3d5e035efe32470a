package dev.nonet.engine;

import java.util.Arrays;

/** Changes an array of masks and remembers how, so that a search can take the changes back. */
public final class Trail {
  private static final int FIRST_CAPACITY = 256;

  private final long[] masks;
  private int[] indexes = new int[FIRST_CAPACITY];
  private long[] earlier = new long[FIRST_CAPACITY];
  private int length;

  /** Starts to keep track of these masks, which the caller goes on reading directly. */
  public Trail(long[] masks) {
    this.masks = masks;
  }

  /** Changes one mask. */
  public void set(int index, long mask) {
    if (length == indexes.length) {
      indexes = Arrays.copyOf(indexes, 2 * length);
      earlier = Arrays.copyOf(earlier, 2 * length);
    }
    indexes[length] = index;
    earlier[length++] = masks[index];
    masks[index] = mask;
  }

  /** Returns a mark for the present state. */
  public int mark() {
    return length;
  }

  /** Takes back all changes since the mark. */
  public void undo(int mark) {
    rewind(masks, mark);
    length = mark;
  }

  /** Returns a copy of the masks as they were at the mark. */
  public long[] copyAt(int mark) {
    long[] copy = masks.clone();
    rewind(copy, mark);
    return copy;
  }

  private void rewind(long[] target, int mark) {
    for (int change = length - 1; change >= mark; change--) {
      target[indexes[change]] = earlier[change];
    }
  }
}
