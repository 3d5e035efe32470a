package dev.nonet.engine.sliced;

import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.packed.PackedGrids;
import dev.nonet.puzzle.packed.PackedPuzzles;
import java.util.Arrays;

/**
 * Keeps track of which puzzle is in which lane, takes the answers of those that have finished, and
 * gives them new puzzles. A set of lanes is one long for each group of 64.
 */
final class Lanes {
  /** A swap waits until one lane in so many is idle. */
  private static final int IDLE_SHARE = 16;

  private final Kernel kernel;
  private final PlaneMemory memory;

  // Sets of lanes.
  private final long[] busy;

  private final long[] fresh;
  private final long[] solvedBefore;

  /** The lanes that have recorded a first (0) or second (1) solution which has yet to be taken. */
  private final long[][] recorded;

  // For each lane.
  private final int[] puzzle;
  private final long[] solutions;
  private final long[] lastRound;

  // The batch at hand.
  private PackedGrids puzzles = new PackedGrids(0);
  private int puzzleCount;
  private BatchFindings findings = new BatchFindings();
  private int patience;
  private int nextPuzzle;

  Lanes(Kernel kernel, PlaneMemory memory) {
    this.kernel = kernel;
    this.memory = memory;
    busy = new long[memory.width];
    fresh = new long[memory.width];
    solvedBefore = new long[memory.width];
    recorded = new long[][] {new long[memory.width], new long[memory.width]};
    puzzle = new int[memory.width * Long.SIZE];
    solutions = new long[puzzle.length];
    lastRound = new long[puzzle.length];
  }

  /** Begins a batch in which each puzzle gets at most {@code patience} rounds. */
  void start(PuzzleBatch batch, int patience, BatchFindings findings) {
    this.puzzles = PackedPuzzles.of(batch).grids;
    puzzleCount = batch.size();
    this.patience = patience;
    this.findings = findings;
    nextPuzzle = 0;
    Arrays.fill(busy, 0);
    Arrays.fill(recorded[0], 0);
    Arrays.fill(recorded[1], 0);
  }

  long busy(int group) {
    return busy[group];
  }

  /** Records the solutions of the RECORD lanes, before they are counted. A lane holds only one. */
  void record() {
    long inTheWay = 0;
    for (int group = 0; group < busy.length; group++) {
      inTheWay |= recorded[0][group] & memory.get(Planes.RECORD, group);
    }
    if (inTheWay != 0) {
      unload();
    }
    kernel.record(memory.longs, memory.origin);
    for (int group = 0; group < busy.length; group++) {
      recorded[0][group] |= memory.get(Planes.RECORD, group) & ~solvedBefore[group];
      recorded[1][group] |= memory.get(Planes.RECORD, group) & solvedBefore[group];
    }
  }

  /** Counts a solution in each of some lanes, and returns those that now have enough. */
  long countSolutions(int group, long solved, long wanted) {
    solvedBefore[group] |= solved;
    long satisfied = 0;
    for (long rest = solved; rest != 0; rest &= rest - 1) {
      if (++solutions[lowest(group, rest)] == wanted) {
        satisfied |= Long.lowestOneBit(rest);
      }
    }
    return satisfied;
  }

  /** Notes lanes whose search has ended. One that ended late counts as given up all the same. */
  void finish(int group, long ended, long round) {
    drop(group, ended);
    for (long rest = ended; rest != 0; rest &= rest - 1) {
      int lane = lowest(group, rest);
      if (round <= lastRound[lane]) {
        findings.setCount(puzzle[lane], solutions[lane]);
      }
    }
  }

  /** Gives up the puzzles in some lanes. */
  void drop(int group, long lanes) {
    busy[group] &= ~lanes;
  }

  /** Returns the number of puzzles that are in lanes or wait for one. */
  int puzzlesLeft() {
    return puzzleCount - nextPuzzle + count(busy);
  }

  private static int count(long[] lanes) {
    int count = 0;
    for (long group : lanes) {
      count += Long.bitCount(group);
    }
    return count;
  }

  void dropOverdue(long round) {
    for (int lane = 0; lane < lastRound.length; lane++) {
      if (round > lastRound[lane]) {
        drop(lane / Long.SIZE, 1L << (lane % Long.SIZE));
      }
    }
  }

  /**
   * Swaps solutions for new puzzles, and returns whether any lane has work. A swap costs the same
   * for one lane as for all, so it waits until enough of them are idle.
   */
  boolean exchange(long round) {
    memory.clear(Planes.FRESH);
    boolean morePuzzles = nextPuzzle < puzzleCount;
    if (puzzle.length - count(busy) < (morePuzzles ? puzzle.length / IDLE_SHARE : puzzle.length)) {
      return true;
    }
    unload();
    if (morePuzzles) {
      for (int group = 0; group < busy.length; group++) {
        load(group, round);
      }
      kernel.moveGrids(/* toPort= */ true, memory, fresh, puzzle, puzzles);
      kernel.admit(memory.longs, memory.origin);
    }
    return morePuzzles;
  }

  /** Takes the solutions that lanes have recorded. */
  void unload() {
    if (count(recorded[0]) + count(recorded[1]) == 0) {
      return;
    }
    kernel.export(memory.longs, memory.origin);
    for (int which = 0; which < recorded.length; which++) {
      if (count(recorded[which]) > 0) {
        PackedGrids room = findings.roomForSolutions(which);
        kernel.moveGrids(/* toPort= */ false, memory, recorded[which], puzzle, room);
        Arrays.fill(recorded[which], 0);
      }
    }
  }

  private void load(int group, long round) {
    long idle = ~busy[group];
    long rest = idle;
    for (; rest != 0 && nextPuzzle < puzzleCount; rest &= rest - 1) {
      int lane = lowest(group, rest);
      puzzle[lane] = nextPuzzle++;
      solutions[lane] = 0;
      lastRound[lane] = round + patience;
    }
    fresh[group] = idle & ~rest;
    busy[group] |= fresh[group];
    solvedBefore[group] &= ~idle;
    memory.set(Planes.FRESH, group, fresh[group]);
  }

  /** Returns the number of the lowest lane of a set. */
  static int lowest(int group, long lanes) {
    return group * Long.SIZE + Long.numberOfTrailingZeros(lanes);
  }
}
