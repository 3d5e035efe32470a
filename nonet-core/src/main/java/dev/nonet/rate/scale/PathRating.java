package dev.nonet.rate.scale;

import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;

/** Adds up the steps of a solution into the scale's three numbers, in tenths. */
public final class PathRating implements Consumer<Deduction> {
  private final Map<TechniqueId, Integer> uses = new EnumMap<>(TechniqueId.class);
  private int er;
  private int ep;
  private int ed;

  @Override
  public void accept(Deduction step) {
    uses.merge(step.technique(), 1, Integer::sum);
    er = Math.max(er, step.rating());
    if (ed == 0) {
      ed = er;
    }
    if (ep == 0 && step.conclusion().isPlacement()) {
      ep = er;
    }
  }

  /** Returns the rating of the hardest step. */
  public int er() {
    return er;
  }

  /** Returns the rating of the hardest step up to the first placement. */
  public int ep() {
    return ep;
  }

  /** Returns the rating of the first step. */
  public int ed() {
    return ed;
  }

  /** Returns how often each technique was used, easiest first. */
  public Map<TechniqueId, Integer> uses() {
    return uses;
  }
}
