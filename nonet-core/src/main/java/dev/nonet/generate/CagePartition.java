package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Covers a solution with killer cages. Each cell starts as a cage, and neighbours merge. */
final class CagePartition {
  /** The sizes that cages aim for. Small ones make sums that tell something. */
  private static final int[] SIZES = {2, 2, 2, 2, 3, 3, 3, 4};

  /** A cell that is left alone may still join a cage up to this size. */
  private static final int LARGEST = 5;

  private final Geometry geometry;
  private final Grid solution;
  private final SeededRandom random;
  private final List<List<Integer>> cageOf = new ArrayList<>();

  private CagePartition(Grid solution, SeededRandom random) {
    this.geometry = Geometry.of(Layout.of(solution.size()));
    this.solution = solution;
    this.random = random;
    for (int cell = 0; cell < geometry.cellCount(); cell++) {
      cageOf.add(new ArrayList<>(List.of(cell)));
    }
  }

  static List<Rule> invent(Grid solution, SeededRandom random) {
    CagePartition cages = new CagePartition(solution, random);
    int[] cells = random.permutation(cages.cageOf.size());
    for (int cell : cells) {
      if (cages.isAlone(cell)) {
        cages.grow(cages.cageOf.get(cell), SIZES[random.below(SIZES.length)]);
      }
    }
    for (int cell : cells) {
      for (int side : random.permutation(Geometry.SIDES)) {
        int next = cages.geometry.neighbour(cell, side);
        if (next != Geometry.NO_CELL && cages.cageOf.get(next).size() < LARGEST) {
          cages.join(cell, cages.cageOf.get(next));
        }
      }
    }
    return cages.cageOf.stream()
        .distinct()
        .map(cages::rule)
        .sorted(Comparator.comparingInt(rule -> rule.cells()[0]))
        .toList();
  }

  private boolean isAlone(int cell) {
    return cageOf.get(cell).size() == 1;
  }

  private void grow(List<Integer> cage, int wanted) {
    for (int tries = 0; tries < 8 * wanted && cage.size() < wanted; tries++) {
      int next =
          geometry.neighbour(cage.get(random.below(cage.size())), random.below(Geometry.SIDES));
      if (next != Geometry.NO_CELL) {
        join(next, cage);
      }
    }
  }

  /** Moves a cell that is alone into a cage that lacks its value. */
  private void join(int cell, List<Integer> cage) {
    if (isAlone(cell) && cage.stream().noneMatch(c -> solution.value(c) == solution.value(cell))) {
      cage.add(cell);
      cageOf.set(cell, cage);
    }
  }

  private Rule rule(List<Integer> cage) {
    int[] cells = cage.stream().mapToInt(Integer::intValue).sorted().toArray();
    int sum = cage.stream().mapToInt(solution::value).sum();
    return Rule.of(solution.size(), "cage", new int[] {sum}, cells);
  }
}
