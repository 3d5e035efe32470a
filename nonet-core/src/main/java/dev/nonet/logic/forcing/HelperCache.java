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

  /** A unit of weight is some 60 bytes: a claim in a chain, or a few cells of a board. */
  private static final int CAPACITY = 1 << 19;

  private static final int CELLS_PER_UNIT = 4;

  /** By the candidates of each cell. A buffer, unlike its array, is compared by its contents. */
  private final Map<LongBuffer, Results> byBoard = new HashMap<>();

  private final int capacity;
  private int weight;

  /** Starts an empty cache. */
  public HelperCache() {
    this(CAPACITY);
  }

  private HelperCache(int capacity) {
    this.capacity = capacity;
  }

  /** Returns the results for a board as it is now, to which more can be added. */
  Results resultsFor(Board board) {
    long[] candidates = board.candidatesByCell();
    Results results = byBoard.get(LongBuffer.wrap(candidates));
    if (results == null) {
      results = new Results(candidates);
      if (weight < capacity) {
        byBoard.put(LongBuffer.wrap(candidates), results);
        results.weigh(candidates.length / CELLS_PER_UNIT + 1);
      }
    }
    return results;
  }

  /** Forgets the boards that cannot come up again, since they have a candidate that is now gone. */
  void narrowTo(Board board) {
    for (var each = byBoard.values().iterator(); each.hasNext(); ) {
      Results results = each.next();
      if (!results.isWithin(board)) {
        weight -= results.ownWeight;
        each.remove();
      }
    }
  }

  /** What the helpers found on one board. */
  final class Results {
    private final long[] candidates;
    private final Map<Finder, List<Deduction>> byHelper = new HashMap<>();
    private int ownWeight;

    private Results(long[] candidates) {
      this.candidates = candidates;
    }

    /** Returns a helper's easiest deduction for each conclusion, easiest first. */
    List<Deduction> of(Finder helper, Board board, SearchBudget budget) {
      List<Deduction> found = byHelper.get(helper);
      if (found == null) {
        DeductionCollector collector = DeductionCollector.each(budget);
        helper.find(board, collector);
        found = collector.all();
        if (weight < capacity && budget.stop() == null && mayBeShared(found)) {
          byHelper.put(helper, found.isEmpty() ? List.of() : found);
          for (Deduction deduction : found) {
            weigh(Rank.complexity(deduction.rank()));
          }
        }
      }
      return found;
    }

    private void weigh(int units) {
      ownWeight += units;
      weight += units;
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
