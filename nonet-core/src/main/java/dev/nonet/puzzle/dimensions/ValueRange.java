package dev.nonet.puzzle.dimensions;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Shape;

/**
 * The consecutive values that a cell can hold.
 *
 * <pre>
 * value          lowest   lowest + 1   ...   highest
 * digit, or bit  0        1            ...   count - 1
 * </pre>
 */
public record ValueRange(int lowest, int count) {
  /** Returns the values of a shape. */
  public static ValueRange of(Shape shape) {
    return new ValueRange(shape.lowestValue(), shape.valueCount());
  }

  /** Returns the ranks, from 1, by which the API's grids and candidates hold these values. */
  public ValueRange ranks() {
    return new ValueRange(1, count);
  }

  /** Returns the value in a cell of a grid, which must not be blank. */
  public int valueIn(Grid grid, int cell) {
    return value(grid.value(cell) - 1);
  }

  /** Returns the largest value. */
  public int highest() {
    return value(count - 1);
  }

  /** Returns the sum of all values, which is that of a house that holds each once. */
  public int sum() {
    return count * (lowest + highest()) / 2;
  }

  /** Returns the value for which a digit stands. */
  public int value(int digit) {
    return lowest + digit;
  }

  /** Returns the digit that stands for a value. */
  public int digit(int value) {
    return value - lowest;
  }

  /** Returns the digit for a value that someone typed, or throws if there is no such value. */
  public int checkedDigit(int value) {
    if (value < lowest || value > highest()) {
      throw new IllegalArgumentException(
          value + " is not among the values " + lowest + "-" + highest());
    }
    return digit(value);
  }

  /** Returns the mask of all values. */
  public long all() {
    return -1L >>> (Long.SIZE - count);
  }

  /** Returns the mask of one value. */
  public long mask(int value) {
    return 1L << digit(value);
  }

  /** Returns the mask of some values. */
  public long mask(int[] values) {
    long mask = 0;
    for (int value : values) {
      mask |= mask(value);
    }
    return mask;
  }

  /** Returns the lowest value of a mask that is not empty: its value, if it has only one. */
  public int firstValue(long mask) {
    return value(Long.numberOfTrailingZeros(mask));
  }

  /** Returns a new array of each mask's lowest value: a solution, if each has only one. */
  public int[] firstValues(long[] masks) {
    int[] values = new int[masks.length];
    for (int i = 0; i < masks.length; i++) {
      values[i] = firstValue(masks[i]);
    }
    return values;
  }
}
