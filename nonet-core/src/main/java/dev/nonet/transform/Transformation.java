package dev.nonet.transform;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SeededRandom;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.transform.SymmetryGroup.Renaming;
import java.util.Optional;

/**
 * A symmetry of Sudoku: it renames values, reorders bands, stacks and the lines within them, and
 * may swap rows for columns if the boxes are square. It turns a puzzle into an equivalent one, and
 * each solution into a solution. A variant has only the symmetries that keep its houses and rules.
 * Immutable.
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

  /** Those of the puzzle for which it was made. */
  private final SymmetryGroup symmetries;

  private Transformation(Arrangement arrangement, SymmetryGroup symmetries) {
    this.size = arrangement.rows().length;
    this.sources = arrangement.sources();
    this.names = arrangement.names();
    this.symmetries = symmetries;
  }

  /**
   * Returns a random symmetry for a puzzle, which depends only on its layout, the kinds of its
   * rules, a seed and a number.
   *
   * @throws IllegalArgumentException if its shape is not the usual one, or a rule cannot be turned
   */
  public static Transformation random(Puzzle puzzle, long seed, long number) {
    SymmetryGroup symmetries = SymmetryGroup.of(puzzle);
    Layout layout = puzzle.layout();
    SeededRandom random = new SeededRandom(seed, number);
    int[] names = new int[layout.size() + 1];
    int[] order = random.permutation(layout.size());
    for (int value = 1; value < names.length; value++) {
      names[value] = symmetries.renaming() == Renaming.ANY ? order[value - 1] + 1 : value;
    }
    if (symmetries.renaming() == Renaming.REVERSAL && random.below(2) == 1) {
      names = VariantMinlexSearch.fromTheTop(layout.size());
    }
    Arrangement arrangement =
        symmetries.isPlain()
            ? new Arrangement(
                random.below(2) == 1 && SymmetryGroup.mayTranspose(layout),
                shuffledLines(layout.boxWidth(), layout.boxHeight(), random),
                shuffledLines(layout.boxHeight(), layout.boxWidth(), random),
                names)
            : new VariantArrangements(layout, symmetries).random(random).withNames(names);
    return new Transformation(arrangement, symmetries);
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
   * @throws IllegalArgumentException if the puzzle has candidates, or as for {@link #random}
   */
  public static Optional<Transformation> toCanonical(Puzzle puzzle, Limits limits) {
    SymmetryGroup symmetries = SymmetryGroup.of(puzzle);
    if (puzzle.candidates().isPresent()) {
      throw new IllegalArgumentException("a puzzle of candidates has no canonical form here");
    }
    SearchBudget budget = new SearchBudget(limits);
    Arrangement least =
        symmetries.isPlain()
            ? new MinlexSearch(puzzle.layout(), budget).find(puzzle.givens())
            : new VariantMinlexSearch(puzzle, symmetries).find(budget);
    return least == null ? Optional.empty() : Optional.of(new Transformation(least, symmetries));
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

  /**
   * Returns the image of a puzzle that has the layout and the kinds of rules for which this was
   * made. Its rules are moved and sorted.
   */
  public Puzzle apply(Puzzle puzzle) {
    if (!symmetries.equals(SymmetryGroup.of(puzzle))) {
      throw new IllegalArgumentException(
          "this symmetry was made for a puzzle with other diagonals, regions or rules");
    }
    Puzzle filled = puzzle.withGivens(apply(puzzle.givens()));
    Puzzle image = symmetries.isRigid() ? new RuleImages(sources).of(filled) : filled;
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
