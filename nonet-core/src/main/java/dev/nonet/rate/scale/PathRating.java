package dev.nonet.rate.scale;

import dev.nonet.logic.Technique;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Adds up the steps of a solution into the scale's three numbers, in tenths. */
public final class PathRating implements Consumer<Deduction> {

  private final List<PathStep> steps = new ArrayList<>();
  private int er;
  private int ep;
  private int ed;

  @Override
  public void accept(Deduction step) {
    add(new PathStep(step.technique(), step.rating(), step.conclusion().literals()));
  }

  void add(PathStep step) {
    steps.add(step);
    er = Math.max(er, step.rating());
    if (ed == 0) {
      ed = er;
    }
    if (ep == 0 && step.isPlacement()) {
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

  /** Returns the steps so far. */
  public List<PathStep> steps() {
    return Collections.unmodifiableList(steps);
  }

  /** Returns how often each technique was used, easiest first. */
  public Map<Technique, Integer> uses() {
    Map<TechniqueId, Integer> counts = new EnumMap<>(TechniqueId.class);
    steps.forEach(step -> counts.merge(step.technique(), 1, Integer::sum));
    Map<Technique, Integer> uses = new LinkedHashMap<>();
    counts.forEach(
        (key, count) -> uses.put(Technique.byId(TechniqueId.idOf(key)).orElseThrow(), count));
    return Collections.unmodifiableMap(uses);
  }
}
