package dev.nonet.engine.sliced;

import dev.nonet.engine.bands.BandSearch;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.packed.LineCodec;
import dev.nonet.puzzle.packed.PackedGrids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the lanes found out about each puzzle of a batch. Reusable. */
public final class BatchFindings {
  /** The count of a puzzle that was too much for a lane, so that nothing is known about it. */
  public static final int GIVEN_UP = -1;

  /** For each puzzle, its number of solutions or GIVEN_UP. */
  private long[] counts = {};

  /** First and second solutions. Each gets its room when one is found. */
  private final PackedGrids[] solutions = {new PackedGrids(0), new PackedGrids(0)};

  private int puzzles;
  private int unknown;
  private int gridsWanted;

  private final LineCodec lines = new LineCodec();

  /** Lets the command line reach the findings of a {@code ResultBatch}, which its API hides. */
  public abstract static class Holder {
    private final BatchFindings findings = new BatchFindings();

    protected Holder() {}
  }

  public static BatchFindings of(Holder results) {
    return results.findings;
  }

  /** Makes room, and marks every puzzle as given up until a search says otherwise. */
  void reset(int puzzles, int gridsWanted) {
    this.puzzles = puzzles;
    this.gridsWanted = gridsWanted;
    unknown = puzzles;
    if (counts.length < puzzles) {
      counts = new long[puzzles];
    }
    Arrays.fill(counts, 0, puzzles, GIVEN_UP);
  }

  boolean keepsGrids() {
    return gridsWanted > 0;
  }

  void setCount(int puzzle, long count) {
    counts[puzzle] = count;
    unknown--;
  }

  /** Takes the findings of a search that has just ended. */
  void take(int puzzle, BandSearch search) {
    setCount(puzzle, search.count());
    for (int which = 0; which < Math.min(gridsWanted, search.count()); which++) {
      roomForSolutions(which).set(puzzle, search.solution(which));
    }
  }

  /** Returns where the first (0) or second (1) solutions go. */
  PackedGrids roomForSolutions(int which) {
    if (solutions[which].capacity() < puzzles) {
      solutions[which] = new PackedGrids(counts.length);
    }
    return solutions[which];
  }

  /** Returns the first puzzle from this one on that was given up, or -1. */
  public int nextGivenUp(int from) {
    for (int puzzle = from; unknown > 0 && puzzle < puzzles; puzzle++) {
      if (counts[puzzle] == GIVEN_UP) {
        return puzzle;
      }
    }
    return -1;
  }

  /** Returns the number of solutions, counted as far as was wanted, or {@link #GIVEN_UP}. */
  public long count(int puzzle) {
    return counts[puzzle];
  }

  /** Returns how many puzzles in a row, from {@code first} on, have a count of one. */
  public int countOnes(int first, int most) {
    int ones = 0;
    while (ones < most && counts[first + ones] == 1) {
      ones++;
    }
    return ones;
  }

  /** Writes the first solution as 81 ASCII digits. */
  public void spell(int puzzle, byte[] text, int offset) {
    lines.spell(1, solutions[0], puzzle);
    lines.getLine(0, text, offset);
  }

  /** Does so for at most {@link LineCodec#BLOCK} puzzles in a row, and ends each line. */
  public void spellLines(int first, int count, byte[] text, int offset) {
    lines.spell(count, solutions[0], first);
    for (int line = 0, at = offset; line < count; line++, at += PackedGrids.CELLS + 1) {
      lines.getLine(line, text, at);
      text[at + PackedGrids.CELLS] = '\n';
    }
  }

  /** Returns the solutions that were kept. */
  public List<Grid> solutions(int puzzle) {
    List<Grid> grids = new ArrayList<>();
    byte[] cells = new byte[PackedGrids.CELLS];
    for (int which = 0; which < Math.min(gridsWanted, counts[puzzle]); which++) {
      solutions[which].get(puzzle, cells, 0);
      int[] values = new int[cells.length];
      for (int cell = 0; cell < values.length; cell++) {
        values[cell] = cells[cell];
      }
      grids.add(Grid.of(values));
    }
    return grids;
  }
}
