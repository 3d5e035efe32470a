package dev.nonet.puzzle;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cells that hold every value exactly once, such as a row, a box or a diagonal. In a house with
 * fewer cells than there are values, the values only differ.
 */
public final class House {
  private final Kind kind;
  private final int number;
  private final int[] cells;
  private final @Nullable String name;

  /** The name is null for a house that goes by its kind and number. */
  House(Kind kind, int number, int[] cells, @Nullable String name) {
    this.name = name;
    this.kind = kind;
    this.number = number;
    this.cells = cells;
  }

  /** Returns what sort of house this is. */
  public Kind kind() {
    return kind;
  }

  /** Returns its number among the houses of its kind, counted from 1 as people count them. */
  public int number() {
    return number;
  }

  /** Returns a copy of its cells, in ascending order. */
  public int[] cells() {
    return cells.clone();
  }

  /** Returns whether the cell lies in this house. */
  public boolean contains(int cell) {
    return Arrays.binarySearch(cells, cell) >= 0;
  }

  /** Returns its name as it stands in a sentence: {@code row 1}, {@code the rising diagonal}. */
  public String name() {
    if (name != null) {
      return name;
    }
    return (kind == Kind.EXTRA ? "extra region" : kind.id) + " " + number;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof House that
        && kind == that.kind
        && number == that.number
        && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  @Override
  public String toString() {
    return name();
  }

  /** A sort of house. Later releases may add kinds. */
  public static final class Kind {
    /** A row, numbered from the top. */
    public static final Kind ROW = new Kind("row");

    /** A column, numbered from the left. */
    public static final Kind COLUMN = new Kind("column");

    /** A rectangular box, numbered in reading order. */
    public static final Kind BOX = new Kind("box");

    /** A jigsaw region, which stands in place of a box. */
    public static final Kind REGION = new Kind("region");

    /** A long diagonal. Number 1, or any odd one, falls from the top left; an even one rises. */
    public static final Kind DIAGONAL = new Kind("diagonal");

    /** Any further house, such as a window of Windoku. */
    public static final Kind EXTRA = new Kind("extra");

    private final String id;

    private Kind(String id) {
      this.id = id;
    }

    /** Returns a word for this kind that never changes. */
    public String id() {
      return id;
    }

    @Override
    public String toString() {
      return id;
    }
  }
}
