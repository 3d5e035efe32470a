package dev.nonet.engine.variant;

import dev.nonet.engine.Houses;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds sums up. Two or three long sums that run through the same houses, as neighbouring little
 * killers do, may be close to their limit together though neither is alone; so may all sums at
 * once. Houses that a bundle mostly covers are taken away from it.
 */
final class Bundles {
  private static final int MAX_LONG_SUMS = 20;
  private static final int MAX_KEPT = 8;

  private final int size;
  private final Peers peers;
  private final Ledger ledger;
  private final List<Equation> houses = new ArrayList<>();
  private final Map<Equation, Integer> slacks = new LinkedHashMap<>();

  private Bundles(Houses houses, Peers peers) {
    size = houses.size();
    this.peers = peers;
    ledger = new Ledger(size * size);
    for (int house = 0; house < houses.count(); house++) {
      this.houses.add(Equation.ofHouse(houses.cells(house)));
    }
  }

  /** Returns the tightest equations that bundles of the given ones yield. */
  static List<Equation> derive(Houses houses, List<Equation> given, Peers peers) {
    List<Equation> plain = given.stream().filter(sum -> sum.total() > 0).toList();
    List<Equation> sums =
        plain.stream()
            .filter(sum -> 2 * sum.cells().length >= houses.size())
            .filter(sum -> peers.groups(sum.cells(), sum.weights()).size() > 1)
            .limit(MAX_LONG_SUMS)
            .toList();
    Bundles bundles = new Bundles(houses, peers);
    if (plain.size() > 1) {
      bundles.consider(plain);
    }
    for (int i = 0; i < sums.size(); i++) {
      for (int j = 0; j < i; j++) {
        bundles.consider(List.of(sums.get(i), sums.get(j)));
        for (int k = 0; k < j; k++) {
          bundles.consider(List.of(sums.get(i), sums.get(j), sums.get(k)));
        }
      }
    }
    return bundles.slacks.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .limit(MAX_KEPT)
        .map(Map.Entry::getKey)
        .toList();
  }

  private void consider(List<Equation> bundle) {
    ledger.clear();
    int length = 0;
    for (Equation sum : bundle) {
      ledger.add(sum, 1);
      length += sum.cells().length;
    }
    boolean shortened = false;
    for (Equation house = mostCovered(); house != null; house = mostCovered()) {
      ledger.add(house, -1);
      shortened = true;
    }
    Equation rest = shortened ? ledger.close(Math.min(length, 4 * size)) : null;
    if (rest != null) {
      int slack = slack(rest);
      if (slack <= 2 * size) {
        slacks.put(rest, slack);
      }
    }
  }

  private @Nullable Equation mostCovered() {
    Equation best = null;
    int most = 0;
    for (Equation house : houses) {
      int saving = ledger.saving(house, -1);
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
    for (int[] group : peers.groups(equation.cells(), equation.weights())) {
      int weight = equation.weights()[group[0]];
      int low = group.length * (group.length + 1) / 2;
      int high = group.length * (size + 1) - low;
      least += weight * (weight > 0 ? low : high);
      most += weight * (weight > 0 ? high : low);
    }
    return Math.min(equation.total() - least, most - equation.total());
  }
}
