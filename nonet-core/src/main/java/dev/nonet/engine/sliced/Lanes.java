package dev.nonet.engine.sliced;

import dev.nonet.engine.bands.BandSearch;
import dev.nonet.puzzle.PuzzleBatch;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Keeps track of which puzzle is in which lane, takes the answers of those that have finished, and
 * gives them new puzzles. A set of lanes is one long for each group of 64.
 */
final class Lanes {
  /** A swap waits until one lane in so many is idle. */
  private static final int IDLE_SHARE = 16;

  /** The band search does for about so many puzzles what a round does for all its lanes. */
  private static final int MOST_STRAGGLERS = 24;

  private final Kernel kernel;
  private final Memory memory;
  private final BandSearch single = BandSearch.followingLanes();
  private final byte[] givens = new byte[81];
  private final ByteBuffer givensView = PackedGrids.view(givens);

  // Sets of lanes.
  private final long[] busy;

  /** The lanes whose recorded solution has yet to be taken. */
  private final long[] laden;

  // For each lane.
  private final int[] puzzle;
  private final long[] solutions;
  private final long[] lastRound;

  // The batch at hand.
  private PuzzleBatch puzzles = new PuzzleBatch(1);
  private Findings findings = new Findings();
  private int patience;
  private int nextPuzzle;

  Lanes(Kernel kernel, Memory memory) {
    this.kernel = kernel;
    this.memory = memory;
    busy = new long[memory.width];
    laden = new long[memory.width];
    puzzle = new int[memory.width * Long.SIZE];
    solutions = new long[puzzle.length];
    lastRound = new long[puzzle.length];
  }

  /** Begins a batch in which each puzzle gets at most {@code patience} rounds. */
  void start(PuzzleBatch puzzles, int patience, Findings findings) {
    this.puzzles = puzzles;
    this.patience = patience;
    this.findings = findings;
    nextPuzzle = 0;
    Arrays.fill(busy, 0);
    Arrays.fill(laden, 0);
  }

  long busy(int group) {
    return busy[group];
  }

  /** Records the solutions of the RECORD lanes, before they are counted. A lane holds only one. */
  void record() {
    long inTheWay = 0;
    for (int group = 0; group < laden.length; group++) {
      inTheWay |= laden[group] & memory.get(Planes.RECORD, group);
    }
    if (inTheWay != 0) {
      unload();
    }
    kernel.record(memory.longs, memory.origin);
    for (int group = 0; group < laden.length; group++) {
      laden[group] |= memory.get(Planes.RECORD, group);
    }
  }

  /** Counts a solution in each of some lanes, and returns those that now have enough. */
  long countSolutions(int group, long solved, long wanted) {
    long satisfied = 0;
    for (long rest = solved; rest != 0; rest &= rest - 1) {
      if (++solutions[lane(group, rest)] == wanted) {
        satisfied |= Long.lowestOneBit(rest);
      }
    }
    return satisfied;
  }

  /** Notes lanes whose search has ended. One that ended late counts as given up all the same. */
  void finish(int group, long ended, long round) {
    drop(group, ended);
    for (long rest = ended; rest != 0; rest &= rest - 1) {
      int lane = lane(group, rest);
      if (round <= lastRound[lane]) {
        findings.setCount(puzzle[lane], solutions[lane]);
      }
    }
  }

  /** Gives up the puzzles in some lanes. */
  void drop(int group, long lanes) {
    busy[group] &= ~lanes;
  }

  /** Returns whether the batch has run dry, and so few lanes are at work that a round is waste. */
  boolean areStraggling() {
    return nextPuzzle == puzzles.size() && count(busy) <= MOST_STRAGGLERS;
  }

  /**
   * Gives up the puzzles that are still in lanes, but first lets the band search try them briefly.
   */
  void handOver(long wanted, boolean mayTry) {
    unload();
    for (int group = 0; group < busy.length; group++) {
      for (long rest = mayTry ? busy[group] : 0; rest != 0; rest &= rest - 1) {
        int straggler = puzzle[lane(group, rest)];
        puzzles.copyGivens(straggler, givens, 0);
        if (single.search(givens, wanted, null)) {
          findings.take(straggler, single);
        }
      }
      busy[group] = 0;
    }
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
    boolean morePuzzles = nextPuzzle < puzzles.size();
    if (puzzle.length - count(busy) < (morePuzzles ? puzzle.length / IDLE_SHARE : puzzle.length)) {
      return true;
    }
    unload();
    if (morePuzzles) {
      for (int group = 0; group < busy.length; group++) {
        load(group, round);
      }
      kernel.admit(memory.longs, memory.origin);
    }
    return morePuzzles;
  }

  private void unload() {
    if (count(laden) == 0) {
      return;
    }
    kernel.export(memory.longs, memory.origin);
    for (int group = 0; group < laden.length; group++) {
      for (long rest = laden[group]; rest != 0; rest &= rest - 1) {
        int lane = lane(group, rest);
        int port = memory.port(group, Long.numberOfTrailingZeros(rest));
        findings.setSolution(
            puzzle[lane], (int) solutions[lane] - 1, memory.longs, port, memory.portStride());
      }
      laden[group] = 0;
    }
  }

  private void load(int group, long round) {
    long idle = ~busy[group];
    long rest = idle;
    for (; rest != 0 && nextPuzzle < puzzles.size(); rest &= rest - 1) {
      int lane = lane(group, rest);
      puzzles.copyGivens(nextPuzzle, givens, 0);
      int port = memory.port(group, Long.numberOfTrailingZeros(rest));
      PackedGrids.pack(givensView, memory.longs, port, memory.portStride());
      puzzle[lane] = nextPuzzle++;
      solutions[lane] = 0;
      lastRound[lane] = round + patience;
    }
    long fresh = idle & ~rest;
    busy[group] |= fresh;
    memory.set(Planes.FRESH, group, fresh);
    for (int plane = Planes.DEPTH; plane < Planes.DEPTH + Planes.DEPTH_BITS; plane++) {
      memory.set(plane, group, memory.get(plane, group) & ~fresh);
    }
  }

  /** Returns the number of the lowest lane of a set. */
  private static int lane(int group, long lanes) {
    return group * Long.SIZE + Long.numberOfTrailingZeros(lanes);
  }
}
