package dev.nonet.format.cells;

import dev.nonet.format.Format;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.Arrays;
import java.util.StringJoiner;

/** Lays out a puzzle's givens, or any text for each cell, as a line or as rows. */
public final class GridText {
  private GridText() {}

  /** Returns the givens in one of the shapes for display, ending in a newline. */
  public static String of(Puzzle puzzle, Format format) {
    if (format.isOneLine()) {
      return line(puzzle.givens(), puzzle.alphabet(), ".").concat("\n");
    }
    Alphabet alphabet = puzzle.alphabet();
    if (format == Format.BLOCKS) {
      String[] cells = aligned(puzzle, zero(alphabet));
      boolean joined = widest(alphabet) == 1;
      return rows(cells, puzzle.layout(), joined ? "" : " ", joined ? " " : "   ", "\n");
    }
    String[] cells = aligned(puzzle, ".");
    return format == Format.PLAIN
        ? rows(cells, puzzle.layout(), " ", " ", "")
        : framed(cells, puzzle.layout());
  }

  /** Returns the values of the grid's own cells on one line, without a newline. */
  public static String line(Grid values, Alphabet alphabet, String blank) {
    return line(values, 0, values.shape().gridCellCount(), alphabet, blank);
  }

  /** Likewise for so many cells from the first one on. */
  public static String line(Grid values, int first, int cells, Alphabet alphabet, String blank) {
    boolean joined = widest(alphabet) == 1;
    StringBuilder line = new StringBuilder(cells + 1);
    for (int cell = first; cell < first + cells; cell++) {
      if (cell > first && !joined) {
        line.append(' ');
      }
      line.append(values.value(cell) == 0 ? blank : alphabet.symbol(values.value(cell)));
    }
    return line.toString();
  }

  /** Returns the givens of a 9x9 as 81 digits. */
  public static String digits(Puzzle puzzle) {
    return line(puzzle.givens(), Alphabet.numbers(9), "0");
  }

  /** Returns the blank of a format that writes zeros, which a dot replaces if zero is a symbol. */
  public static String zero(Alphabet alphabet) {
    return alphabet.symbols().contains("0") ? "." : "0";
  }

  public static int widest(Alphabet alphabet) {
    int widest = 1;
    for (String symbol : alphabet.symbols()) {
      widest = Math.max(widest, width(symbol));
    }
    return widest;
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }

  public static String[] symbols(Puzzle puzzle, String blank) {
    String[] cells = new String[puzzle.layout().cellCount()];
    for (int cell = 0; cell < cells.length; cell++) {
      int value = puzzle.givens().value(cell);
      cells[cell] = value == 0 ? blank : puzzle.alphabet().symbol(value);
    }
    return cells;
  }

  private static String[] aligned(Puzzle puzzle, String blank) {
    String[] cells = symbols(puzzle, blank);
    int widest = widest(puzzle.alphabet());
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = " ".repeat(widest - width(cells[cell])).concat(cells[cell]);
    }
    return cells;
  }

  /** Returns rows with this text between cells, between boxes, and between bands. */
  public static String rows(
      String[] cells, Layout layout, String inBox, String betweenBoxes, String betweenBands) {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < layout.shape().rowCount(); row++) {
      text.append(startsBand(layout, row) ? betweenBands : "");
      text.append(row(cells, layout, row, inBox, betweenBoxes)).append('\n');
    }
    return text.toString();
  }

  private static boolean startsBand(Layout layout, int row) {
    return row > 0 && layout.hasBoxes() && row % layout.boxHeight() == 0;
  }

  public static String row(
      String[] cells, Layout layout, int row, String inBox, String betweenBoxes) {
    Shape shape = layout.shape();
    StringBuilder text = new StringBuilder();
    for (int column = 0; column < shape.columnCount(); column++) {
      boolean startsBox = layout.hasBoxes() && column % layout.boxWidth() == 0;
      text.append(column == 0 ? "" : startsBox ? betweenBoxes : inBox);
      int cell = shape.cellAt(row, column);
      text.append(cell != Shape.NO_CELL ? cells[cell] : gap(cells, shape, column, inBox));
    }
    return text.toString();
  }

  /** A gap between grids is as wide as the cells of its column, or an empty field in a sheet. */
  private static String gap(String[] cells, Shape shape, int column, String separator) {
    for (int row = 0; separator.isBlank() && row < shape.rowCount(); row++) {
      if (shape.cellAt(row, column) != Shape.NO_CELL) {
        return " ".repeat(width(cells[shape.cellAt(row, column)]));
      }
    }
    return "";
  }

  /** The cells of a column must be equally wide. */
  private static String framed(String[] cells, Layout layout) {
    StringBuilder border = new StringBuilder("+-");
    for (int character : row(cells, layout, 0, " ", " | ").codePoints().toArray()) {
      border.append(character == '|' ? '+' : '-');
    }
    border.append("-+\n");
    StringBuilder text = new StringBuilder(border);
    for (int row = 0; row < layout.shape().rowCount(); row++) {
      text.append(startsBand(layout, row) ? border : "");
      text.append("| ").append(row(cells, layout, row, " ", " | ")).append(" |\n");
    }
    return text.append(border).toString();
  }

  /**
   * Returns a pencil-mark grid.
   *
   * @param exact whether to bracket a lone candidate, which would otherwise read as a given
   */
  public static String pencilMarks(Puzzle puzzle, Candidates candidates, boolean exact) {
    Shape shape = candidates.shape();
    String[] cells = new String[shape.gridCellCount()];
    int[] widths = new int[shape.columnCount()];
    for (int cell = 0; cell < cells.length; cell++) {
      boolean open = puzzle.givens().value(cell) == 0;
      cells[cell] = group(candidates.values(cell), puzzle.alphabet(), exact && open);
      widths[shape.columnOf(cell)] = Math.max(widths[shape.columnOf(cell)], width(cells[cell]));
    }
    Arrays.setAll(
        cells, cell -> cells[cell] + " ".repeat(widths[shape.columnOf(cell)] - width(cells[cell])));
    return framed(cells, puzzle.layout());
  }

  /** Returns the candidates on one line, a word for each cell. */
  public static String groups(Candidates candidates, Alphabet alphabet) {
    StringJoiner groups = new StringJoiner(" ");
    for (int cell = 0; cell < candidates.shape().cellCount(); cell++) {
      int[] values = candidates.values(cell);
      groups.add(values.length == 0 ? "." : group(values, alphabet, false));
    }
    return groups.toString();
  }

  /** Returns the candidates of one cell as one word. */
  public static String group(int[] values, Alphabet alphabet, boolean bracketLone) {
    StringJoiner group = new StringJoiner(widest(alphabet) == 1 ? "" : "/");
    for (int value : values) {
      group.add(alphabet.symbol(value));
    }
    return values.length == 0 || (values.length == 1 && bracketLone)
        ? "(" + group + ")"
        : group.toString();
  }
}
