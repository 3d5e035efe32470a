package dev.nonet.cli.steps;

import dev.nonet.logic.Candidate;
import dev.nonet.logic.Highlight;
import dev.nonet.logic.Step;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Shape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntBinaryOperator;

/** A grid of candidates with one step marked: always by signs, and also by color if asked. */
final class MarkedGrid {
  /** The roles that are drawn in a second color, to set them off from the rest of their pattern. */
  private static final Set<String> CONTRASTING =
      Set.of("fin", "pivot", "guardian", "opposite-color", "off");

  private final Position position;
  private final Layout layout;
  private final boolean inColor;

  /** By cell, then by value. */
  private final Map<Integer, Map<Integer, TerminalColor>> inks = new HashMap<>();

  private final Set<Integer> starred = new HashSet<>();

  /** Text that may hold color codes, and so has a width of its own. */
  private record Label(String text, int width) {
    String padTo(int columns) {
      return text + " ".repeat(columns - width);
    }
  }

  MarkedGrid(Position position, Step step, boolean inColor) {
    this.position = position;
    this.layout = position.puzzle().layout();
    this.inColor = inColor;
    for (Highlight highlight : step.highlights()) {
      mark(
          highlight.candidates(),
          CONTRASTING.contains(highlight.role()) ? TerminalColor.CONTRAST : TerminalColor.PATTERN);
      highlight.candidates().forEach(candidate -> starred.add(candidate.cell()));
    }
    mark(step.eliminations(), TerminalColor.REMOVED);
    mark(step.placements(), TerminalColor.PLACED);
  }

  static String legend(boolean inColor) {
    return "In the grids, "
        + TerminalColor.PLACED.paint("(5)", inColor)
        + " is placed, "
        + TerminalColor.REMOVED.paint("[5]", inColor)
        + " is removed, * marks a cell of the pattern, and "
        + TerminalColor.FAINT.paint("=5", inColor)
        + " is already filled.";
  }

  private void mark(List<Candidate> candidates, TerminalColor ink) {
    for (Candidate candidate : candidates) {
      inks.computeIfAbsent(candidate.cell(), cell -> new HashMap<>()).put(candidate.value(), ink);
    }
  }

  /** Draws the grid, and below it each layer of extra cells under its name. */
  String draw() {
    Shape shape = layout.shape();
    Grid filled = position.filled();
    StringBuilder text =
        new StringBuilder(
            draw(
                labels(shape.rowCount(), shape.columnCount(), shape::cellAt, filled),
                layout.hasBoxes()));
    for (Shape.Area layer : shape.layers()) {
      text.append(layer.name()).append(":\n");
      text.append(
          draw(labels(layer.rowCount(), layer.columnCount(), layer::cellAt, filled), false));
    }
    return text.toString();
  }

  private Label[][] labels(int rows, int columns, IntBinaryOperator cellAt, Grid filled) {
    Label[][] labels = new Label[rows][columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int cell = cellAt.applyAsInt(row, column);
        labels[row][column] = cell == Shape.NO_CELL ? plain("") : label(cell, filled.value(cell));
      }
    }
    return labels;
  }

  private String draw(Label[][] rows, boolean hasBoxes) {
    Label[] headings = new Label[rows[0].length];
    Arrays.setAll(headings, column -> plain("c" + (column + 1)));
    int[] widths = Arrays.stream(headings).mapToInt(Label::width).toArray();
    for (Label[] row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row[column].width()));
    }
    int margin = ("r" + rows.length).length();
    int boxWidth = hasBoxes ? layout.boxWidth() : widths.length;
    String indent = " ".repeat(margin);
    StringBuilder text =
        new StringBuilder(
            indent + line(headings, widths, boxWidth).replace('|', ' ').stripTrailing());
    Label[] blanks = new Label[widths.length];
    Arrays.fill(blanks, plain(""));
    String border =
        indent + " " + line(blanks, widths, boxWidth).strip().replace(' ', '-').replace('|', '+');
    for (int row = 0; row < rows.length; row++) {
      if (row == 0 || (hasBoxes && row % layout.boxHeight() == 0)) {
        text.append('\n').append(border);
      }
      text.append('\n').append(plain("r" + (row + 1)).padTo(margin));
      text.append(line(rows[row], widths, boxWidth));
    }
    return text.append('\n').append(border).append('\n').toString();
  }

  private static String line(Label[] labels, int[] widths, int boxWidth) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < labels.length; column++) {
      line.append(column % boxWidth == 0 ? " | " : "  ");
      line.append(labels[column].padTo(widths[column]));
    }
    return line.append(" |").toString();
  }

  private static Label plain(String text) {
    return new Label(text, text.codePointCount(0, text.length()));
  }

  private Label label(int cell, int value) {
    return new Label(spell(cell, value, inColor), plain(spell(cell, value, false)).width());
  }

  private String spell(int cell, int filled, boolean painted) {
    Alphabet alphabet = position.puzzle().alphabet();
    Map<Integer, TerminalColor> marks = inks.getOrDefault(cell, Map.of());
    String star = starred.contains(cell) ? "*" : "";
    if (filled != 0) {
      return marks
              .getOrDefault(filled, TerminalColor.FAINT)
              .paint("=" + alphabet.symbol(filled), painted)
          + star;
    }
    boolean isWordy = alphabet.symbols().stream().anyMatch(symbol -> plain(symbol).width() > 1);
    StringJoiner text = new StringJoiner(isWordy ? "," : "", "", star);
    for (int value : position.marks().orElseThrow().values(cell)) {
      TerminalColor ink = marks.get(value);
      String symbol = alphabet.symbol(value);
      String signed =
          ink == TerminalColor.PLACED
              ? "(" + symbol + ")"
              : ink == TerminalColor.REMOVED ? "[" + symbol + "]" : symbol;
      text.add(ink == null ? signed : ink.paint(signed, painted));
    }
    return text.toString();
  }
}
