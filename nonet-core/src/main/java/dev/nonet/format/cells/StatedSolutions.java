package dev.nonet.format.cells;

import dev.nonet.format.Field;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.EntryBuilder.GivenText;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads values that stand beside a puzzle, in its size and its symbols. */
public final class StatedSolutions {
  private static final String UNREADABLE = "the stated solution cannot be read: ";

  private StatedSolutions() {}

  /** Notes a stated solution in the record. No fault in it touches the puzzle. */
  public static void state(EntryBuilder record, String text) {
    Position position = record.position();
    if (position == null || text.isBlank()) {
      record.stateSolution(text, null, null);
      return;
    }
    try {
      Grid grid = valuesOrInProse(record, text.strip(), position.puzzle());
      int blank = firstBlank(grid);
      if (blank >= 0 && CountText.isRounded(text)) {
        throw new PuzzleFormatException("it " + CountText.ROUNDED);
      }
      String incomplete =
          blank < 0
              ? null
              : "the stated solution is incomplete: " + grid.shape().cellName(blank) + " is blank";
      record.stateSolution(text, grid, incomplete);
    } catch (PuzzleFormatException problem) {
      record.stateSolution(text, null, UNREADABLE + problem.getMessage());
    }
  }

  private static Grid valuesOrInProse(EntryBuilder record, String text, Puzzle puzzle) {
    try {
      return values(text, puzzle);
    } catch (PuzzleFormatException notBare) {
      List<Grid> grids = GridsInProse.find(text, puzzle);
      if (grids.size() == 1) {
        // The words around the grid may state a rule.
        record.note("solution", GridsInProse.withoutGrids(text));
        return grids.get(0);
      }
      throw grids.isEmpty()
          ? notBare
          : new PuzzleFormatException("it holds " + grids.size() + " different grids");
    }
  }

  /** Returns the values in exactly 81 characters. */
  public static Grid classic(String what, String text) {
    if (text.length() != 81 || text.codePointCount(0, 81) != 81) {
      throw new PuzzleFormatException(
          CountText.problem(what, text, text.codePointCount(0, text.length()), 9));
    }
    return new Symbols(Alphabet.numbers(9)).grid(Row.characters(List.of(text)));
  }

  /** Adds the values of a layer of extra cells to a record's stated solution. */
  public static void stateLayer(EntryBuilder record, Shape.Area layer, String text) {
    Grid grid = record.solution();
    if (grid != null) {
      try {
        int[] values = grid.values();
        int[] own = layer(record.require().puzzle().alphabet(), grid.shape(), layer, text);
        System.arraycopy(own, 0, values, layer.cells()[0], own.length);
        record.stateSolution(record.solutionText(), Grid.of(grid.shape(), values), null);
      } catch (PuzzleFormatException problem) {
        record.stateSolution(record.solutionText(), null, UNREADABLE + problem.getMessage());
      }
    }
  }

  /** Returns the field for a solution's extra cells, from which {@link #stateLayer} takes them. */
  public static Field extraCells(Grid solution, Alphabet alphabet) {
    StringJoiner layers = new StringJoiner(",", "{", "}");
    for (Shape.Area layer : solution.shape().layers()) {
      // Neither a layer's name nor a symbol has a character that JSON escapes.
      String line = GridText.line(solution, layer.cells()[0], layer.cells().length, alphabet, ".");
      layers.add("\"%s\":\"%s\"".formatted(layer.name(), line));
    }
    return Field.ofJson("extra", layers.toString());
  }

  /** Returns the rank, or 0, that a text has for each cell of a layer. */
  public static int[] layer(Alphabet alphabet, Shape shape, Shape.Area layer, String text) {
    int[] cells = layer.cells();
    List<String> words = Tokens.words(text, " /");
    List<String> tokens = GridText.widest(alphabet) > 1 ? words : Row.characters(words);
    if (tokens.size() != cells.length) {
      throw new PuzzleFormatException(
          "%s has %s, not %s".formatted(layer, CountText.of(cells.length, "cell"), tokens.size()));
    }
    Symbols symbols = new Symbols(alphabet, shape);
    return IntStream.range(0, cells.length)
        .map(at -> symbols.value(tokens.get(at), cells[at]))
        .toArray();
  }

