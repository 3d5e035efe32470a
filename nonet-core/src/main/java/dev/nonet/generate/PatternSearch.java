package dev.nonet.generate;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SeededRandom;
import dev.nonet.model.Geometry;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds values for givens whose places are fixed. This is the Metropolis algorithm on the number of
 * solutions: it changes a few givens at a time, and keeps a change that leaves fewer solutions, or
 * now and then one that leaves more. Among unique puzzles it goes by their evaluation.
 */
final class PatternSearch {
  /** A change that doubles the solutions is kept once in 2 to the power of this many times. */
  private static final double GREED = 4;

  private static final int MOST_CELLS_CHANGED = 3;
  private static final int CHANGES_FOR_ONE_DETOUR = 10;

  // Other grids take far longer to count, and under rules a new set of those helps more.
  private static final int CLASSIC_COUNT_LIMIT = 1_000_000;
  private static final int COUNT_LIMIT = 1000;
  private static final int CHANGES = 5000;
  private static final int CHANGES_UNDER_RULES = 40;

  private final GeneratorSettings settings;
  private final int[] cells;
  private final Peers peers;
  private final ClueSetEvaluator evaluator;
  private final SeededRandom random;
  private final SearchBudget budget;

  PatternSearch(
      GeneratorSettings settings,
      String pattern,
      ClueSetEvaluator evaluator,
      SeededRandom random,
      SearchBudget budget) {
    Grid marks = parse(pattern, settings.layout.shape());
    this.settings = settings;
    this.cells =
        IntStream.range(0, settings.layout.cellCount())
            .filter(it -> marks.value(it) != 0)
            .toArray();
    this.peers = Geometry.of(settings.layout).peers();
    this.evaluator = evaluator;
    this.random = random;
    this.budget = budget;
  }

  /** Returns a grid that is filled where the pattern has an {@code x}. */
  static Grid parse(String pattern, Shape shape) {
    String marks = pattern.replaceAll("[\\s\\h\\uFEFF|+,;-]", "").replace('X', 'x');
    String others = marks.replaceAll("[x.]", "");
    if (!others.isEmpty()) {
      throw new IllegalArgumentException(
          "a pattern is made of x and ., but this one has '%c'".formatted(others.codePointAt(0)));
    }
    // Overlapping grids may be written with dots in their gaps.
    boolean fillsGaps = marks.length() == shape.rowCount() * shape.columnCount();
    if (!fillsGaps && marks.length() != shape.gridCellCount()) {
      throw new IllegalArgumentException(
          "the pattern has "
              + marks.length()
              + " cells, but the grid has "
              + shape.gridCellCount());
    }
    int[] values = new int[shape.cellCount()];
    int columns = shape.columnCount();
    for (int at = marks.indexOf('x'); at >= 0; at = marks.indexOf('x', at + 1)) {
      int cell = fillsGaps ? shape.cellAt(at / columns, at % columns) : at;
      if (cell == Shape.NO_CELL) {
        throw new IllegalArgumentException("the pattern has an x between the grids");
      }
      values[cell] = 1;
    }
    return Grid.of(shape, values);
  }

  /** Returns null if this start seems to lead nowhere. */
  @Nullable Generated search(SolvedLayout start) {
    Grid solution = start.solution();
    long limit = settings.isClassic ? CLASSIC_COUNT_LIMIT : COUNT_LIMIT;
    long count = limit;
    int distance = Integer.MAX_VALUE;
    int changes = settings.hasRules() ? CHANGES_UNDER_RULES : CHANGES;
    for (int i = 0; i < changes && budget.spend(1); i++) {
      Grid next = i == 0 ? solution : neighbour(start, solution);
      if (next == null) {
        continue;
      }
      Puzzle puzzle = start.blank().withGivens(givens(next));
      long tolerated = Math.min(limit, (long) (count * tolerance()));
      long found = Math.min(limit, evaluator.count(puzzle, tolerated + 1));
      int nextDistance = Integer.MAX_VALUE;
      if (found == 1) {
        Evaluation evaluation = evaluator.evaluate(puzzle, next, false);
        if (evaluation.made() != null) {
          return evaluation.made();
        }
        // Without this, every puzzle that is too hard would look nearer than any that is too easy.
        nextDistance = evaluation.isTooHard() ? distance : evaluation.distance();
      }
      boolean isWorse = found == 1 && nextDistance > distance;
      if (found <= tolerated && (!isWorse || random.below(CHANGES_FOR_ONE_DETOUR) == 0)) {
        solution = next;
        count = found;
        distance = nextDistance;
      }
    }
    return null;
  }

  /** Drawing the factor first lets the count stop as soon as the change is sure to be refused. */
  private double tolerance() {
    double chance = (1.0 + random.below(Integer.MAX_VALUE)) / Integer.MAX_VALUE;
    return StrictMath.pow(chance, -1 / GREED);
  }

  private Grid givens(Grid solution) {
    int[] values = new int[settings.layout.cellCount()];
    for (int cell : cells) {
      values[cell] = solution.value(cell);
    }
    return Grid.of(solution.shape(), values);
  }

  /** Returns a solution with another value in one given and perhaps in a few more, if any. */
  private @Nullable Grid neighbour(SolvedLayout start, Grid solution) {
    if (cells.length == 0) {
      return null;
    }
    int[] values = givens(solution).values();
    for (int i = random.below(MOST_CELLS_CHANGED); i > 0; i--) {
      values[cells[random.below(cells.length)]] = 0;
    }
    int changed = cells[random.below(cells.length)];
    int size = solution.size();
    values[changed] = 1 + (solution.value(changed) + random.below(size - 1)) % size;
    for (int cell : cells) {
      // Whatever holds the new value nearby must give way too.
      if (cell != changed && values[cell] == values[changed] && peers.sees(cell, changed)) {
        values[cell] = 0;
      }
    }
    if (settings.word != GeneratorSettings.WordPlace.NOWHERE) {
      for (int cell : SolutionFactory.wordCells(settings, start.solution())) {
        values[cell] = start.solution().value(cell);
      }
    }
    return evaluator.anySolution(start.blank().withGivens(Grid.of(solution.shape(), values)));
  }
}
