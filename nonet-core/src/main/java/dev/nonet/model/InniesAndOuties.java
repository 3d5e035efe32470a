package dev.nonet.model;

import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Innies and outies. An area of whole houses has a known sum. Taking the sums of rules from it
 * leaves an equation for the cells that those miss (innies) or with which they stick out (outies).
 *
 * <p>There are far too many such equations to list, so these are the ones that help a search.
 */
public final class InniesAndOuties {
  /** For a search, runs of more lines than this are tried only from the edge of the grid. */
  private static final int MAX_INNER_RUN = 4;

  private static final int MAX_TERMS_IN_SEARCH = 5;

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
  public static Set<Equation> forSearch(Model model, Checkpoint checkpoint) {
    List<Equation> sums = new ArrayList<>();
    for (Sum sum : model.constraints(Sum.class)) {
      sums.add(Equation.of(sum));
    }
    return sums.isEmpty() ? Set.of() : new InniesAndOuties(model, checkpoint).subtractSums(sums);
  }

  private void startWith(List<Integer> area) {
    checkpoint.poll();
    rest.clear();
    for (int house : area) {
      rest.add(Objects.requireNonNull(houses.get(house)), 1);
    }
  }

  private static List<Integer> run(int firstHouse, int length) {
    List<Integer> run = new ArrayList<>(length);
    for (int house = firstHouse; house < firstHouse + length; house++) {
      run.add(house);
    }
    return run;
  }

  private Set<Equation> subtractSums(List<Equation> sums) {
    Set<Equation> found = new LinkedHashSet<>();
    for (List<Integer> area : areasForSearch()) {
      startWith(area);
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
  private List<List<Integer>> areasForSearch() {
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
    return withKnownSums(areas);
  }

  private List<List<Integer>> withKnownSums(List<List<Integer>> areas) {
    return geometry.isRegular()
        ? areas
        : areas.stream().filter(houses.keySet()::containsAll).toList();
  }

  private static void addRuns(int firstLine, int lineCount, List<List<Integer>> areas) {
    for (int from = 0; from < lineCount; from++) {
      for (int to = from + 2; to <= lineCount; to++) {
        if (from == 0 || to == lineCount || to - from <= MAX_INNER_RUN) {
          areas.add(run(firstLine + from, to - from));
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
    Equation equation = rest.build(Math.max(MAX_TERMS_IN_SEARCH, model.values().count()));
    if (equation != null
        && (equation.cells().length <= MAX_TERMS_IN_SEARCH
            || equation.peerGroups(model.impliedPeers(), checkpoint).size() == 1)) {
      found.add(equation);
    }
  }
}
