package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.model.GridSymmetry;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.List;
import java.util.stream.IntStream;

/** Covers a solution with killer cages. Each cell starts as a cage, and neighbours merge. */
final class CagePartition {
  /** The sizes that cages aim for. Small ones make sums that tell something. */
  private static final int[] SIZES = {2, 2, 2, 2, 3, 3, 3, 4};

  /** A cell that is left alone may still join a cage up to this size. */
  private static final int LARGEST = 5;

  private final Shape grid;
  private final Grid solution;
  private final GridSymmetry symmetry;
  private final SeededRandom random;

  /** For each cell, a label that the cells of its cage share. */
  private int[] cageOf;

  private CagePartition(Grid solution, GridSymmetry symmetry, SeededRandom random) {
    this.grid = solution.shape();
    this.solution = solution;
    this.symmetry = symmetry;
    this.random = random;
    this.cageOf = IntStream.range(0, grid.gridCellCount()).toArray();
  }

  static List<Rule> invent(Grid solution, GridSymmetry symmetry, SeededRandom random) {
    CagePartition cages = new CagePartition(solution, symmetry, random);
    int[] cells = random.permutation(cages.cageOf.length);
    for (int cell : cells) {
      if (cages.isAlone(cell)) {
        cages.grow(cell, SIZES[random.below(SIZES.length)]);
      }
    }
    for (int cell : cells) {
      int[] neighbours = Runs.neighbours(cages.grid, cell);
      for (int side : random.permutation(neighbours.length)) {
        cages.join(cell, neighbours[side]);
      }
    }
    return IntStream.of(cells)
        .filter(cell -> cages.cageAround(cell)[0] == cell)
        .mapToObj(cell -> cages.rule(cages.cageAround(cell)))
        .toList();
  }

  private int[] cageAround(int cell) {
    return IntStream.range(0, cageOf.length).filter(it -> cageOf[it] == cageOf[cell]).toArray();
  }

  private boolean isAlone(int cell) {
    return cageAround(cell).length == 1;
  }

  private void grow(int start, int wanted) {
    int[] cage = {start};
    for (int tries = 0; tries < 8 * wanted && cage.length < wanted; tries++) {
      int member = cage[random.below(cage.length)];
      int[] neighbours = Runs.neighbours(grid, member);
      if (neighbours.length > 0) {
        join(neighbours[random.below(neighbours.length)], member);
        cage = cageAround(start);
      }
    }
  }

  /**
   * Merges a cell that is alone, and its images, unless a cage would repeat a value or be large.
   */
  private void join(int cell, int member) {
    if (!isAlone(cell)) {
      return;
    }
    int[] before = cageOf.clone();
    List<Figure> edges =
        new Figure(RuleShape.EDGE, new int[] {cell, member}).withImages(symmetry, grid);
    for (Figure edge : edges) {
      for (int moved : cageAround(edge.cells[0])) {
        cageOf[moved] = cageOf[edge.cells[1]];
      }
    }
    for (Figure edge : edges) {
      int[] cage = cageAround(edge.cells[0]);
      if (cage.length > LARGEST
          || IntStream.of(cage).map(solution::value).distinct().count() < cage.length) {
        cageOf = before;
        return;
      }
    }
  }

  private Rule rule(int[] cells) {
    int sum = IntStream.of(cells).map(solution::value).sum();
    return Rule.of(grid, "cage", new int[] {sum}, cells);
  }
}
