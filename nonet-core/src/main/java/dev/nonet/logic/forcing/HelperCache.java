package dev.nonet.logic.forcing;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the helpers of forcing chains found on the boards that premises led to. About half of those
 * boards come up again: under an equivalent premise, at the next level of nesting, or a step later.
 *
 * <p>One cache serves one puzzle. It makes the branches of a chain share nested deductions, which
 * an explanation would then give only once; so it is for rating only.
 */
public final class HelperCache {
  /** Keeps nothing. */
  static final HelperCache NONE = new HelperCache(0);

  // Rough sizes in bytes.
  private static final int CLAIM = 90;
  private static final int DEDUCTION = 300;
  private static final int EMPTY_RESULTS = 500;
  private static final long LARGEST_CAPACITY = 64 << 20;

  /** A helper's deductions, and the work that it took to find them. */
  private record Found(List<Deduction> deductions, long work) {}

  /** By the candidates of each cell. A buffer, unlike its array, is compared by its contents. */
  private final Map<LongBuffer, Results> byBoard = new HashMap<>();

  private final long capacity;
  private long bytes;

  /** Starts an empty cache. One on every core takes at most a quarter of the heap. */
  public HelperCache() {
    this(Math.min(LARGEST_CAPACITY, heapPerCore() / 4));
  }

  private HelperCache(long capacity) {
    this.capacity = capacity;
  }

  private static long heapPerCore() {
    return Runtime.getRuntime().maxMemory() / Runtime.getRuntime().availableProcessors();
  }

  /** Returns the results for a board as it is now, to which more can be added. */
  Results resultsFor(Board board) {
    long[] candidates = board.candidatesByCell();
    Results results = byBoard.get(LongBuffer.wrap(candidates));
    if (results == null) {
      results = new Results(candidates);
      if (bytes < capacity) {
        byBoard.put(LongBuffer.wrap(candidates), results);
        results.grow(EMPTY_RESULTS + (long) Long.BYTES * candidates.length);
      }
    }
    return results;
  }

  /** Forgets the boards that cannot come up again, since they have a candidate that is now gone. */
  void narrowTo(Board board) {
    for (var each = byBoard.values().iterator(); each.hasNext(); ) {
      Results results = each.next();
      if (!results.isWithin(board)) {
        bytes -= results.ownBytes;
        each.remove();
      }
    }
  }

  /** What the helpers found on one board. */
  final class Results {
    private final long[] candidates;
    private final Map<Finder, Found> byHelper = new HashMap<>();
    private long ownBytes;

    private Results(long[] candidates) {
      this.candidates = candidates;
    }

    /** Returns a helper's easiest deduction for each conclusion, easiest first. */
    List<Deduction> of(Finder helper, Board board, SearchBudget budget) {
      Found known = byHelper.get(helper);
      if (known != null) {
        // A limit on work must end a rating at the same point, however much the heap can keep.
        budget.spend(known.work());
        return known.deductions();
      }
      long spentBefore = budget.spent();
      DeductionCollector collector = DeductionCollector.each(budget);
      helper.find(board, collector);
      List<Deduction> found = List.copyOf(collector.all());
      if (bytes < capacity && budget.stop() == null && mayBeShared(found)) {
        byHelper.put(helper, new Found(found, budget.spent() - spentBefore));
        for (Deduction deduction : found) {
          grow(DEDUCTION + (long) CLAIM * Rank.complexity(deduction.rank()));
        }
      }
      return found;
    }

    private void grow(long more) {
      ownBytes += more;
      bytes += more;
    }

    private boolean isWithin(Board board) {
      for (int cell = 0; cell < candidates.length; cell++) {
        if ((candidates[cell] & ~board.candidates(cell)) != 0) {
          return false;
        }
      }
      return true;
    }
  }

  /** Chains with steps nested in them count as different each time that they are found. */
  private static boolean mayBeShared(List<Deduction> found) {
    return found.isEmpty() || found.get(0).technique() != TechniqueId.NESTED_FORCING_CHAIN;
  }
}
