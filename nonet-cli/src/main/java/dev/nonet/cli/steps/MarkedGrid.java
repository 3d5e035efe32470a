package dev.nonet.cli.steps;

import dev.nonet.logic.Candidate;
import dev.nonet.logic.Highlight;
import dev.nonet.logic.Step;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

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

  String draw() {
    int size = layout.size();
    Grid filled = position.filled();
    Label[] headings = new Label[size];
    Label[] cells = new Label[layout.cellCount()];
    Arrays.setAll(headings, column -> plain("c" + (column + 1)));
    Arrays.setAll(cells, cell -> label(cell, filled.value(cell)));
    int[] widths = new int[size];
    for (int cell = 0; cell < cells.length; cell++) {
      int column = cell % size;
      widths[column] =
          Math.max(widths[column], Math.max(cells[cell].width(), headings[column].width()));
    }
    StringBuilder text =
        new StringBuilder(line("", headings, widths).replace('|', ' ').stripTrailing());
    Label[] blanks = new Label[size];
    Arrays.fill(blanks, plain(""));
    String frame = line("", blanks, widths);
    int margin = frame.indexOf('|');
    String border =
        " ".repeat(margin) + frame.substring(margin).replace(' ', '-').replace('|', '+');
    for (int row = 0; row < size; row++) {
      if (row == 0 || (layout.hasBoxes() && row % layout.boxHeight() == 0)) {
        text.append('\n').append(border);
      }
      Label[] inRow = Arrays.copyOfRange(cells, row * size, (row + 1) * size);
      text.append('\n').append(line("r" + (row + 1), inRow, widths));
    }
    return text.append('\n').append(border).append('\n').toString();
  }

  private String line(String name, Label[] labels, int[] widths) {
    StringBuilder line = new StringBuilder(plain(name).padTo(("r" + layout.size()).length()));
    for (int column = 0; column < labels.length; column++) {
      line.append(column % layout.boxWidth() == 0 ? " | " : "  ");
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
