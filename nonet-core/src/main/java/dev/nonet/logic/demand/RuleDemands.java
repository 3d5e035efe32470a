package dev.nonet.logic.demand;

import dev.nonet.model.Checkpoint;
import dev.nonet.model.Model;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Distinct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a puzzle's rules demand, and with which digits each demand can be met. For one thread. */
public final class RuleDemands {
  /** A demand with more ways than this to meet it is not gone through way by way. */
  public static final int MOST_WAYS = 720;

  /** The size of the caches is counted in masks, and an entry costs as much as some more. */
  private static final int MAX_CACHED = 2_000_000;

  private static final int COST_OF_AN_ENTRY = 16;

  private final Model model;
  private final Checkpoint checkpoint;
  private final List<Demand> stated;
  private final Map<Query, long[]> supports = new HashMap<>();
  private final Map<Query, List<int[]>> ways = new HashMap<>();
  private final IdentityHashMap<Constraint, Demand> demandOf = new IdentityHashMap<>();
  private final Map<Enum<?>, Map<Demand, long[]>> inVain = new HashMap<>();
  private final Map<MaskKey, Long> workInVain = new HashMap<>();
  private long cached;
  private @Nullable List<Demand> wholeRules;
  private @Nullable List<Demand> joint;
  private @Nullable List<Demand> derived;
  private @Nullable List<Demand> bySetEquivalence;
  private @Nullable List<HouseDifference> rings;
  private @Nullable List<List<Partners>> partners;

  private record Query(Demand demand, MaskKey digits) {}

  /** Each list is made when first asked for, and the checkpoint may throw then. */
  public RuleDemands(Model model, Checkpoint checkpoint) {
    this.model = model;
    this.checkpoint = checkpoint;
    stated = model.constraints().stream().map(Demand::stated).toList();
    stated.forEach(demand -> demandOf.put(demand.constraint(), demand));
  }

  /** Returns what the rules state. */
  public List<Demand> stated() {
    return stated;
  }

  /** Returns for each rule all that it states, apart from which cells differ. */
  public List<Demand> wholeRules() {
    if (wholeRules == null) {
      IdentityHashMap<Rule, List<Constraint>> byRule = new IdentityHashMap<>();
      List<List<Constraint>> inOrder = new ArrayList<>();
      for (Constraint constraint : model.constraints()) {
        if (!(constraint instanceof Distinct)) {
          List<Constraint> parts =
              byRule.computeIfAbsent(constraint.rule(), key -> new ArrayList<>());
          if (parts.isEmpty()) {
            inOrder.add(parts);
          }
          parts.add(constraint);
        }
      }
      wholeRules = inOrder.stream().map(Demand::joint).toList();
    }
    return wholeRules;
  }

  /** Returns the {@linkplain JointDemands constraints that are read together}. */
  public List<Demand> joint() {
    if (joint == null) {
      joint = JointDemands.of(model, wholeRules(), checkpoint);
    }
    return joint;
  }

  /** Returns the {@linkplain DerivedSums sums of innies and outies}. */
  public List<Demand> derived() {
    if (derived == null) {
      derived = DerivedSums.of(model, checkpoint);
    }
    return derived;
  }

  /** Returns the sums that come from a {@link HouseDifference}. */
  public List<Demand> bySetEquivalence() {
    if (bySetEquivalence == null) {
      bySetEquivalence = DerivedSums.bySetEquivalence(model, checkpoint);
    }
    return bySetEquivalence;
  }

  /** Returns the {@linkplain HouseDifference#rings rings} of the grid. */
  public List<HouseDifference> rings() {
    if (rings == null) {
      rings = HouseDifference.rings(model.geometry());
    }
    return rings;
  }

  /** Returns the constraints between a cell and one other. */
  public List<Partners> partners(int cell) {
    if (partners == null) {
      partners = Partners.byCell(model, checkpoint);
    }
    return partners.get(cell);
  }

  /** Returns which cells differ by a house or by a rule. */
  public Peers peers() {
    return model.peers();
  }

  /**
   * Returns whether a search has found nothing in a demand whose cells stood just as they do now.
   *
   * @param states for each cell of the grid, a number that changes whenever the cell does
   */
  public boolean wasInVain(Enum<?> search, Demand demand, long[] states) {
    long[] then = inVain.getOrDefault(search, Map.of()).get(demand);
    int[] cells = demand.cells();
    for (int i = 0; then != null && i < cells.length; i++) {
      if (then[i] != states[cells[i]]) {
        return false;
      }
    }
    return then != null;
  }

  /** Notes that a search, which reads only a demand's own cells, has found nothing there. */
  public void noteInVain(Enum<?> search, Demand demand, long[] states) {
    long[] now = new long[demand.cells().length];
    Arrays.setAll(now, i -> states[demand.cells()[i]]);
    inVain.computeIfAbsent(search, key -> new IdentityHashMap<>()).put(demand, now);
  }

  /** Returns the work that a search of a house took, if it found nothing in this state. */
  public @Nullable Long workInVain(MaskKey state) {
    return workInVain.get(state);
  }

  /** Notes that a search of a house has found nothing, and with how much work. */
  public void noteWorkInVain(MaskKey state, long work) {
    makeRoom(state.masks().length);
    workInVain.put(state, work);
  }

  /**
   * Returns each way to meet a demand, as a digit for each cell, or none if there are more than
   * {@link #MOST_WAYS}. The caller must change nothing.
   */
  public List<int[]> ways(Demand demand, long[] digits) {
    Query query = new Query(demand, new MaskKey(digits));
    List<int[]> found = ways.get(query);
    if (found == null) {
      checkpoint.poll();
      found =
          demand.isJoint()
              ? JointWays.of(
                  demand,
                  digits,
                  peers(),
                  (part, own) -> ways(Objects.requireNonNull(demandOf.get(part)), own))
              : new Supports(model).fillings(demand.constraint(), digits, MOST_WAYS);
      makeRoom((found.size() + 1L) * digits.length);
      ways.put(query, found);
    }
    return found;
  }

  /**
   * Returns, of the digits that each of its cells may hold, those with which a demand of one
   * constraint can be met. If it cannot be met, there are none. The caller must change neither
   * array.
   */
  public long[] supported(Demand demand, long[] digits) {
    Query query = new Query(demand, new MaskKey(digits));
    long[] found = supports.get(query);
    if (found == null) {
      found = new Supports(model).of(demand.constraint(), digits);
      makeRoom(digits.length);
      supports.put(query, found);
    }
    return found;
  }

  private void makeRoom(long masks) {
    cached += masks + COST_OF_AN_ENTRY;
    if (cached > MAX_CACHED) {
      cached = 0;
      supports.clear();
      ways.clear();
      workInVain.clear();
    }
  }

  /** Returns what would be {@linkplain #supported supported} under each option of a choice. */
  public List<long[]> byOption(AnyOf choice, long[] digits) {
    return new Supports(model).byOption(choice, digits);
  }

  /** Returns whether a demand of one constraint can be met with these digits in its cells. */
  public boolean canMeet(Demand demand, long[] digits) {
    return supported(demand, digits)[0] != 0;
  }
}
