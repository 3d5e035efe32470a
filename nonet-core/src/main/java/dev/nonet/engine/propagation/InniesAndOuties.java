package dev.nonet.engine.propagation;

import dev.nonet.model.Checkpoint;
import dev.nonet.model.Equation;
import dev.nonet.model.EquationBuilder;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Innies and outies. An area of whole houses has a known sum. Taking the sums of rules from it
 * leaves an equation for the cells that those miss (innies) or with which they stick out (outies).
 *
 * <p>There are far too many such equations to list, so these are the ones that help a search.
 */
final class InniesAndOuties {
  /** Runs of more lines than this are tried only from the edge of the grid. */
  private static final int MAX_INNER_RUN = 4;

  private static final int MAX_TERMS = 5;

  private final Model model;
  private final Checkpoint checkpoint;
  private final Geometry geometry;
  private final Map<Integer, Equation> houses;
  private final EquationBuilder rest;

  private InniesAndOuties(Model model, Checkpoint checkpoint) {
    this.checkpoint = checkpoint;
    this.model = model;
    geometry = model.geometry();
    houses = Equation.ofHouses(model);
    rest = new EquationBuilder(model);
  }

  /** Returns the equations that help a search: those with few cells, or with cells that differ. */
  static Set<Equation> of(Model model, Checkpoint checkpoint) {
    List<Equation> sums = model.constraints(Sum.class).stream().map(Equation::of).toList();
    return sums.isEmpty() ? Set.of() : new InniesAndOuties(model, checkpoint).subtractSums(sums);
  }

  private Set<Equation> subtractSums(List<Equation> sums) {
    Set<Equation> found = new LinkedHashSet<>();
    for (List<Integer> area : areas()) {
      checkpoint.poll();
      rest.clear();
      area.forEach(house -> rest.add(Objects.requireNonNull(houses.get(house)), 1));
      if (subtractAll(sums, true)) {
        keepIfUseful(found);
      }
      if (subtractAll(sums, false)) {
        keepIfUseful(found);
      }
    }
    return found;
  }

  /** Returns each house, runs of rows and of columns, and each two neighbouring boxes. */
  private List<List<Integer>> areas() {
    List<List<Integer>> areas = new ArrayList<>();
    for (int house : geometry.housesInLayoutOrder()) {
      areas.add(List.of(house));
    }
    addRuns(geometry.row(0), geometry.rowCount(), areas);
    addRuns(geometry.column(0), geometry.columnCount(), areas);
    for (int box = 0; geometry.layout().hasBoxes() && box < geometry.boxCount(); box++) {
      int across = geometry.layout().shape().columnCount() / geometry.layout().boxWidth();
      if ((box + 1) % across != 0) {
        areas.add(List.of(box, box + 1));
      }
      if (box + across < geometry.boxCount()) {
        areas.add(List.of(box, box + across));
      }
    }
    areas.removeIf(area -> !houses.keySet().containsAll(area));
    return areas;
  }

  private static void addRuns(int firstLine, int lineCount, List<List<Integer>> areas) {
    for (int from = 0; from < lineCount; from++) {
      for (int to = from + 2; to <= lineCount; to++) {
        if (from == 0 || to == lineCount || to - from <= MAX_INNER_RUN) {
          areas.add(IntStream.range(firstLine + from, firstLine + to).boxed().toList());
        }
      }
    }
  }

  /** Takes away each sum that lies wholly inside, or else each that shortens the equation. */
  private boolean subtractAll(List<Equation> sums, boolean whollyInside) {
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

  private void keepIfUseful(Set<Equation> found) {
    Equation equation = rest.build(Math.max(MAX_TERMS, model.values().count()));
    if (equation != null
        && (equation.cells().length <= MAX_TERMS
            || equation.peerGroups(model.impliedPeers(), checkpoint).size() == 1)) {
      found.add(equation);
    }
  }
}
