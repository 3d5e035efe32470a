package dev.nonet.engine;

import java.util.Arrays;

/** A growing list of numbers that are not boxed. Inner loops use its fields directly. */
public final class IntList {
  public int[] items = new int[4];
  public int size;

  /** Appends a number. */
  public void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  /** Returns the number at an index. */
  public int get(int index) {
    return items[index];
  }

  /** Returns how many numbers there are. */
  public int size() {
    return size;
  }

  /** Returns whether the number is in the list. */
  public boolean contains(int item) {
    return indexOf(item) >= 0;
  }

  /** Returns where the number first stands, or -1. */
  public int indexOf(int item) {
    for (int index = 0; index < size; index++) {
      if (items[index] == item) {
        return index;
      }
    }
    return -1;
  }

  /** Empties the list. */
  public void clear() {
    size = 0;
  }

  /** Returns a copy of the numbers. */
  public int[] toArray() {
    return Arrays.copyOf(items, size);
  }
}
