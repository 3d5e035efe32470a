package dev.nonet.engine.variant;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Innies and outies. Whole houses have a known sum. Taking the sums of rules away from it leaves an
 * equation for the cells that stick in or out, which is worth having if they are few or all differ.
 */
final class Innies {
  /** Runs of more lines than this are tried only from the edge of the grid. */
  private static final int MAX_INNER_RUN = 4;

  private static final int MAX_TERMS = 5;

  private final Layout layout;
  private final List<Equation> given;
  private final Peers peers;
  private final Ledger ledger;
  private final List<Equation> houses = new ArrayList<>();
  private final Set<Equation> found = new LinkedHashSet<>();

  private Innies(Layout layout, List<Equation> given, Peers peers) {
    this.layout = layout;
    this.given = given;
    this.peers = peers;
    ledger = new Ledger(layout.cellCount());
  }

  /** Returns short equations that follow from the given ones and the houses. */
  static Set<Equation> derive(Layout layout, List<Equation> given, Peers peers) {
    Innies innies = new Innies(layout, given, peers);
    if (!given.isEmpty()) {
      innies.tryAreas();
    }
    return innies.found;
  }

  private void tryAreas() {
    for (House house : layout.houses()) {
      Equation whole = Equation.ofHouse(house.cells());
      houses.add(whole);
      tryArea(List.of(whole));
    }
    int size = layout.size();
    tryRuns(houses.subList(0, size));
    tryRuns(houses.subList(size, 2 * size));
    if (layout.hasBoxes()) {
      tryNeighbours(houses.subList(2 * size, 3 * size), layout.boxHeight());
    }
  }

  private void tryRuns(List<Equation> lines) {
    for (int from = 0; from < lines.size(); from++) {
      for (int to = from + 2; to <= lines.size(); to++) {
        if (from == 0 || to == lines.size() || to - from <= MAX_INNER_RUN) {
          tryArea(lines.subList(from, to));
        }
      }
    }
  }

  private void tryNeighbours(List<Equation> boxes, int across) {
    for (int box = 0; box < boxes.size(); box++) {
      if ((box + 1) % across != 0) {
        tryArea(boxes.subList(box, box + 2));
      }
      if (box + across < boxes.size()) {
        tryArea(List.of(boxes.get(box), boxes.get(box + across)));
      }
    }
  }

  private void tryArea(List<Equation> area) {
    ledger.clear();
    for (Equation house : area) {
      ledger.add(house, 1);
    }
    if (subtractAll(true)) {
      keepIfUseful();
    }
    if (subtractAll(false)) {
      keepIfUseful();
    }
  }

  /** Takes away each given sum that lies wholly inside, or else each that shortens the equation. */
  private boolean subtractAll(boolean whollyInside) {
    boolean any = false;
    for (Equation sum : given) {
      // A sum with a total has no negative weights, so adding it would lengthen the equation.
      for (int sign = -1; sign <= (sum.total() == 0 ? 1 : -1); sign += 2) {
        int saving = ledger.saving(sum, sign);
        if (saving > 0 && (!whollyInside || saving == sum.length())) {
          ledger.add(sum, sign);
          any = true;
        }
      }
    }
    return any;
  }

  private void keepIfUseful() {
    Equation rest = ledger.close(Math.max(MAX_TERMS, layout.size()));
    if (rest != null
        && (rest.cells().length <= MAX_TERMS
            || peers.groups(rest.cells(), rest.weights()).size() == 1)) {
      found.add(rest);
    }
  }
}
