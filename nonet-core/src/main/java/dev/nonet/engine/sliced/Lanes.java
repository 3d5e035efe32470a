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

  private static final int MOST_STRAGGLERS = 16;

  private final Kernel kernel;
  private final Memory memory;
  private final BandSearch single = new BandSearch();
  private final byte[] givens = new byte[81];
  private final ByteBuffer givensView = PackedGrids.view(givens);

  // Sets of lanes.
  private final long[] busy;
  private final long[] finished;
  private final long[] solvedOnce;
  private final long[] solvedTwice;

  // For each lane.
  private final int[] puzzle;
  private final long[] solutions;
  private final long[] lastRound;

  // The batch at hand.
  private PuzzleBatch puzzles = new PuzzleBatch(1);
  private Findings findings = new Findings();
  private int gridsWanted;
  private int patience;
  private int nextPuzzle;

  Lanes(Kernel kernel, Memory memory) {
    this.kernel = kernel;
    this.memory = memory;
    busy = new long[memory.width];
    finished = new long[memory.width];
    solvedOnce = new long[memory.width];
    solvedTwice = new long[memory.width];
    puzzle = new int[memory.width * Long.SIZE];
    solutions = new long[puzzle.length];
    lastRound = new long[puzzle.length];
  }

  /** Begins a batch in which each puzzle gets at most {@code patience} rounds. */
  void start(PuzzleBatch puzzles, int gridsWanted, int patience, Findings findings) {
    this.puzzles = puzzles;
    this.gridsWanted = gridsWanted;
    this.patience = patience;
    this.findings = findings;
    nextPuzzle = 0;
    Arrays.fill(busy, 0);
    Arrays.fill(finished, 0);
  }

  long busy(int group) {
    return busy[group];
  }

  /** Returns the lanes that have found just so many solutions, 0 or 1. */
  long withSolutions(int count, int group) {
    return count == 0 ? ~solvedOnce[group] : solvedOnce[group] & ~solvedTwice[group];
  }

  /** Counts a solution in each of some lanes, and returns those that now have enough. */
  long countSolutions(int group, long solved, long wanted) {
    solvedTwice[group] |= solvedOnce[group] & solved;
    solvedOnce[group] |= solved;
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
    finished[group] |= ended;
  }

  /** Gives up the puzzles in some lanes. */
  void drop(int group, long lanes) {
    busy[group] &= ~lanes;
  }

  /** Returns whether the batch has run dry, and so few lanes are at work that a round is waste. */
  boolean areStraggling() {
    return nextPuzzle == puzzles.size() && puzzle.length - idleCount() <= MOST_STRAGGLERS;
  }

  /**
   * Lets a search of one puzzle at a time try each busy lane's puzzle, once. Which of several
   * solutions it finds would differ, so such a puzzle stays in its lane unless it is only counted.
   */
  void offerStragglers(long wanted) {
    for (int group = 0; group < busy.length; group++) {
      long rest = busy[group] & (gridsWanted == 0 ? -1 : ~solvedOnce[group]);
      for (; rest != 0; rest &= rest - 1) {
        int straggler = puzzle[lane(group, rest)];
        puzzles.copyGivens(straggler, givens, 0);
        boolean isSettled =
            single.search(givens, gridsWanted == 0 ? wanted : 2, null)
                && (gridsWanted == 0 || single.count() < 2);
        if (isSettled) {
          findings.set(straggler, single.count(), single.solution(0));
        }
        if (isSettled || gridsWanted == 0) {
          drop(group, Long.lowestOneBit(rest));
        }
      }
    }
  }

  boolean areAllIdle() {
    return idleCount() == puzzle.length;
  }

  private int idleCount() {
    int idle = 0;
    for (long lanes : busy) {
      idle += Long.bitCount(~lanes);
    }
    return idle;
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
    if (idleCount() < (morePuzzles ? puzzle.length / IDLE_SHARE : puzzle.length)) {
      return true;
    }
    for (int which = 0; which < gridsWanted; which++) {
      unload(which, which == 0 ? solvedOnce : solvedTwice);
    }
    Arrays.fill(finished, 0);
    if (morePuzzles) {
      for (int group = 0; group < busy.length; group++) {
        load(group, round);
      }
      kernel.admit(memory.longs, memory.origin);
    }
    return morePuzzles;
  }

  private void unload(int which, long[] withSolution) {
    long any = 0;
    for (int group = 0; group < busy.length; group++) {
      any |= finished[group] & withSolution[group];
    }
    if (any == 0) {
      return;
    }
    if (which == 0) {
      kernel.exportFirst(memory.longs, memory.origin);
    } else {
      kernel.exportSecond(memory.longs, memory.origin);
    }
    for (int group = 0; group < busy.length; group++) {
      for (long rest = finished[group] & withSolution[group]; rest != 0; rest &= rest - 1) {
        int port = memory.port(group, Long.numberOfTrailingZeros(rest));
        findings.setSolution(
            puzzle[lane(group, rest)], which, memory.longs, port, memory.portStride());
      }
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
    solvedOnce[group] &= ~fresh;
    solvedTwice[group] &= ~fresh;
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
