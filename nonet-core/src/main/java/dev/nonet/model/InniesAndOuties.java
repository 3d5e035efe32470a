package dev.nonet.model;

import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Innies and outies. An area of whole houses has a known sum. Taking the sums of rules from it
 * leaves an equation for the cells that those miss (innies) or with which they stick out (outies).
 *
 * <p>There are far too many such equations to list, and a search and a person want different ones.
 */
public final class InniesAndOuties {
  /** For a search, runs of more lines than this are tried only from the edge of the grid. */
  private static final int MAX_INNER_RUN = 4;

  private static final int MAX_TERMS_IN_SEARCH = 5;
  private static final int MAX_RUN_IN_HINTS = 8;

  private final Model model;
  private final Checkpoint checkpoint;
  private final Geometry geometry;
  private final Map<Integer, Equation> houses;
  private final EquationBuilder rest;

  /** The sum of some houses, less those of some cages, leaves an equation. */
  public record Derivation(List<Integer> houses, List<Sum> cages, Equation equation) {}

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

  /** Returns those that a person can check, as they take away only cages that do not overlap. */
  public static List<Derivation> forHints(Model model, Checkpoint checkpoint) {
    List<Sum> cages = model.constraints(Sum.class).stream().filter(Sum::isPlain).toList();
    return cages.isEmpty()
        ? List.of()
        : new InniesAndOuties(model, checkpoint).subtractCages(cages);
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

  private List<Derivation> subtractCages(List<Sum> cages) {
    Set<Equation> known = new HashSet<>();
    for (Sum cage : cages) {
      known.add(new Equation(CellSet.of(cage.cells()).each(), cage.weights(), cage.total()));
    }
    List<Derivation> found = new ArrayList<>();
    for (List<Integer> area : areasForHints(cages)) {
      CellSet cells = area.stream().map(geometry::cells).reduce(CellSet.EMPTY, CellSet::or);
      if (cells.size() < area.size() * model.values().count()) {
        continue; // Houses of overlapping grids would count some cells twice.
      }
      for (Predicate<Sum> isTaken :
          List.<Predicate<Sum>>of(
              cage -> inside(cage, cells) == cage.cells().length,
              cage -> inside(cage, cells) > 0,
              cage -> 2 * inside(cage, cells) > cage.cells().length)) {
        Derivation derived = derive(area, cages, isTaken);
        int terms = derived.equation().cells().length;
        boolean isShort = terms > 0 && terms <= 2 * model.values().count();
        if (isShort && !derived.cages().isEmpty() && known.add(derived.equation())) {
          found.add(derived);
        }
      }
    }
    return found;
  }

  /** Returns each house, each two boxes that share a cage, and ever longer runs of lines. */
  private List<List<Integer>> areasForHints(List<Sum> cages) {
    List<List<Integer>> areas = new ArrayList<>();
    for (int house = 0; house < geometry.houseCount(); house++) {
      areas.add(List.of(house));
    }
    for (int box = 0; box < geometry.boxCount(); box++) {
      for (int other = box + 1; other < geometry.boxCount(); other++) {
        checkpoint.pass(cages.size());
        if (shareACage(geometry.cells(box), geometry.cells(other), cages)) {
          areas.add(List.of(box, other));
        }
      }
    }
    int lineCount = Math.min(geometry.rowCount(), geometry.columnCount());
    for (int length = 2; length < lineCount && length <= MAX_RUN_IN_HINTS; length++) {
      for (int first = 0; first + length <= lineCount; first++) {
        areas.add(run(geometry.row(first), length));
        areas.add(run(geometry.column(first), length));
      }
    }
    return withKnownSums(areas);
  }

  private static boolean shareACage(CellSet box, CellSet other, List<Sum> cages) {
    return cages.stream().anyMatch(cage -> inside(cage, box) > 0 && inside(cage, other) > 0);
  }

  private Derivation derive(List<Integer> area, List<Sum> cages, Predicate<Sum> isTaken) {
    startWith(area);
    List<Sum> taken = new ArrayList<>();
    CellSet covered = CellSet.EMPTY;
    for (Sum cage : cages) {
      if (isTaken.test(cage) && inside(cage, covered) == 0) {
        taken.add(cage);
        covered = covered.or(CellSet.of(cage.cells()));
        rest.add(Equation.of(cage), -1);
      }
    }
    return new Derivation(area, taken, rest.buildAddedFirst());
  }

  private static int inside(Sum cage, CellSet area) {
    int count = 0;
    for (int cell : cage.cells()) {
      count += area.contains(cell) ? 1 : 0;
    }
    return count;
  }
}
