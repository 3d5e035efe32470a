package dev.nonet.puzzle;

import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A value or a blank for each cell of a square: givens, a player's entries, or a solution. */
public final class Grid {
  private final int size;
  private final byte[] values;

  Grid(int size, byte[] values) {
    this.size = size;
    this.values = values;
  }

  /**
   * Returns the grid with these values in reading order, 0 standing for a blank.
   *
   * @throws IllegalArgumentException if they do not fill a square of up to 64x64, or one exceeds
   *     its size
   */
  public static Grid of(int... values) {
    int size = (int) Math.sqrt(values.length);
    if (size * size != values.length) {
      throw new IllegalArgumentException(values.length + " cells do not make a square");
    }
    Layout.requireSize(size);
    byte[] packed = new byte[values.length];
    for (int cell = 0; cell < values.length; cell++) {
      packed[cell] = checked(size, cell, values[cell]);
    }
    return new Grid(size, packed);
  }

  /** Returns a grid of blanks. */
  public static Grid empty(int size) {
    Layout.requireSize(size);
    return new Grid(size, new byte[size * size]);
  }

  private static byte checked(int size, int cell, int value) {
    if (value < 0 || value > size) {
      throw new IllegalArgumentException(
          value + " at " + Layout.of(size).cellName(cell) + " is outside 1-" + size);
    }
    return (byte) value;
  }

  /** Returns the number of cells in a row. */
  public int size() {
    return size;
  }

  /** Returns the value in a cell, or 0 if it is blank. */
  public int value(int cell) {
    return values[cell];
  }

  /** Returns a copy of all values in reading order. */
  public int[] values() {
    int[] copy = new int[values.length];
    for (int cell = 0; cell < copy.length; cell++) {
      copy[cell] = values[cell];
    }
    return copy;
  }

  /** Returns this grid with a value, or 0 for a blank, in one cell. */
  public Grid with(int cell, int value) {
    byte[] changed = values.clone();
    changed[cell] = checked(size, cell, value);
    return new Grid(size, changed);
  }

  /** Returns the number of cells that hold a value. */
  public int filledCount() {
    int filled = 0;
    for (byte value : values) {
      filled += value == 0 ? 0 : 1;
    }
    return filled;
  }

  /** Returns whether no cell is blank. */
  public boolean isFull() {
    return filledCount() == values.length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  /** Returns the values on one line, with {@code .} for a blank, parted by spaces above 9x9. */
  @Override
  public String toString() {
    StringJoiner line = new StringJoiner(size > 9 ? " " : "");
    for (byte value : values) {
      line.add(value == 0 ? "." : Integer.toString(value));
    }
    return line.toString();
  }
}
