package dev.nonet.transform;

import dev.nonet.model.Bits;

/** The rows or the columns of a grid, being put in a new order that keeps their groups together. */
final class LineOrder {
  /** The lines chosen so far. */
  final int[] order;

  /** The lines in a band or a stack. */
  final int length;

  private final long firstGroup;
  private long used;
  private long blank;

  LineOrder(int lineCount, int length) {
    this.order = new int[lineCount];
    this.length = length;
    this.firstGroup = Bits.below(length);
  }

  /** Starts anew, with a bit for each line that has no given. */
  void reset(long blankLines) {
    used = 0;
    blank = blankLines;
  }

  /** Returns a bit for each line that may come next. Of several blank ones, one stands for all. */
  long choices(int place) {
    if (place % length != 0) {
      return choicesIn(order[place - 1] / length);
    }
    long choices = 0;
    boolean hasBlankGroup = false;
    for (int group = 0; group * length < order.length; group++) {
      boolean isBlank = (lines(group) & ~blank) == 0;
      if ((lines(group) & used) == 0 && !(isBlank && hasBlankGroup)) {
        choices |= choicesIn(group);
        hasBlankGroup |= isBlank;
      }
    }
    return choices;
  }

  private long choicesIn(int group) {
    long free = lines(group) & ~used;
    return (free & ~blank) | Long.lowestOneBit(free & blank);
  }

  /** Returns a bit for each line of a band or stack. */
  long lines(int group) {
    return firstGroup << (group * length);
  }

  void take(int place, int line) {
    order[place] = line;
    used |= 1L << line;
  }

  void release(int line) {
    used &= ~(1L << line);
  }
}
