package dev.nonet.puzzle;

import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A value or a blank for each cell: givens, a player's entries, or a solution. If the values start
 * at 0, it holds their {@linkplain Shape ranks}.
 */
public final class Grid {
  private final Shape shape;
  private final byte[] values;

  Grid(Shape shape, byte[] values) {
    this.shape = shape;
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
    return of(Shape.of(size, size), values);
  }

  /**
   * Returns the grid of a shape with these values, 0 standing for a blank.
   *
   * @throws IllegalArgumentException unless there is one for each cell, and each is in range
   */
  public static Grid of(Shape shape, int... values) {
    if (values.length != shape.cellCount()) {
      throw new IllegalArgumentException(
          "a grid of " + shape + " has " + shape.cellCount() + " cells, not " + values.length);
    }
    byte[] packed = new byte[values.length];
    for (int cell = 0; cell < values.length; cell++) {
      packed[cell] = checked(shape, cell, values[cell]);
    }
    return new Grid(shape, packed);
  }

  /** Returns a square of blanks. */
  public static Grid empty(int size) {
    return empty(Shape.of(size, size));
  }

  /** Returns a grid of blanks. */
  public static Grid empty(Shape shape) {
    return new Grid(shape, new byte[shape.cellCount()]);
  }

  private static byte checked(Shape shape, int cell, int value) {
    if (value < 0 || value > shape.valueCount()) {
      throw new IllegalArgumentException(
          value + " at " + shape.cellName(cell) + " is outside 1-" + shape.valueCount());
    }
    return (byte) value;
  }

  /** Returns its cells and values. */
  public Shape shape() {
    return shape;
  }

  /** Returns the number of values, which in a usual shape is the number of cells in a row. */
  public int size() {
    return shape.valueCount();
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
    changed[cell] = checked(shape, cell, value);
    return new Grid(shape, changed);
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
    return other instanceof Grid that
        && Arrays.equals(values, that.values)
        && shape.equals(that.shape);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  /**
   * Returns the true values on one line, with {@code .} for a blank, parted by spaces above 9x9.
   */
  @Override
  public String toString() {
    int offset = shape.lowestValue() - 1;
    StringJoiner line = new StringJoiner(size() + offset > 9 ? " " : "");
    for (byte value : values) {
      line.add(value == 0 ? "." : Integer.toString(value + offset));
    }
    return line.toString();
  }
}
