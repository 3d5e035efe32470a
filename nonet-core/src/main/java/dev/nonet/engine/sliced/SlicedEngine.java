package dev.nonet.engine.sliced;

import static dev.nonet.engine.sliced.Planes.ALIVE;
import static dev.nonet.engine.sliced.Planes.AT_REST;
import static dev.nonet.engine.sliced.Planes.BACK;
import static dev.nonet.engine.sliced.Planes.DEPTH;
import static dev.nonet.engine.sliced.Planes.DEPTH_BITS;
import static dev.nonet.engine.sliced.Planes.GUESS;
import static dev.nonet.engine.sliced.Planes.RECORD;
import static dev.nonet.engine.sliced.Planes.UNSOLVED;

import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.PuzzleBatch;

/**
 * Searches many classic puzzles at once, one in each lane. In a round every lane propagates, and
 * then guesses, goes back, goes on or finishes. Not thread-safe.
 *
 * <p>A lane guesses only when nothing more follows, and then as the band search does. So the two
 * find the same solutions, however the work is timed, and either can take the other's place. A lane
 * gives up a puzzle that needs too many open choices or too many rounds.
 */
final class SlicedEngine {
  /** Several times what the hardest known puzzles need, and still only some milliseconds. */
  private static final int MAX_ROUNDS = 8192;

  /** The band search does for about so many puzzles what a round does for all its lanes. */
  static final int FEW_PUZZLES = 24;

  /**
   * The band search is slow until the JIT compiler has seen it. So the last few puzzles of a batch
   * keep their lanes, until that has cost an engine as much as the warm-up would.
   */
  private static final int MOST_ROUNDS_FOR_FEW = 16384;

  private static final int ROUNDS_BETWEEN_CHECKS = 64;

  /** Solutions are recorded so often, and whenever there are so many in each group of lanes. */
  private static final int ROUNDS_BETWEEN_RECORDS = 4;

  private static final int SOLVED_IN_A_GROUP = 2;

  private final Kernel kernel;
  private final PlaneMemory memory;
  private final Lanes lanes;
  private long roundsForFew;

  SlicedEngine(Kernel kernel) {
    this.kernel = kernel;
    this.memory = new PlaneMemory(kernel);
    this.lanes = new Lanes(kernel, memory);
  }

  Kernel kernel() {
    return kernel;
  }

  /**
   * Searches every puzzle of a batch. Those that it gives up stay marked so in the findings.
   *
   * @param wanted the number of solutions at which to leave a puzzle
   * @param limits their time is ignored here, and applies to the search that takes over a puzzle
   *     given up
   */
  void search(PuzzleBatch puzzles, long wanted, Limits limits, BatchFindings findings) {
    if (kernel.width() > 1 && kernel instanceof JavaKernel vectors) {
      memory.align(vectors);
    }
    int patience = (int) Math.min(MAX_ROUNDS, limits.work().orElse(MAX_ROUNDS));
    boolean isWorkLimited = limits.work().isPresent();
    lanes.start(puzzles, patience, findings);
    memory.clear(GUESS);
    memory.clear(BACK);
    for (long round = 0; lanes.exchange(round); round++) {
      if (round % ROUNDS_BETWEEN_CHECKS == 0) {
        if (limits.isCancelled()) {
          break;
        }
        lanes.dropOverdue(round);
      }
      if (lanes.puzzlesLeft() <= FEW_PUZZLES && ++roundsForFew > MOST_ROUNDS_FOR_FEW) {
        break;
      }
      kernel.deduce(memory.longs, memory.origin);
      // Under a limit on work, a puzzle's rounds must not depend on its company.
      markSolved(findings.keepsGrids() && !isWorkLimited && round % ROUNDS_BETWEEN_RECORDS != 0);
      if (findings.keepsGrids() && memory.any(RECORD)) {
        lanes.record();
      }
      for (int group = 0; group < memory.width; group++) {
        decide(group, wanted, round);
      }
      branch();
    }
    lanes.unload();
  }

  /** Recording costs the same for one lane as for all, so a few solved lanes may wait for more. */
  private void markSolved(boolean fewMayWait) {
    int count = 0;
    for (int group = 0; group < memory.width; group++) {
      long solved = lanes.busy(group) & memory.get(ALIVE, group) & ~memory.get(UNSOLVED, group);
      memory.set(RECORD, group, solved);
      count += Long.bitCount(solved);
    }
    if (fewMayWait && count < SOLVED_IN_A_GROUP * memory.width) {
      memory.clear(RECORD);
    }
  }

  /** Says for 64 lanes which of them guess, go back and finish. The others propagate on. */
  private void decide(int group, long wanted, long round) {
    long hasChoice = 0;
    long stackFull = -1;
    for (int bit = 0; bit < DEPTH_BITS; bit++) {
      hasChoice |= memory.get(DEPTH + bit, group);
      stackFull &= memory.get(DEPTH + bit, group);
    }
    long solved = memory.get(RECORD, group);
    long atEnd = solved | (lanes.busy(group) & ~memory.get(ALIVE, group));
    long stalled =
        lanes.busy(group) & ~atEnd & memory.get(AT_REST, group) & memory.get(UNSOLVED, group);
    long satisfied = lanes.countSolutions(group, solved, wanted);
    long guess = stalled & ~stackFull;
    long back = atEnd & hasChoice & ~satisfied;

    memory.set(GUESS, group, guess);
    memory.set(BACK, group, back);
    lanes.finish(group, atEnd & ~back, round);
    lanes.drop(group, stalled & stackFull);
  }

  private void branch() {
    boolean guessing = memory.any(GUESS);
    if (guessing) {
      kernel.choose(memory.longs, memory.origin);
    }
    if (guessing || memory.any(BACK)) {
      kernel.branch(memory.longs, memory.origin);
    }
  }
}
