package dev.nonet.engine.sliced;

import dev.nonet.engine.bands.BandSearch;
import dev.nonet.puzzle.Grid;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the lanes found out about each puzzle of a batch. Reusable. */
public final class Findings {
  private static final int GIVEN_UP = -1;

  /** For each puzzle, its number of solutions or GIVEN_UP. */
  private long[] counts = {};

  /** Packed first and second solutions. */
  private final long[][] solutions = {{}, {}};

  private int gridsWanted;

  private final byte[] scratch = new byte[81];
  private final ByteBuffer scratchView = PackedGrids.view(scratch);

  /** Makes room, and marks every puzzle as given up until a lane says otherwise. */
  void reset(int puzzles, int gridsWanted) {
    this.gridsWanted = gridsWanted;
    if (counts.length < puzzles) {
      counts = new long[puzzles];
    }
    Arrays.fill(counts, 0, puzzles, GIVEN_UP);
    for (int which = 0; which < gridsWanted; which++) {
      if (solutions[which].length < puzzles * Planes.GRID_LONGS) {
        solutions[which] = new long[puzzles * Planes.GRID_LONGS];
      }
    }
  }

  void setCount(int puzzle, long count) {
    counts[puzzle] = count;
  }

  /** Takes the findings of a search that has just ended. */
  void take(int puzzle, BandSearch search) {
    setCount(puzzle, search.count());
    for (int which = 0; which < gridsWanted; which++) {
      System.arraycopy(search.solution(which), 0, scratch, 0, scratch.length);
      PackedGrids.pack(scratchView, solutions[which], puzzle * Planes.GRID_LONGS, 1);
    }
  }

  void setSolution(int puzzle, int which, long[] source, int start, int stride) {
    long[] target = solutions[which];
    for (int i = 0; i < Planes.GRID_LONGS; i++) {
      target[puzzle * Planes.GRID_LONGS + i] = source[start + i * stride];
    }
  }

  /** Returns whether the puzzle was too much for a lane, so that nothing is known about it. */
  public boolean gaveUp(int puzzle) {
    return counts[puzzle] == GIVEN_UP;
  }

  /** Returns the number of solutions, counted as far as was wanted. */
  public long count(int puzzle) {
    return counts[puzzle];
  }

  /** Writes the first (0) or second (1) solution as 81 ASCII digits. */
  public void spell(int puzzle, int which, byte[] text, int offset) {
    PackedGrids.spell(solutions[which], puzzle * Planes.GRID_LONGS, scratchView, 0);
    System.arraycopy(scratch, 0, text, offset, scratch.length);
  }

  /** Returns the solutions that were kept. */
  public List<Grid> solutions(int puzzle) {
    List<Grid> grids = new ArrayList<>();
    for (int which = 0; which < Math.min(gridsWanted, counts[puzzle]); which++) {
      PackedGrids.spell(solutions[which], puzzle * Planes.GRID_LONGS, scratchView, 0);
      int[] values = new int[scratch.length];
      for (int cell = 0; cell < values.length; cell++) {
        values[cell] = scratch[cell] - '0';
      }
      grids.add(Grid.of(values));
    }
    return grids;
  }
}
