package dev.nonet.model;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** An immutable set of cells. */
public final class CellSet {
  /** No cells. */
  public static final CellSet EMPTY = new CellSet(new long[0]);

  /** Each claim of a chain holds the set of one cell, so up to 16x16 those are shared. */
  private static final CellSet[] SINGLETONS = new CellSet[256];

  static {
    for (int cell = 0; cell < SINGLETONS.length; cell++) {
      SINGLETONS[cell] = of(new int[] {cell});
    }
  }

  /** Bit {@code cell % 64} of word {@code cell / 64}. The last word is never zero. */
  private final long[] words;

  /** Keeps the array, which must not change afterwards. */
  CellSet(long[] words) {
    int length = words.length;
    while (length > 0 && words[length - 1] == 0) {
      length--;
    }
    this.words = length == words.length ? words : Arrays.copyOf(words, length);
  }

  /** Returns the set of one cell. */
  public static CellSet of(int cell) {
    return cell < SINGLETONS.length ? SINGLETONS[cell] : of(new int[] {cell});
  }

  /** Returns the set of these cells. */
  public static CellSet of(int... cells) {
    int last = 0;
    for (int cell : cells) {
      last = Math.max(last, cell);
    }
    long[] words = new long[last / Long.SIZE + 1];
    for (int cell : cells) {
      words[cell / Long.SIZE] |= 1L << cell;
    }
    return new CellSet(words);
  }

  /** Sets the bits of these cells in an array that is laid out like {@link #words}. */
  void addTo(long[] target) {
    for (int i = 0; i < words.length; i++) {
      target[i] |= words[i];
    }
  }

  private long word(int index) {
    return index < words.length ? words[index] : 0;
  }

  /** Returns the cells that are in both sets. */
  public CellSet and(CellSet other) {
    long[] result = new long[Math.min(words.length, other.words.length)];
    for (int i = 0; i < result.length; i++) {
      result[i] = words[i] & other.words[i];
    }
    return new CellSet(result);
  }

  /** Returns the cells that are in either set. */
  public CellSet or(CellSet other) {
    long[] result = new long[Math.max(words.length, other.words.length)];
    for (int i = 0; i < result.length; i++) {
      result[i] = word(i) | other.word(i);
    }
    return new CellSet(result);
  }

  /** Returns the cells that are not in the other set. */
  public CellSet minus(CellSet other) {
    long[] result = new long[words.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = words[i] & ~other.word(i);
    }
    return new CellSet(result);
  }

  /** Returns the cells that pass a test. */
  public CellSet where(IntPredicate test) {
    long[] result = new long[words.length];
    for (int i = 0; i < words.length; i++) {
      for (long rest = words[i]; rest != 0; rest &= rest - 1) {
        result[i] |= test.test(i * Long.SIZE + Bits.first(rest)) ? Long.lowestOneBit(rest) : 0;
      }
    }
    return new CellSet(result);
  }

  /** Returns whether the cell is in the set. */
  public boolean contains(int cell) {
    return (word(cell >>> 6) & (1L << cell)) != 0;
  }

  /** Returns whether every cell of the other set is in this one. */
  public boolean containsAll(CellSet other) {
    for (int i = 0; i < other.words.length; i++) {
      if ((other.words[i] & ~word(i)) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns the number of cells that are in both sets. */
  public int countShared(CellSet other) {
    int shared = 0;
    for (int i = Math.min(words.length, other.words.length) - 1; i >= 0; i--) {
      shared += Long.bitCount(words[i] & other.words[i]);
    }
    return shared;
  }

  /** Returns whether some cell is in both sets. */
  public boolean intersects(CellSet other) {
    return countShared(other) > 0;
  }

  /** Returns whether there is no cell. */
  public boolean isEmpty() {
    return words.length == 0;
  }

  /** Returns the number of cells. */
  public int size() {
    return countShared(this);
  }

  /** Returns the first cell in reading order. There must be one. */
  public int first() {
    int index = 0;
    while (words[index] == 0) {
      index++;
    }
    return index * Long.SIZE + Bits.first(words[index]);
  }

  /** Returns the cells in reading order. */
  public int[] each() {
    int[] cells = new int[size()];
    int next = 0;
    for (int i = 0; i < words.length; i++) {
      for (long rest = words[i]; rest != 0; rest &= rest - 1) {
        cells[next++] = i * Long.SIZE + Bits.first(rest);
      }
    }
    return cells;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CellSet that && Arrays.equals(words, that.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }
}
