package dev.nonet.format.grid;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.cells.GridText;
import dev.nonet.format.cells.ImpliedCandidates;
import dev.nonet.format.codec.Codec;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.RoundTrip;
import dev.nonet.format.rules.RulesFormatWriter;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes the formats that have no mark of their own. {@link FreeFormReader} reads them all. */
public final class FreeFormCodec extends Codec {
  public FreeFormCodec(Format format, Trait... traits) {
    super(format, traits);
  }

  @Override
  public String write(Document.Item item) {
    Puzzle puzzle = item.position().puzzle();
    return switch (format().id()) {
      case "line" -> line(puzzle, ".");
      case "sdm" -> line(puzzle, GridText.zero(puzzle.alphabet()));
      case "sukaku" -> sukaku(puzzle);
      case "grid", "blocks", "plain" -> GridText.of(puzzle, format());
      case "candidates" -> pencilMarks(puzzle);
      case "sdk" -> sdk(item.position(), item.fields());
      case "ss" -> simpleSudoku(puzzle);
      case "sdx" -> sdx(item.position());
      case "lists" -> lists(puzzle);
      case "spreadsheet" ->
          GridText.rows(GridText.symbols(puzzle, ""), puzzle.layout(), ",", ",", "");
      case "rules" -> headers(item.fields()) + RulesFormatWriter.write(puzzle);
      default -> super.write(item);
    };
  }

  private static String pencilMarks(Puzzle puzzle) {
    Grid givens = puzzle.givens();
    Candidates own =
        puzzle.candidates().orElseGet(() -> ImpliedCandidates.candidates(puzzle.layout(), givens));
    Candidates shown =
        Candidates.of(
            givens.size(),
            (cell, value) ->
                givens.value(cell) == 0 ? own.contains(cell, value) : givens.value(cell) == value);
    return GridText.pencilMarks(puzzle, shown, true);
  }

  private static String gap(Puzzle puzzle) {
    return GridText.widest(puzzle.alphabet()) == 1 ? "" : " ";
  }

  /** Returns a line such as {@code #Lhard} for each field that has a header's name. */
  private static String headers(List<Field> fields) {
    StringBuilder text = new StringBuilder();
    for (Field field : fields) {
      int header = Titles.HEADERS.indexOf(field.name().toLowerCase(Locale.ROOT));
      if (header >= 0 && !field.value().isBlank()) {
        String value = field.value().replace('\n', ' ').replace('\r', ' ');
        text.append('#').append(Titles.HEADER_LETTERS.charAt(header)).append(value).append('\n');
      }
    }
    return text.toString();
  }

  private static String sdk(Position position, List<Field> fields) {
    String text = headers(fields);
    Puzzle puzzle = position.puzzle();
    if (position.entries().filledCount() == 0) {
      return text + compact(puzzle);
    }
    return text
        + "[Puzzle]\n"
        + compact(puzzle)
        + "[State]\n"
        + compact(puzzle.withGivens(position.filled()));
  }

  private static String compact(Puzzle puzzle) {
    return GridText.rows(
        GridText.symbols(puzzle, "."), puzzle.layout(), gap(puzzle), gap(puzzle), "");
  }

  private static String simpleSudoku(Puzzle puzzle) {
    String[] cells = GridText.symbols(puzzle, ".");
    String bar = gap(puzzle) + "|" + gap(puzzle);
    String border = "-".repeat(GridText.row(cells, puzzle.layout(), 0, gap(puzzle), bar).length());
    return GridText.rows(cells, puzzle.layout(), gap(puzzle), bar, border + "\n");
  }

  /**
   * The format has no way to write one mark, so a cell with only the implied one stays unmarked.
   */
  private static String sdx(Position position) {
    Puzzle puzzle = position.puzzle();
    Layout layout = puzzle.layout();
    Candidates implied = ImpliedCandidates.candidates(layout, position.filled());
    Candidates marks = ImpliedCandidates.marks(position);
    String[] cells = GridText.symbols(puzzle, GridText.zero(puzzle.alphabet()));
    for (int cell = 0; cell < cells.length; cell++) {
      int[] values = marks.values(cell);
      if (position.entries().value(cell) != 0) {
        cells[cell] = "u" + puzzle.alphabet().symbol(position.entries().value(cell));
      } else if (position.marks().isPresent()
          && (values.length > 1 || !Arrays.equals(values, implied.values(cell)))) {
        cells[cell] = GridText.group(values, puzzle.alphabet(), true);
      }
    }
    return GridText.rows(cells, layout, " ", " ", "");
  }

  /** One line of JSON, which Python and JavaScript read as well. */
  private static String lists(Puzzle puzzle) {
    Layout layout = puzzle.layout();
    boolean numbers = puzzle.alphabet().equals(Alphabet.numbers(layout.size()));
    String[] cells = GridText.symbols(puzzle, numbers ? "0" : ".");
    Arrays.setAll(cells, cell -> numbers ? cells[cell] : '"' + cells[cell] + '"');
    StringJoiner rows = new StringJoiner("],[", "[[", "]]\n");
    for (int row = 0; row < layout.size(); row++) {
      rows.add(GridText.row(cells, layout, row, ",", ","));
    }
    return rows.toString();
  }

  /** A puzzle that could pass for the first row of a larger one names its size. */
  private static String line(Puzzle puzzle, String blank) {
    int size = puzzle.layout().size();
    String line = GridText.line(puzzle.givens(), puzzle.alphabet(), blank);
    boolean likeARow =
        size <= 8
            && !puzzle.alphabet().equals(Alphabet.numbers(size))
            && Arrays.stream(puzzle.givens().values()).filter(value -> value > 0).distinct().count()
                == puzzle.givens().filledCount();
    return size < 4 || likeARow ? line + " # " + size + "x" + size : line;
  }

  private static String sukaku(Puzzle puzzle) {
    int size = puzzle.layout().size();
    if (GridText.widest(puzzle.alphabet()) > 1) {
      throw RoundTrip.refusal(Format.SUKAKU, "symbols of more than one character");
    }
    if (size < 4) {
      throw RoundTrip.refusal(Format.SUKAKU, "a grid smaller than a 4x4");
    }
    Candidates candidates = puzzle.candidates().orElse(null);
    StringBuilder line = new StringBuilder();
    for (int cell = 0; cell < size * size; cell++) {
      int given = puzzle.givens().value(cell);
      for (int value = 1; value <= size; value++) {
        boolean possible =
            (given == 0 || given == value)
                && (candidates == null || candidates.contains(cell, value));
        line.append(possible ? puzzle.alphabet().symbol(value) : ".");
      }
    }
    return line.toString();
  }
}
