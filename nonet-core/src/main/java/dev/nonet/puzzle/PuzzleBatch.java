package dev.nonet.puzzle;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Objects;

/**
 * A reusable list of {@linkplain Puzzle#isClassic() classic} 9x9 puzzles that takes no object for
 * each of them. Not thread-safe.
 */
public final class PuzzleBatch {
  private static final int CELLS = 81;
  private static final int MAX_CAPACITY = 1 << 24;
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long TOP_BITS = EACH_BYTE << 7;

  private final byte[] values;
  private int size;

  /**
   * Creates an empty batch.
   *
   * @throws IllegalArgumentException unless the capacity is from 1 to 16,777,216
   */
  public PuzzleBatch(int capacity) {
    if (capacity < 1 || capacity > MAX_CAPACITY) {
      throw new IllegalArgumentException(
          "a batch holds from 1 to " + MAX_CAPACITY + " puzzles, not " + capacity);
    }
    values = new byte[capacity * CELLS];
  }

  /** Returns the number of puzzles that fit. */
  public int capacity() {
    return values.length / CELLS;
  }

  /** Returns the number of puzzles held. */
  public int size() {
    return size;
  }

  /** Returns whether no more puzzles fit. */
  public boolean isFull() {
    return size * CELLS == values.length;
  }

  /** Removes all puzzles. */
  public void clear() {
    size = 0;
  }

  /**
   * Adds the givens of a puzzle. Its symbols are not kept.
   *
   * @throws IllegalArgumentException if it is not classic
   * @throws IllegalStateException if the batch is full
   */
  public void add(Puzzle puzzle) {
    if (!puzzle.isClassic()) {
      throw new IllegalArgumentException("a batch holds only classic 9x9 puzzles");
    }
    int start = freeSpace();
    for (int cell = 0; cell < CELLS; cell++) {
      values[start + cell] = (byte) puzzle.givens().value(cell);
    }
    size++;
  }

  /**
   * Adds the puzzle in the 81 ASCII characters from {@code offset} on, if each is a digit or a dot.
   * Both {@code 0} and {@code .} are blanks.
   *
   * @return whether they were, and the puzzle was added
   * @throws IllegalStateException if the batch is full
   */
  public boolean addLine(byte[] text, int offset) {
    Objects.checkFromIndexSize(offset, CELLS, text.length);
    int start = freeSpace();
    long faults = decodeEight(text, offset + CELLS - 8, start + CELLS - 8);
    for (int cell = 0; cell < CELLS - 8; cell += 8) {
      faults |= decodeEight(text, offset + cell, start + cell);
    }
    if (faults != 0) {
      return false;
    }
    size++;
    return true;
  }

  /**
   * Decodes eight characters at once, and returns 0 if all are digits or dots.
   *
   * <pre>
   *   '0' to '9'   0011 0000 to 0011 1001    bit 4 set
   *   '.'          0010 1110                 bit 4 clear
   * </pre>
   *
   * Bit 4 says which of the two a character claims to be. Taking that pattern away must leave at
   * most 9 of a digit, and nothing of a dot.
   */
  private long decodeEight(byte[] text, int from, int to) {
    long characters = (long) Bytes.AS_LONGS.get(text, from);
    long digits = (characters >>> 4) & EACH_BYTE;
    long rest = characters ^ ('.' * EACH_BYTE + digits * ('0' - '.'));
    Bytes.AS_LONGS.set(values, to, rest);
    return (rest | (rest + 0x7F * EACH_BYTE - digits * 9)) & TOP_BITS;
  }

  private int freeSpace() {
    if (isFull()) {
      throw new IllegalStateException("the batch is full");
    }
    return size * CELLS;
  }

  /** Returns one puzzle as an object, written in digits. */
  public Puzzle get(int index) {
    byte[] givens = new byte[CELLS];
    copyGivens(index, givens, 0);
    return Puzzle.of(Layout.CLASSIC, new Grid(9, givens));
  }

  /** Copies the 81 values of one puzzle, 0 standing for a blank, to an array. */
  public void copyGivens(int index, byte[] target, int offset) {
    System.arraycopy(values, Objects.checkIndex(index, size) * CELLS, target, offset, CELLS);
  }

  /** Kept apart because a method handle costs start-up time that a single puzzle need not pay. */
  private static final class Bytes {
    static final VarHandle AS_LONGS =
        MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  }
}