  /** Returns the values in a line, in rows or in nested lists. Extra cells may be left out. */
  public static Grid values(String text, Puzzle puzzle) {
    Shape shape = puzzle.layout().shape();
    if (shape.isUsual()) {
      return square(text, puzzle);
    }
    List<Row> rows = ShapedRows.of(Tokens.split(text, '\n'));
    List<String> all = rows.size() == 1 ? rows.get(0).cells(shape.cellCount(), true) : null;
    return new Symbols(puzzle).grid(all != null ? all : ShapedRows.tokens(shape, rows));
  }

  private static Grid square(String text, Puzzle puzzle) {
    Alphabet alphabet = puzzle.alphabet();
    int size = alphabet.size();
    Grid classic =
        size == 9 && alphabet.equals(Alphabet.numbers(9)) ? CellParser.classic(text) : null;
    if (classic != null) {
      return classic;
    }
    StringBuilder flat = new StringBuilder();
    for (String line : Tokens.split(text, '\n')) {
      String plain = Characters.plain(line.strip());
      flat.append(Row.of(plain, alphabet).kind() == Row.Kind.BORDER ? "" : plain).append(' ');
    }
    Row row = Row.of(flat.toString().strip(), alphabet);
    List<String> cells = row.cells(size * size, true);
    if (cells == null && size > 9 && row.isJoined() && row.width() == 2 * size * size) {
      cells = OneLine.pairs(row.cells());
    }
    if (cells == null || CountText.isScientific(text)) {
      throw new PuzzleFormatException(CountText.problem("it", text, row.width(), size));
    }
    return new Symbols(puzzle).grid(cells);
  }

  /**
   * Returns whether one record is a full grid that contains the givens of another, unfinished one.
   */
  public static boolean solves(EntryBuilder answer, EntryBuilder question) {
    return solution(answer, question) != null;
  }

  /** Returns that full grid, or null. */
  public static @Nullable Puzzle solution(EntryBuilder answer, EntryBuilder question) {
    Puzzle open = question.puzzle();
    if (open == null || firstBlank(open.givens()) < 0 || open.givens().filledCount() == 0) {
      return null;
    }
    Puzzle full = inShapeOf(open, answer);
    return full != null && firstBlank(full.givens()) < 0 && contains(full, open) ? full : null;
  }

  /** Reads an answer again in its puzzle's shape, since only that tells whether a 0 is a blank. */
  private static @Nullable Puzzle inShapeOf(Puzzle puzzle, EntryBuilder answer) {
    Shape shape = puzzle.layout().shape();
    GivenText text = answer.givenText();
    if (shape.isUsual() || text == null) {
      return answer.puzzle();
    }
    try {
      Grid values =
          text.tokens().size() == shape.gridCellCount()
              ? new Symbols(puzzle).grid(text.tokens())
              : values(String.join("\n", text.lines()), puzzle);
      return Puzzle.of(puzzle.layout(), values).withAlphabet(puzzle.alphabet());
    } catch (PuzzleFormatException otherSymbols) {
      return null;
    }
  }

  /**
   * Returns the first blank cell, or -1. Extra cells do not count, as no grid of text shows them.
   */
  private static int firstBlank(Grid grid) {
    for (int cell = 0; cell < grid.shape().gridCellCount(); cell++) {
      if (grid.value(cell) == 0) {
        return cell;
      }
    }
    return -1;
  }

  /** Returns whether a later puzzle has every given of an earlier one. */
  public static boolean contains(Puzzle later, Puzzle earlier) {
    if (!later.layout().shape().equals(earlier.layout().shape())) {
      return false;
    }
    for (int cell = 0; cell < earlier.layout().shape().gridCellCount(); cell++) {
      int given = earlier.givens().value(cell);
      int value = later.givens().value(cell);
      if (given != 0
          && (value == 0
              || !later.alphabet().symbol(value).equals(earlier.alphabet().symbol(given)))) {
        return false;
      }
    }
    return true;
  }
}
