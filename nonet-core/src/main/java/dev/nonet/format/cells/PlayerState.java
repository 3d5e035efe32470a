package dev.nonet.format.cells;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.Arrays;
import java.util.List;

/** Adds entries and marks that are written apart from their puzzle. */
public final class PlayerState {
  private PlayerState() {}

  /** Returns the position with an entry or 0, and a mask of marks, for each cell. */
  public static Position of(Puzzle puzzle, int[] entries, long[] marks) {
    Position position = withFilled(Position.of(puzzle), Grid.of(puzzle.layout().shape(), entries));
    Grid filled = position.filled();
    long[] shown = new long[marks.length];
    Arrays.setAll(shown, cell -> filled.value(cell) == 0 ? marks[cell] : 0);
    return Arrays.equals(shown, new long[shown.length])
        ? position
        : position.withMarks(ImpliedCandidates.ofMasks(filled.shape(), shown));
  }

  /** Returns the player's entries and marks on a puzzle that has gained clues or rules. */
  public static Position movedTo(Puzzle puzzle, Position position) {
    Position moved = Position.of(puzzle).withEntries(position.entries());
    return position.marks().map(moved::withMarks).orElse(moved);
  }

  /** Returns the position whose entries are these values, which may repeat the givens. */
  public static Position withFilled(Position position, Grid filled) {
    Puzzle puzzle = position.puzzle();
    int[] entries = filled.values();
    for (int cell = 0; cell < entries.length; cell++) {
      int given = puzzle.givens().value(cell);
      if (given != 0 && entries[cell] != 0 && entries[cell] != given) {
        throw new PuzzleFormatException(
            "%s holds %s, not the given %s"
                .formatted(
                    puzzle.layout().cellName(cell),
                    puzzle.alphabet().symbol(entries[cell]),
                    puzzle.alphabet().symbol(given)));
      }
      entries[cell] = given == 0 ? entries[cell] : 0;
    }
    return position.withEntries(Grid.of(filled.shape(), entries));
  }

  /** Returns the position with these marks in its open cells. */
  public static Position withMarks(Position position, List<String> cells) {
    Candidates marks = candidates(position.puzzle(), cells);
    Grid filled = position.filled();
    return position.withMarks(
        Candidates.of(
            filled.shape(),
            (cell, value) -> filled.value(cell) == 0 && marks.contains(cell, value)));
  }

  /** Returns the candidates that a token for each cell lists. A blank lists none. */
  public static Candidates candidates(Puzzle puzzle, List<String> cells) {
    Layout layout = puzzle.layout();
    if (cells.size() != layout.cellCount()) {
      throw new PuzzleFormatException(
          "it has %s; a %s needs %s"
              .formatted(CountText.of(cells.size(), "cell"), layout.shape(), layout.cellCount()));
    }
    List<List<String>> groups = CandidateLists.groups(cells, layout.size(), puzzle.alphabet());
    Symbols symbols = new Symbols(puzzle);
    long[] masks = new long[cells.size()];
    Arrays.setAll(masks, cell -> CandidateLists.mask(groups.get(cell), symbols, layout, cell));
    return ImpliedCandidates.ofMasks(layout.shape(), masks);
  }
}
