package dev.nonet.engine.learning;

import java.util.Arrays;

/** A list of ints that grows. Inner loops use its fields directly. */
final class Ints {
  int[] items = new int[4];
  int size;

  void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }
}
