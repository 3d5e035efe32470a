package dev.nonet.logic.evidence;

import dev.nonet.engine.SearchBudget;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collects deductions: the easiest of all, or the easiest for each conclusion. Among equals the
 * first stays. What was collected when the budget ran out is sound, but may not be the easiest.
 */
public class DeductionCollector {
  private final SearchBudget budget;
  private final @Nullable TechniqueId only;
  private final @Nullable Map<Integer, Deduction> byConclusion;
  private final List<Deduction> kept = new ArrayList<>();
  private long rankToBeat = Rank.WORST;

  /** Keeps to one technique unless that is null, and collects for each conclusion or for all. */
  protected DeductionCollector(SearchBudget budget, @Nullable TechniqueId only, boolean each) {
    this.budget = budget;
    this.only = only;
    this.byConclusion = each ? new HashMap<>() : null;
  }

  /** Returns a collector of the one easiest deduction. */
  public static DeductionCollector easiest(SearchBudget budget) {
    return new DeductionCollector(budget, null, false);
  }

  /** Returns a collector of the easiest deduction for each placement and elimination. */
  public static DeductionCollector each(SearchBudget budget) {
    return new DeductionCollector(budget, null, true);
  }

  /** Returns an empty collector like this one that ignores all techniques but one. */
  public DeductionCollector only(TechniqueId technique) {
    return new DeductionCollector(budget, technique, byConclusion != null);
  }

  /** Keeps a deduction if it shows something, and more easily than those so far. */
  public void add(Deduction deduction) {
    if (deduction.conclusion().isEmpty() || !wants(deduction.technique())) {
      return;
    }
    if (byConclusion == null) {
      if (deduction.rank() < rankToBeat) {
        rankToBeat = deduction.rank();
        kept.clear();
        kept.add(deduction);
      }
      return;
    }
    boolean improves = false;
    for (int conclusion : deduction.conclusion().literals()) {
      if (deduction.rank() < rankToBeat(conclusion)) {
        byConclusion.put(conclusion, deduction);
        improves = true;
      }
    }
    if (improves) {
      kept.add(deduction);
    }
  }

  /** Likewise for a deduction that has its technique's own rating. */
  public final void add(TechniqueId technique, Conclusion conclusion, Evidence evidence) {
    add(new Deduction(technique, conclusion, evidence));
  }

  /** Likewise for a deduction of this {@link Rank}. */
  public final void add(
      TechniqueId technique, long rank, Conclusion conclusion, Evidence evidence) {
    add(new Deduction(technique, rank, conclusion, evidence));
  }

  /** Returns whether deductions by this technique are collected. */
  public boolean wants(TechniqueId technique) {
    return only == null || only == technique;
  }

  /** Returns false only if no deduction that changes just some of these cells would be kept. */
  public boolean wantsChangesIn(CellSet cells) {
    return true;
  }

  /** Returns the rank from which on no deduction is kept. */
  public long rankToBeat() {
    return rankToBeat;
  }

  /** Returns the rank from which on no deduction is kept for the sake of this conclusion. */
  public long rankToBeat(int conclusion) {
    Deduction rival = byConclusion == null ? null : byConclusion.get(conclusion);
    return rival == null ? rankToBeat : rival.rank();
  }

  /** Returns whether a finder that comes upon its easiest deduction first can stop now. */
  public boolean isSatisfied() {
    return rankToBeat != Rank.WORST;
  }

  /** Counts a unit of work, and returns whether the search may go on. */
  public boolean mayContinue() {
    return budget.spend(1);
  }

  /** Returns the budget, for a search within this one. */
  public SearchBudget budget() {
    return budget;
  }

  /** Returns the easiest deduction, if there is any. */
  public @Nullable Deduction first() {
    return kept.isEmpty() ? null : (byConclusion == null ? kept : all()).get(0);
  }

  /** Returns the deductions, easiest first. */
  public List<Deduction> all() {
    List<Deduction> all = new ArrayList<>(kept);
    if (byConclusion != null && all.size() > 1) {
      all.retainAll(new HashSet<>(byConclusion.values()));
      all.sort(Comparator.comparingLong(Deduction::rank));
    }
    return all;
  }
}
