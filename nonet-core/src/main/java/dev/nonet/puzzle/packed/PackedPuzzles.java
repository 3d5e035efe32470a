package dev.nonet.puzzle.packed;

import java.util.List;

/** The inside of a {@code PuzzleBatch}: its grids, and how many of them are in use. */
public final class PackedPuzzles {
  public final PackedGrids grids;
  public final LineCodec lines = new LineCodec();
  private int size;

  /** Lets the reader and the engines reach the inside of a batch, which its API does not show. */
  public abstract static class Holder {
    private final PackedPuzzles inside;

    protected Holder(int capacity) {
      inside = new PackedPuzzles(capacity);
    }
  }

  private PackedPuzzles(int capacity) {
    grids = new PackedGrids(capacity);
  }

  public static PackedPuzzles of(Holder batch) {
    return batch.inside;
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  /** Adds 81 values, with 0 for a blank. */
  public void add(byte[] values) {
    grids.set(size++, values);
  }

  /** Adds many such arrays, a block at a time. */
  public void addAll(List<byte[]> puzzles) {
    for (int first = 0; first < puzzles.size(); first += LineCodec.BLOCK) {
      int count = Math.min(LineCodec.BLOCK, puzzles.size() - first);
      for (int line = 0; line < count; line++) {
        lines.putLine(line, puzzles.get(first + line), 0);
      }
      lines.packValues(count, grids, size);
      size += count;
    }
  }

  /** Adds the first few of {@link #lines} and returns how many, as {@link LineCodec#pack} does. */
  public int addLines(int count, boolean cautious) {
    int added = lines.pack(count, grids, size, cautious);
    size += added;
    return added;
  }
}
