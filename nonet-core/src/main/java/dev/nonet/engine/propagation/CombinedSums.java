package dev.nonet.engine.propagation;

import dev.nonet.model.Checkpoint;
import dev.nonet.model.Equation;
import dev.nonet.model.EquationBuilder;
import dev.nonet.model.Model;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds sums up. Two or three long sums that run through the same houses, as neighbouring little
 * killers do, may be close to their limit together though neither is alone; so may all sums at
 * once. Houses that the combined sum mostly covers are taken away from it.
 */
final class CombinedSums {
  private static final int MAX_LONG_SUMS = 20;
  private static final int MAX_KEPT = 8;

  private final ValueRange values;
  private final Peers peers;
  private final Checkpoint checkpoint;
  private final EquationBuilder builder;
  private final List<Equation> houses;
  private final Map<Equation, Integer> slacks = new LinkedHashMap<>();

  private CombinedSums(Model model, Checkpoint checkpoint) {
    this.checkpoint = checkpoint;
    values = model.values();
    peers = model.impliedPeers();
    builder = new EquationBuilder(model);
    houses = List.copyOf(Equation.ofHouses(model).values());
  }

  /** Returns the combined equations whose totals lie closest to the least or most they could be. */
  static List<Equation> of(Model model, Checkpoint checkpoint) {
    List<Equation> plain =
        model.constraints(Sum.class).stream()
            .map(Equation::of)
            .filter(sum -> sum.total() > 0)
            .toList();
    List<Equation> sums =
        plain.stream()
            .filter(sum -> 2 * sum.cells().length >= model.values().count())
            .filter(sum -> sum.peerGroups(model.impliedPeers(), checkpoint).size() > 1)
            .limit(MAX_LONG_SUMS)
            .toList();
    CombinedSums combined = new CombinedSums(model, checkpoint);
    if (plain.size() > 1) {
      combined.consider(plain);
    }
    for (int i = 0; i < sums.size(); i++) {
      for (int j = 0; j < i; j++) {
        combined.consider(List.of(sums.get(i), sums.get(j)));
        for (int k = 0; k < j; k++) {
          combined.consider(List.of(sums.get(i), sums.get(j), sums.get(k)));
        }
      }
    }
    return combined.slacks.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .limit(MAX_KEPT)
        .map(Map.Entry::getKey)
        .toList();
  }

  private void consider(List<Equation> sums) {
    builder.clear();
    int length = 0;
    for (Equation sum : sums) {
      builder.add(sum, 1);
      length += sum.cells().length;
    }
    boolean shortened = false;
    for (Equation house = mostCovered(); house != null; house = mostCovered()) {
      builder.add(house, -1);
      shortened = true;
    }
    Equation rest = shortened ? builder.build(Math.min(length, 4 * values.count())) : null;
    if (rest != null) {
      int slack = slack(rest);
      if (slack <= 2 * values.count()) {
        slacks.put(rest, slack);
      }
    }
  }

  private @Nullable Equation mostCovered() {
    checkpoint.pass((long) houses.size() * values.count());
    Equation best = null;
    int most = 0;
    for (Equation house : houses) {
      int saving = builder.saving(house, -1);
      if (saving > most) {
        best = house;
        most = saving;
      }
    }
    return best;
  }

  /** Returns how far the total lies from the least or the most that the cells can sum to. */
  private int slack(Equation equation) {
    int least = 0;
    int most = 0;
    for (int[] group : equation.peerGroups(peers, checkpoint)) {
      int weight = equation.weights()[group[0]];
      int steps = group.length * (group.length - 1) / 2;
      int low = group.length * values.lowest() + steps;
      int high = group.length * values.highest() - steps;
      least += weight * (weight > 0 ? low : high);
      most += weight * (weight > 0 ? high : low);
    }
    return Math.min(equation.total() - least, most - equation.total());
  }
}
