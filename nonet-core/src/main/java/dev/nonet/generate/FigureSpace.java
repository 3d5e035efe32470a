package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The room that figures have taken, so that the next neither crosses nor crowds them. It is kept as
 * <em>points</em> at every half cell: the centres, edges and corners of the cells, and the places
 * of clues outside the grid.
 */
final class FigureSpace {
  /** The sides that a line or an area may share with others. */
  private static final int MOST_CONTACTS = 2;

  /** Of so many random cells, the next figure starts at that with the most room. */
  private static final int STARTS_TO_COMPARE = 3;

  private static final int MARGIN = 2;

  private final Shape grid;
  private final BitSet points = new BitSet();
  private final Set<CellSet> figures = new HashSet<>();

  /** The cells of all figures within the grid, even of those that leave the centres free. */
  private final BitSet marked = new BitSet();

  FigureSpace(Shape grid) {
    this.grid = grid;
  }

  BitSet markedCells() {
    return marked;
  }

  /** Mitchell's best-candidate sampling, which spreads the figures evenly. */
  int roomyCell(SeededRandom random) {
    int best = random.below(grid.gridCellCount());
    for (int i = 1; i < STARTS_TO_COMPARE; i++) {
      int cell = random.below(grid.gridCellCount());
      best = crowding(cell) < crowding(best) ? cell : best;
    }
    return best;
  }

  /** Returns the percentage of marked cells in the square around one. */
  private int crowding(int cell) {
    int cells = 0;
    int taken = 0;
    for (int down = -1; down <= 1; down++) {
      for (int right = -1; right <= 1; right++) {
        int near = grid.step(cell, down, right);
        cells += near == Shape.NO_CELL ? 0 : 1;
        taken += near != Shape.NO_CELL && marked.get(near) ? 1 : 0;
      }
    }
    return 100 * taken / cells;
  }

  boolean hasRoomFor(List<Figure> together) {
    BitSet taken = (BitSet) points.clone();
    for (Figure figure : together) {
      BitSet own = pointsOf(figure);
      int mostContacts = figure.shape == RuleShape.CELLS ? 0 : MOST_CONTACTS;
      boolean crossesItself =
          figure.shape == RuleShape.LINE && own.cardinality() < 2 * figure.cells.length - 1;
      if (crossesItself
          || own.intersects(taken)
          || figures.contains(figure.cellSet())
          || (coversCentres(figure) && contacts(figure, taken) > mostContacts)) {
        return false;
      }
      taken.or(own);
    }
    return true;
  }

  void take(Figure figure) {
    points.or(pointsOf(figure));
    figures.add(figure.cellSet());
    if (!figure.shape.isOutside()) {
      IntStream.of(figure.cells).forEach(marked::set);
    }
  }

  private static boolean coversCentres(Figure figure) {
    return figure.shape != RuleShape.EDGE && !figure.shape.isOutside();
  }

  private long contacts(Figure figure, BitSet taken) {
    return IntStream.of(figure.cells)
        .flatMap(cell -> IntStream.of(Runs.neighbours(grid, cell)))
        .filter(next -> taken.get(centre(next)))
        .count();
  }

  private BitSet pointsOf(Figure figure) {
    BitSet own = new BitSet();
    int[] cells = figure.cells;
    if (figure.shape.isOutside()) {
      // The clue's own place, and the point of the border at which it looks in.
      int step = centre(cells[1]) - centre(cells[0]);
      own.set(centre(cells[0]) - step);
      own.set(centre(cells[0]) - step / 2);
      return own;
    }
    // Two diagonal steps cross exactly if they pass the same corner.
    for (int i = 0; i < cells.length; i++) {
      if (coversCentres(figure)) {
        own.set(centre(cells[i]));
      }
      if (i > 0 && areAround(cells[i - 1], cells[i])) {
        own.set((centre(cells[i - 1]) + centre(cells[i])) / 2);
      }
    }
    return own;
  }

  private boolean areAround(int cell, int other) {
    return Math.abs(grid.rowOf(cell) - grid.rowOf(other)) <= 1
        && Math.abs(grid.columnOf(cell) - grid.columnOf(other)) <= 1;
  }

  private int centre(int cell) {
    int width = 2 * (grid.columnCount() + MARGIN);
    return (2 * grid.rowOf(cell) + MARGIN) * width + 2 * grid.columnOf(cell) + MARGIN;
  }
}
