package dev.nonet.logic.board;

import dev.nonet.model.Checkpoint;
import dev.nonet.model.InniesAndOuties;
import dev.nonet.model.InniesAndOuties.Derivation;
import dev.nonet.model.Model;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Constraint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** What a puzzle's rules demand, and with which digits each demand can be met. Thread-safe. */
public final class RuleDemands {
  /** The size of the cache is counted in masks, and an entry costs as much as some more. */
  private static final int MAX_CACHED = 2_000_000;

  private static final int COST_OF_AN_ENTRY = 16;

  private final Model model;
  private final List<Demand> demands = new ArrayList<>();
  private final Map<Query, long[]> cache = new ConcurrentHashMap<>();
  private final AtomicLong cached = new AtomicLong();

  private record Query(Demand demand, MaskKey digits) {}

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
    return new Supports(model).fillings(demand.constraint(), digits, most);
  }

  /**
   * Returns, of the digits that each of its cells may hold, those with which a demand can be met.
   * If it cannot be met, there are none. The caller must change neither array.
   */
  public long[] supported(Demand demand, long[] digits) {
    if (cached.get() > MAX_CACHED) {
      cached.set(0);
      cache.clear();
    }
    return cache.computeIfAbsent(
        new Query(demand, new MaskKey(digits)),
        query -> {
          cached.addAndGet(digits.length + COST_OF_AN_ENTRY);
          return new Supports(model).of(demand.constraint(), digits);
        });
  }

  /** Returns what would be {@linkplain #supported supported} under each option of a choice. */
  public List<long[]> byOption(AnyOf choice, long[] digits) {
    return new Supports(model).byOption(choice, digits);
  }

  /** Returns whether a demand can be met with these digits in its cells. */
  public boolean canMeet(Demand demand, long[] digits) {
    return supported(demand, digits)[0] != 0;
  }
}
