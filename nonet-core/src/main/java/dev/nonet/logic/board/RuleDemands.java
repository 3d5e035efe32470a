package dev.nonet.logic.board;

import dev.nonet.model.Checkpoint;
import dev.nonet.model.InniesAndOuties;
import dev.nonet.model.InniesAndOuties.Derivation;
import dev.nonet.model.Model;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.Constraint;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What a puzzle's rules demand, and with which digits each demand can be met. Thread-safe. */
public final class RuleDemands {
  private static final int MAX_CACHED = 100_000;

  private final Model model;
  private final List<Demand> demands = new ArrayList<>();
  private final Map<Query, long[]> cache = new ConcurrentHashMap<>();

  /** A buffer, unlike its array, is compared by its contents. */
  private record Query(Constraint constraint, LongBuffer digits) {}

  /** Lists the demands of a model, unless the checkpoint throws. */
  public RuleDemands(Model model, Checkpoint checkpoint) {
    this.model = model;
    for (Constraint constraint : model.constraints()) {
      demands.add(Demand.stated(constraint));
    }
    for (Derivation innies : InniesAndOuties.forHints(model, checkpoint)) {
      demands.add(Demand.derived(innies));
    }
  }

  /** Returns what the rules state, and then the sums of innies and outies. */
  public List<Demand> demands() {
    return demands;
  }

  /** Returns which cells differ by a house or by a rule. */
  public Peers peers() {
    return model.peers();
  }

  /** Returns each way to meet a demand, as a digit for each cell, or none if there are too many. */
  public List<int[]> fillings(Demand demand, long[] digits, int most) {
    return SupportSearch.fillings(model, demand.constraint(), digits, most);
  }

  /**
   * Returns, of the digits that each of its cells may hold, those with which a demand can be met.
   * If it cannot be met, there are none. The caller must change neither array.
   */
  public long[] supported(Demand demand, long[] digits) {
    if (cache.size() > MAX_CACHED) {
      cache.clear();
    }
    return cache.computeIfAbsent(
        new Query(demand.constraint(), LongBuffer.wrap(digits)),
        query -> SupportSearch.supported(model, demand.constraint(), digits));
  }

  /** Returns whether a demand can be met with these digits in its cells. */
  public boolean canMeet(Demand demand, long[] digits) {
    return supported(demand, digits)[0] != 0;
  }
}
