package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws random figures of each shape of rule, as a setter would: short, and without kinks. */
final class RandomFigures {
  /** The eight steps, in the order of a turn. Those at even places run along a row or a column. */
  private static final int[][] STEPS = {
    {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}
  };

  /** The turns of a line in eighths. None is sharper than a right angle. */
  private static final int[] TURNS = {0, 0, 0, 2, -2, 1, -1};

  private static final int[] LINE_LENGTHS = {3, 4, 4, 4, 5, 5, 6};
  private static final int[] AREA_SIZES = {2, 3, 3, 4, 4};
  private static final int PILL = 2;

  private final Shape grid;
  private final SeededRandom random;

  RandomFigures(Shape grid, SeededRandom random) {
    this.grid = grid;
    this.random = random;
  }

  static boolean canDraw(RuleShape shape) {
    return percentToCover(shape) > 0;
  }

  /** Returns how many cells the figures of a puzzle have together, for each 100 of the grid. */
  static int percentToCover(RuleShape shape) {
    return switch (shape) {
      case CELLS -> 20;
      case GROUPS, EQUAL_GROUPS -> 30;
      case LINE, PILL_AND_LINE, CAGE, CORNER -> 42;
      case EDGE, DIAGONAL -> 56;
      case ROW_OR_COLUMN -> 200;
      case GLOBAL, DEFINED_LINES, FORMULA, RULES -> 0;
    };
  }

  /** Returns a number of cells for a line or an area. Other shapes take no notice of it. */
  int size(Signature signature) {
    boolean isLine =
        signature.shape() == RuleShape.LINE || signature.shape() == RuleShape.PILL_AND_LINE;
    int[] sizes = isLine ? LINE_LENGTHS : AREA_SIZES;
    int longest = Math.max(3, grid.valueCount() * 2 / 3);
    return Math.max(signature.leastCells(), Math.min(sizes[random.below(sizes.length)], longest));
  }

  /** Returns a figure at or through a cell, or null if it ran off the grid or into itself. */
  @Nullable Figure at(int cell, RuleShape shape, int size) {
    int[][] groups =
        switch (shape) {
          case LINE -> new int[][] {line(cell, random.below(STEPS.length), size)};
          case PILL_AND_LINE -> pillAndLine(cell, size);
          case CAGE -> new int[][] {area(cell, size)};
          case GROUPS, EQUAL_GROUPS -> twoAreas(cell, size);
          case EDGE -> new int[][] {{cell, step(cell, 2 * random.below(4))}};
          case CORNER -> new int[][] {{cell, step(cell, 0), step(cell, 2), step(cell, 1)}};
          case ROW_OR_COLUMN -> new int[][] {rowOrColumn(cell)};
          case DIAGONAL -> new int[][] {diagonal(cell)};
          default -> new int[][] {{cell}};
        };
    Figure figure = new Figure(shape, groups);
    boolean isWhole =
        IntStream.of(figure.cells).filter(it -> it != Shape.NO_CELL).distinct().count()
            == figure.cells.length;
    return isWhole && figure.cells.length >= (shape.isOutside() ? 2 : 1) ? figure : null;
  }

  private int step(int cell, int direction) {
    int[] step = STEPS[Math.floorMod(direction, STEPS.length)];
    return cell == Shape.NO_CELL ? cell : grid.step(cell, step[0], step[1]);
  }

  private int[] line(int start, int firstDirection, int length) {
    int[] cells = new int[length];
    cells[0] = start;
    int direction = firstDirection;
    for (int i = 1; i < length; i++) {
      cells[i] = step(cells[i - 1], direction);
      // After a diagonal step a line mostly returns to the rows and columns, or it would zigzag.
      boolean straightens = direction % 2 != 0 && random.below(3) > 0;
      int turn = straightens ? 2 * random.below(2) - 1 : TURNS[random.below(TURNS.length)];
      direction += direction % 2 != 0 && !straightens ? 0 : turn;
    }
    return cells;
  }

  private int[][] pillAndLine(int start, int length) {
    int[] cells = line(start, 0, PILL + length);
    return new int[][] {Arrays.copyOf(cells, PILL), Arrays.copyOfRange(cells, PILL, cells.length)};
  }

  private int[] area(int start, int size) {
    int[] cells = new int[size];
    cells[0] = start;
    for (int i = 1; i < size; i++) {
      cells[i] = step(cells[random.below(i)], 2 * random.below(4));
    }
    Arrays.sort(cells);
    return cells;
  }

  private int[][] twoAreas(int start, int size) {
    int[] first = area(start, size);
    int other = random.below(grid.gridCellCount());
    int down = grid.rowOf(other) - grid.rowOf(start);
    int right = grid.columnOf(other) - grid.columnOf(start);
    return new int[][] {
      first,
      IntStream.of(first).map(it -> it == Shape.NO_CELL ? it : grid.step(it, down, right)).toArray()
    };
  }

  /** Its clue stands at the top or the left, unless another grid is in the way. */
  private int[] rowOrColumn(int cell) {
    int direction = 2 * random.below(2);
    int[] run = runThrough(cell, direction);
    Shape.Area first = grid.grids().get(0);
    int length = direction == 0 ? first.columnCount() : first.rowCount();
    return run.length <= length || random.below(2) == 0
        ? Arrays.copyOf(run, Math.min(length, run.length))
        : Arrays.copyOf(runThrough(cell, direction + 4), length);
  }

  private int[] diagonal(int cell) {
    int[] run = runThrough(cell, 1 + 2 * random.below(4));
    return run.length > grid.valueCount() ? new int[0] : run;
  }

  /** Returns the cells from one border to the other. */
  private int[] runThrough(int cell, int direction) {
    int first = cell;
    while (step(first, direction + 4) != Shape.NO_CELL) {
      first = step(first, direction + 4);
    }
    return IntStream.iterate(first, it -> it != Shape.NO_CELL, it -> step(it, direction)).toArray();
  }
}
