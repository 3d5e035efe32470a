package dev.nonet.model;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which cells see each other, that is, must differ, and why. Immutable. {@link Geometry#peers}
 * knows the houses alone, and {@link Model#peers} the rules too.
 */
public final class Peers {
  private final Geometry geometry;
  private final CellSet[] peersOfCell;

  /** For each cell that has any, the constraints on it under which all cells differ. */
  private final Map<Integer, List<Constraint>> separators;

  private Peers(Geometry geometry, long[][] matrix, Map<Integer, List<Constraint>> separators) {
    this.geometry = geometry;
    this.separators = separators;
    peersOfCell = new CellSet[matrix.length];
    for (int cell = 0; cell < matrix.length; cell++) {
      peersOfCell[cell] = new CellSet(matrix[cell]);
    }
  }

  static Peers inHouses(Geometry geometry) {
    long[][] matrix = emptyMatrix(geometry.cellCount());
    for (int cell = 0; cell < matrix.length; cell++) {
      for (int house : geometry.housesOf(cell)) {
        geometry.cells(house).addTo(matrix[cell]);
      }
      matrix[cell][cell >> 6] &= ~(1L << cell);
    }
    return new Peers(geometry, matrix, Map.of());
  }

  /** Returns the peers by houses and by constraints, under each of which all cells differ. */
  static Peers underRules(Geometry geometry, List<Constraint> allDifferent, Checkpoint checkpoint) {
    long[][] matrix = geometry.peers().toMatrix();
    Map<Integer, List<Constraint>> separators = new HashMap<>();
    for (Constraint constraint : allDifferent) {
      int[] cells = constraint.cells();
      checkpoint.pass((long) cells.length * cells.length);
      for (int cell : cells) {
        separators.computeIfAbsent(cell, key -> new ArrayList<>()).add(constraint);
        for (int other : cells) {
          link(matrix, cell, other);
        }
      }
    }
    return new Peers(geometry, matrix, separators);
  }

  /** Returns these peers after the two cells of each pair, which are equal, have shared theirs. */
  Peers sharedBetween(List<Pair> equalCells, Checkpoint checkpoint) {
    long[][] matrix = toMatrix();
    for (Pair pair : equalCells) {
      checkpoint.pass(matrix.length);
      int[] ofFirst = new CellSet(matrix[pair.first()].clone()).each();
      for (int peer : new CellSet(matrix[pair.second()].clone()).each()) {
        link(matrix, pair.first(), peer);
      }
      for (int peer : ofFirst) {
        link(matrix, pair.second(), peer);
      }
    }
    return new Peers(geometry, matrix, separators);
  }

  /** Returns a row for each cell, in which bit {@code c % 64} of word {@code c / 64} is cell c. */
  private static long[][] emptyMatrix(int cellCount) {
    long[][] matrix = new long[cellCount][];
    for (int cell = 0; cell < cellCount; cell++) {
      matrix[cell] = new long[(cellCount + Long.SIZE - 1) / Long.SIZE];
    }
    return matrix;
  }

  private long[][] toMatrix() {
    long[][] matrix = emptyMatrix(peersOfCell.length);
    for (int cell = 0; cell < matrix.length; cell++) {
      peersOfCell[cell].addTo(matrix[cell]);
    }
    return matrix;
  }

  private static void link(long[][] matrix, int cell, int other) {
    if (cell != other) {
      matrix[cell][other >> 6] |= 1L << other;
      matrix[other][cell >> 6] |= 1L << cell;
    }
  }

  /** Returns the cells that see a cell. No cell sees itself. */
  public CellSet of(int cell) {
    return peersOfCell[cell];
  }

  /** Returns the cells that see a cell although they share no house with it. */
  public CellSet outsideHouses(int cell) {
    return of(cell).minus(geometry.peers().of(cell));
  }

  /** Returns whether two cells must differ. */
  public boolean sees(int cell, int other) {
    return peersOfCell[cell].contains(other);
  }

  /** Returns whether every two of the cells must differ. */
  public boolean allDiffer(int[] cells) {
    for (int i = 0; i < cells.length; i++) {
      for (int j = 0; j < i; j++) {
        if (!sees(cells[i], cells[j])) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Divides cells into few groups, in each of which they see each other and have the same label: a
   * greedy clique cover. A group lists the indexes of its cells.
   */
  public List<int[]> groups(int[] cells, int[] labels, Checkpoint checkpoint) {
    List<int[]> groups = new ArrayList<>();
    boolean[] taken = new boolean[cells.length];
    int[] group = new int[cells.length];
    for (int left = cells.length; left > 0; ) {
      int[] best = {};
      for (int seed = 0; seed < cells.length && best.length < left; seed++) {
        checkpoint.pass(taken[seed] ? 1 : cells.length);
        int length = taken[seed] ? 0 : grow(seed, cells, labels, taken, group);
        best = length > best.length ? Arrays.copyOf(group, length) : best;
        if (cells.length > Long.SIZE && length > 0) {
          break; // Trying every seed of so many would cost more than it could gain.
        }
      }
      for (int index : best) {
        taken[index] = true;
      }
      left -= best.length;
      groups.add(best);
    }
    return groups;
  }

  private int grow(int seed, int[] cells, int[] labels, boolean[] taken, int[] group) {
    int length = 0;
    for (int i = seed; i < cells.length; i++) {
      boolean fits = !taken[i] && labels[i] == labels[seed];
      for (int member = 0; fits && member < length; member++) {
        fits = sees(cells[i], cells[group[member]]);
      }
      if (fits) {
        group[length++] = i;
      }
    }
    return length;
  }

  /** Returns the cells that see every one of these, of which there must be some. */
  public CellSet seeingAll(CellSet cells) {
    int[] each = cells.each();
    CellSet common = of(each[0]);
    for (int i = 1; i < each.length; i++) {
      common = common.and(of(each[i]));
    }
    return common;
  }

  /** Returns the cells that see at least one of these. */
  public CellSet seeingAny(CellSet cells) {
    CellSet seen = CellSet.EMPTY;
    for (int cell : cells.each()) {
      seen = seen.or(of(cell));
    }
    return seen;
  }

  /** Returns the first of the setter's rules that says that two cells differ, if any does. */
  public Optional<Rule> ruleBetween(int cell, int other) {
    for (Constraint constraint : separators.getOrDefault(cell, List.of())) {
      for (int member : constraint.cells()) {
        if (member == other && other != cell) {
          return Optional.of(constraint.rule());
        }
      }
    }
    return Optional.empty();
  }
}
