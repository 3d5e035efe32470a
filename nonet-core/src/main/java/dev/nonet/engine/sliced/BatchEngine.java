package dev.nonet.engine.sliced;

import dev.nonet.engine.bands.BandSearch;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.PuzzleBatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Searches a batch in the fastest way at hand: in the lanes of the best kernel, and what those
 * leave by a short attempt of the band search. Each is loaded when first needed. Not thread-safe.
 */
public final class BatchEngine {
  /** How often to look for a faster kernel. A shorter job never starts the warm-up of one. */
  private static final long NANOS_BETWEEN_POLLS = TimeUnit.MILLISECONDS.toNanos(20);

  private final byte[] givens = new byte[81];
  private @Nullable BandSearch bands;
  private @Nullable SlicedEngine lanes;
  private long nanosSincePoll;

  /**
   * Searches every puzzle, but gives up those that need long.
   *
   * @param wanted the number of solutions at which to leave a puzzle
   * @param gridsWanted how many of them to keep: none, or else all, which is 1 or 2
   */
  public void search(
      PuzzleBatch puzzles, long wanted, int gridsWanted, Limits limits, BatchFindings findings) {
    findings.reset(puzzles.size(), gridsWanted);
    if (puzzles.size() > SlicedEngine.FEW_PUZZLES) {
      searchInLanes(puzzles, wanted, limits, findings);
    }
    int puzzle = limits.work().isEmpty() ? findings.nextGivenUp(0) : -1;
    for (; puzzle >= 0 && !limits.isCancelled(); puzzle = findings.nextGivenUp(puzzle + 1)) {
      searchSingly(puzzles, puzzle, wanted, findings);
    }
  }

  private void searchSingly(PuzzleBatch puzzles, int puzzle, long wanted, BatchFindings findings) {
    bands = bands == null ? BandSearch.inBatchOrder() : bands;
    puzzles.copyGivens(puzzle, givens, 0);
    if (bands.search(givens, wanted, null)) {
      findings.take(puzzle, bands);
    }
  }

  private void searchInLanes(
      PuzzleBatch puzzles, long wanted, Limits limits, BatchFindings findings) {
    lanes = lanes == null ? new SlicedEngine(Kernels.create()) : lanes;
    long start = System.nanoTime();
    lanes.search(puzzles, wanted, limits, findings);
    nanosSincePoll += System.nanoTime() - start;
    if (nanosSincePoll >= NANOS_BETWEEN_POLLS) {
      nanosSincePoll = 0;
      Kernel faster = Kernels.fasterThan(lanes.kernel()).orElse(null);
      lanes = faster == null ? lanes : new SlicedEngine(faster);
    }
  }
}
