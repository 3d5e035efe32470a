package dev.nonet.model;

import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Innies and outies. An area of whole houses has a known sum. Taking the sums of rules from it
 * leaves an equation for the cells that those miss (innies) or with which they stick out (outies).
 */
public final class InniesAndOuties {
  /** Runs of more lines than this are tried only from the edge of the grid. */
  private static final int MAX_INNER_RUN = 4;

  private static final int MAX_TERMS = 5;

  private final Model model;
  private final Geometry geometry;
  private final List<Equation> houses;
  private final List<Equation> sums = new ArrayList<>();
  private final EquationBuilder rest;
  private final Set<Equation> found = new LinkedHashSet<>();

  private InniesAndOuties(Model model) {
    this.model = model;
    geometry = model.geometry();
    houses = Equation.ofHouses(model);
    rest = new EquationBuilder(model);
    for (Sum sum : model.constraints(Sum.class)) {
      sums.add(Equation.of(sum));
    }
  }

  /** Returns the equations that help a search: those with few cells, or with cells that differ. */
  public static Set<Equation> forSearch(Model model) {
    InniesAndOuties innies = new InniesAndOuties(model);
    if (!innies.sums.isEmpty()) {
      innies.tryAreas();
    }
    return innies.found;
  }

  private void tryAreas() {
    for (int house : geometry.housesInLayoutOrder()) {
      tryArea(List.of(houses.get(house)));
    }
    tryRuns(houses.subList(geometry.row(0), geometry.row(geometry.rowCount())));
    tryRuns(houses.subList(geometry.column(0), geometry.column(geometry.columnCount())));
    if (geometry.layout().hasBoxes()) {
      int across = geometry.columnCount() / geometry.layout().boxWidth();
      tryNeighbours(houses.subList(0, geometry.boxCount()), across);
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
    rest.clear();
    for (Equation house : area) {
      rest.add(house, 1);
    }
    if (subtractAll(true)) {
      keepIfUseful();
    }
    if (subtractAll(false)) {
      keepIfUseful();
    }
  }

  /** Takes away each sum that lies wholly inside, or else each that shortens the equation. */
  private boolean subtractAll(boolean whollyInside) {
    boolean any = false;
    for (Equation sum : sums) {
      // A sum with a total has no negative weights, so adding it would lengthen the equation.
      for (int sign = -1; sign <= (sum.total() == 0 ? 1 : -1); sign += 2) {
        int saving = rest.saving(sum, sign);
        if (saving > 0 && (!whollyInside || saving == sum.length())) {
          rest.add(sum, sign);
          any = true;
        }
      }
    }
    return any;
  }

  private void keepIfUseful() {
    Equation equation = rest.build(Math.max(MAX_TERMS, model.values().count()));
    if (equation != null
        && (equation.cells().length <= MAX_TERMS
            || equation.peerGroups(model.impliedPeers()).size() == 1)) {
      found.add(equation);
    }
  }
}
