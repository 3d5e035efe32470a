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
public final class SlicedEngine {
  private static final int PASSES = 3;

  /** Several times what the hardest known puzzles need, and still only some milliseconds. */
  private static final int MAX_ROUNDS = 8192;

  private static final int ROUNDS_BETWEEN_CHECKS = 64;

  private final Kernel kernel;
  private final Memory memory;
  private final Lanes lanes;

  /** Creates the engine on plain longs, which has 64 lanes and runs on any JVM. */
  public SlicedEngine() {
    this(new LongKernel());
  }

  SlicedEngine(Kernel kernel) {
    this.kernel = kernel;
    this.memory = new Memory(kernel.width());
    this.lanes = new Lanes(kernel, memory);
  }

  /**
   * Searches every puzzle of a batch.
   *
   * @param wanted the number of solutions at which to leave a puzzle
   * @param gridsWanted how many of them to keep: none, or else all, which is 1 or 2
   * @param limits of which time is left to the engine that takes what the lanes give up
   */
  public void search(
      PuzzleBatch puzzles, long wanted, int gridsWanted, Limits limits, Findings findings) {
    findings.reset(puzzles.size(), gridsWanted);
    if (kernel.width() > 1) {
      memory.align(kernel);
    }
    int patience = (int) Math.min(MAX_ROUNDS, limits.work().orElse(MAX_ROUNDS));
    lanes.start(puzzles, patience, findings);
    memory.clear(GUESS);
    memory.clear(BACK);
    for (long round = 0; lanes.exchange(round); round++) {
      if (round % ROUNDS_BETWEEN_CHECKS == 0) {
        if (limits.isCancelled()) {
          return;
        }
        lanes.dropOverdue(round);
      }
      if (lanes.areStraggling()) {
        lanes.handOver(wanted, limits.work().isEmpty());
        continue;
      }
      deduce();
      if (gridsWanted > 0) {
        record();
      }
      for (int group = 0; group < memory.width; group++) {
        decide(group, wanted, round);
      }
      branch();
    }
  }

  private void deduce() {
    long[] longs = memory.longs;
    kernel.rebuild(longs, memory.origin);
    for (int pass = 1; pass < PASSES; pass++) {
      kernel.propagate(longs, memory.origin);
    }
    memory.fill(ALIVE);
    memory.fill(AT_REST);
    memory.clear(UNSOLVED);
    kernel.conclude(longs, memory.origin);
  }

  private long solved(int group) {
    return lanes.busy(group) & memory.get(ALIVE, group) & ~memory.get(UNSOLVED, group);
  }

  private void record() {
    for (int group = 0; group < memory.width; group++) {
      memory.set(RECORD, group, solved(group));
    }
    if (memory.any(RECORD)) {
      lanes.record();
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
    long solved = solved(group);
    long atEnd = solved | (lanes.busy(group) & ~memory.get(ALIVE, group));
    long stalled = lanes.busy(group) & ~atEnd & memory.get(AT_REST, group);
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
