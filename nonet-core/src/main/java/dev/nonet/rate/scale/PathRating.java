package dev.nonet.rate.scale;

import dev.nonet.logic.Technique;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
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

  private final Map<Technique, Integer> uses = new HashMap<>();
  private int er;
  private int ep;
  private int ed;

  /** Returns the API's view of a technique. */
  static Technique published(TechniqueId technique) {
    return Objects.requireNonNull(PUBLISHED.get(technique));
  }

  @Override
  public void accept(Deduction step) {
    add(published(step.technique()), step.rating(), step.conclusion().isPlacement());
  }

  void add(Technique technique, int rating, boolean isPlacement) {
    uses.merge(technique, 1, Integer::sum);
    er = Math.max(er, rating);
    if (ed == 0) {
      ed = er;
    }
    if (ep == 0 && isPlacement) {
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
  public Map<Technique, Integer> uses() {
    Map<Technique, Integer> inOrder = new LinkedHashMap<>();
    for (Technique technique : Technique.all()) {
      if (uses.containsKey(technique)) {
        inOrder.put(technique, uses.get(technique));
      }
    }
    return Collections.unmodifiableMap(inOrder);
  }
}
