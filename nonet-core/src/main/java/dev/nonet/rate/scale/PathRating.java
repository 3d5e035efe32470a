package dev.nonet.rate.scale;

import dev.nonet.logic.Technique;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Adds up the steps of a solution into the scale's three numbers, in tenths. */
public final class PathRating implements Consumer<Deduction> {
  private static final Map<TechniqueId, Technique> PUBLISHED =
      Arrays.stream(TechniqueId.values())
          .collect(
              Collectors.toUnmodifiableMap(
                  row -> row, row -> Technique.byId(TechniqueId.idOf(row)).orElseThrow()));

  private final List<PathStep> steps = new ArrayList<>();
  private int er;
  private int ep;
  private int ed;

  /** Returns the API's view of a technique. */
  static Technique published(TechniqueId technique) {
    return Objects.requireNonNull(PUBLISHED.get(technique));
  }

  @Override
  public void accept(Deduction step) {
    add(new PathStep(published(step.technique()), step.rating(), step.conclusion().literals()));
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
    Map<Technique, Integer> uses = new HashMap<>();
    steps.forEach(step -> uses.merge(step.technique(), 1, Integer::sum));
    Map<Technique, Integer> inOrder = new LinkedHashMap<>();
    for (Technique technique : Technique.all()) {
      if (uses.containsKey(technique)) {
        inOrder.put(technique, uses.get(technique));
      }
    }
    return Collections.unmodifiableMap(inOrder);
  }
}
