package dev.nonet.transform;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The orders of the rows, or of the columns, that keep some partitions of them, such as bands. */
final class PartitionOrders {
  /** The class of the lines that are in none, and must stay so. */
  static final int NO_CLASS = -1;

  private final int size;

  /** Each has the class of every line. */
  private final List<int[]> partitions;

  PartitionOrders(int size, List<int[]> partitions) {
    this.size = size;
    this.partitions = partitions;
  }

  /**
   * Offers orders until one is accepted, and returns whether one was.
   *
   * @param lines gives, for each place anew, the sequence in which to try the lines
   */
  boolean anyMatch(Supplier<int[]> lines, Predicate<int[]> accepts) {
    return extend(new int[size], 0, lines, accepts);
  }

  private boolean extend(int[] order, int place, Supplier<int[]> lines, Predicate<int[]> accepts) {
    if (place == size) {
      return accepts.test(order.clone());
    }
    for (int line : lines.get()) {
      order[place] = line;
      if (fits(order, place) && extend(order, place + 1, lines, accepts)) {
        return true;
      }
    }
    return false;
  }

  private boolean fits(int[] order, int place) {
    int line = order[place];
    for (int[] classes : partitions) {
      if ((classes[place] == NO_CLASS) != (classes[line] == NO_CLASS)) {
        return false;
      }
      for (int earlier = 0; earlier < place; earlier++) {
        if (order[earlier] == line
            || (classes[earlier] == classes[place]) != (classes[order[earlier]] == classes[line])) {
          return false;
        }
      }
    }
    return true;
  }
}
