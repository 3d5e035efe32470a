package dev.nonet.transform;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SeededRandom;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.Optional;

/**
 * A symmetry of Sudoku: it renames values, reorders bands, stacks and the lines within them, and
 * may swap rows for columns if the boxes are square. It turns a puzzle into an equivalent one, and
 * each solution into a solution. Immutable.
 *
 * <pre>{@code
 * Puzzle copy = Transformation.random(puzzle, 42, 0).apply(puzzle);
 * Puzzle canonical = Transformation.toCanonical(copy, Limits.NONE).orElseThrow().apply(copy);
 * }</pre>
 */
public final class Transformation {
  private final int size;

  /** For each cell, the cell whose content it gets. */
  private final int[] sources;

  /** For each value, and for 0, its new name. */
  private final int[] names;

  /** Takes the rows and columns in their new order, counted after any transposition. */
  Transformation(boolean transposed, int[] rows, int[] columns, int[] names) {
    this.size = rows.length;
    this.names = names.clone();
    this.sources = new int[size * size];
    for (int cell = 0; cell < sources.length; cell++) {
      int row = rows[cell / size];
      int column = columns[cell % size];
      sources[cell] = transposed ? column * size + row : row * size + column;
    }
  }

  /**
   * Returns a random symmetry for a puzzle, which depends only on its layout, a seed and a number.
   *
   * @throws IllegalArgumentException if it has diagonals, regions or rules, which this would break
   */
  public static Transformation random(Puzzle puzzle, long seed, long number) {
    Layout layout = plainLayout(puzzle);
    SeededRandom random = new SeededRandom(seed, number);
    int[] names = new int[layout.size() + 1];
    int[] order = random.permutation(layout.size());
    for (int value = 1; value < names.length; value++) {
      names[value] = order[value - 1] + 1;
    }
    return new Transformation(
        random.below(2) == 1 && mayTranspose(layout),
        shuffledLines(layout.boxWidth(), layout.boxHeight(), random),
        shuffledLines(layout.boxHeight(), layout.boxWidth(), random),
        names);
  }

  private static int[] shuffledLines(int groups, int length, SeededRandom random) {
    int[] lines = new int[groups * length];
    int at = 0;
    for (int group : random.permutation(groups)) {
      for (int line : random.permutation(length)) {
        lines[at++] = group * length + line;
      }
    }
    return lines;
  }

  /**
   * Returns the symmetry that leads to a puzzle's canonical form: of all equivalent puzzles, the
   * first in lexicographic order, with a blank before every value. Returns nothing if a limit is
   * reached, as it will be for a crowded grid above 12x12.
   *
   * @throws IllegalArgumentException if the puzzle has diagonals, regions, rules or candidates
   */
  public static Optional<Transformation> toCanonical(Puzzle puzzle, Limits limits) {
    plainLayout(puzzle);
    if (puzzle.candidates().isPresent()) {
      throw new IllegalArgumentException("a puzzle of candidates has no canonical form here");
    }
    MinlexSearch search = new MinlexSearch(Model.of(puzzle), new SearchBudget(limits));
    return Optional.ofNullable(search.find(puzzle.givens()));
  }

  static boolean mayTranspose(Layout layout) {
    return layout.boxHeight() == layout.boxWidth() || !layout.hasBoxes();
  }

  private static Layout plainLayout(Puzzle puzzle) {
    Layout layout = puzzle.layout();
    if (!layout.shape().isUsual()) {
      throw new IllegalArgumentException(
          "Sudoku's symmetries are not those of a " + layout.shape());
    }
    if (layout.houses().size() > (layout.hasBoxes() ? 3 : 2) * layout.size()
        || !layout.isRegular()
        || !puzzle.rules().isEmpty()) {
      throw new IllegalArgumentException(
          "Sudoku's symmetries would break this puzzle's diagonals, regions or rules");
    }
    return layout;
  }

  /**
   * Returns the image of a grid, such as a solution.
   *
   * @throws IllegalArgumentException if its size is another, as do the other forms of this method
   */
  public Grid apply(Grid grid) {
    if (grid.size() != size) {
      throw new IllegalArgumentException("the grid has size " + grid.size() + ", not " + size);
    }
    int[] values = new int[sources.length];
    for (int cell = 0; cell < values.length; cell++) {
      values[cell] = names[grid.value(sources[cell])];
    }
    return Grid.of(values);
  }

  /** Returns the image of a puzzle that has the layout for which this was made. */
  public Puzzle apply(Puzzle puzzle) {
    plainLayout(puzzle);
    Puzzle image = puzzle.withGivens(apply(puzzle.givens()));
    return puzzle.candidates().map(this::apply).map(image::withCandidates).orElse(image);
  }

  /** Returns the image of a position, with its entries and marks. */
  public Position apply(Position position) {
    Position image = Position.of(apply(position.puzzle())).withEntries(apply(position.entries()));
    return position.marks().map(this::apply).map(image::withMarks).orElse(image);
  }

  private Candidates apply(Candidates candidates) {
    int[] oldNames = new int[names.length];
    for (int value = 1; value < names.length; value++) {
      oldNames[names[value]] = value;
    }
    return Candidates.of(
        size, (cell, value) -> candidates.contains(sources[cell], oldNames[value]));
  }
}
