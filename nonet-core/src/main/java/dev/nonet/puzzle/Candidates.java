package dev.nonet.puzzle;

import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A set of values for each cell: a Sukaku's clues, pencil marks, or what a solver has left. */
public final class Candidates {
  private final Shape shape;

  /** Bit {@code value - 1} of a cell's mask is set if the value is a candidate there. */
  private final long[] masks;

  private Candidates(Shape shape, long[] masks) {
    this.shape = shape;
    this.masks = masks;
  }

  /** Says which values are candidates in which cells. */
  @FunctionalInterface
  public interface Filter {
    /** Returns whether the value is a candidate in the cell. */
    boolean allows(int cell, int value);
  }

  /** Returns the candidates that a filter allows in a grid of this size. */
  public static Candidates of(int size, Filter filter) {
    return of(Shape.of(size, size), filter);
  }

  /** Returns the candidates that a filter allows, which it is asked for by {@link Shape rank}. */
  public static Candidates of(Shape shape, Filter filter) {
    int size = shape.valueCount();
    long[] masks = new long[shape.cellCount()];
    for (int cell = 0; cell < masks.length; cell++) {
      for (int value = 1; value <= size; value++) {
        if (filter.allows(cell, value)) {
          masks[cell] |= 1L << (value - 1);
        }
      }
    }
    return new Candidates(shape, masks);
  }

  /** Returns the cells and values that it is for. */
  public Shape shape() {
    return shape;
  }

  /** Returns the number of values, which in a usual shape is the number of cells in a row. */
  public int size() {
    return shape.valueCount();
  }

  /** Returns whether the value is a candidate in the cell. */
  public boolean contains(int cell, int value) {
    return value >= 1 && value <= size() && ((masks[cell] >>> (value - 1)) & 1) != 0;
  }

  /** Returns the candidates of a cell in ascending order. */
  public int[] values(int cell) {
    long rest = masks[cell];
    int[] values = new int[Long.bitCount(rest)];
    for (int i = 0; rest != 0; rest &= rest - 1) {
      values[i++] = Long.numberOfTrailingZeros(rest) + 1;
    }
    return values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Candidates that
        && Arrays.equals(masks, that.masks)
        && shape.equals(that.shape);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(masks);
  }

  @Override
  public String toString() {
    StringJoiner cells = new StringJoiner(" ");
    for (int cell = 0; cell < masks.length; cell++) {
      cells.add(Arrays.toString(values(cell)));
    }
    return cells.toString();
  }
}
