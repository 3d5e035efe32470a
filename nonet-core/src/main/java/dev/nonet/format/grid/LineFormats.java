package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.cells.GridText;
import dev.nonet.format.cells.ImpliedCandidates;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.RoundTrip;
import dev.nonet.format.fpuzzles.FpuzzlesWriter;
import dev.nonet.format.iss.IssWriter;
import dev.nonet.format.solo.SoloWriter;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.Arrays;
import java.util.StringJoiner;

/** Writes the formats that take one line for a puzzle. */
public final class LineFormats {
  private LineFormats() {}

  public static String write(Document.Item item, Format format) {
    Position position = item.position();
    Puzzle puzzle = position.puzzle();
    String line =
        switch (format.id()) {
          case "line" -> line(puzzle, ".");
          case "sdm" -> line(puzzle, GridText.zero(puzzle.alphabet()));
          case "sukaku" -> sukaku(puzzle);
          case "solo" -> SoloWriter.write(puzzle);
          case "iss" -> IssWriter.write(puzzle);
          case "fpuzzles" -> FpuzzlesWriter.write(position, item.fields());
          default -> nineByNine(position, format);
        };
    return line + "\n";
  }

  private static String nineByNine(Position position, Format format) {
    if (position.puzzle().layout().size() != 9) {
      throw RoundTrip.refusal(format, "a grid other than a 9x9");
    }
    String digits = GridText.line(position.puzzle().givens(), Alphabet.numbers(9), "0");
    boolean played = position.marks().isPresent() || position.entries().filledCount() > 0;
    return switch (format.id()) {
      case "hodoku" -> hodoku(position);
      case "opensudoku" -> "  <game data=\"" + digits + "\"/>";
      case "sudokuexchange" -> "https://sudokuexchange.com/play/?s=" + digits;
      case "sudokuwiki" ->
          "https://www.sudokuwiki.org/sudoku.htm?bd=" + (played ? packed(position) : digits);
      default -> throw new IllegalArgumentException("no writer for " + format);
    };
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

  private static String hodoku(Position position) {
    Grid filled = position.filled();
    Candidates implied = ImpliedCandidates.candidates(position.puzzle().layout(), filled);
    Candidates marks = ImpliedCandidates.marks(position);
    StringBuilder grid = new StringBuilder();
    StringJoiner deleted = new StringJoiner(" ");
    for (int cell = 0; cell < 81; cell++) {
      grid.append(position.entries().value(cell) == 0 ? "" : "+");
      grid.append(filled.value(cell) == 0 ? '.' : (char) ('0' + filled.value(cell)));
      for (int value : implied.values(cell)) {
        if (!marks.contains(cell, value)) {
          deleted.add(Integer.toString(100 * value + 10 * (cell / 9 + 1) + cell % 9 + 1));
        }
      }
    }
    return ":0000:x:" + grid + ":" + deleted + "::";
  }

  /** Each cell is a given, 9 plus an entry, or 18 plus the mask of its marks, in base 36. */
  private static String packed(Position position) {
    Candidates marks = position.marks().orElse(Candidates.of(9, (cell, value) -> false));
    StringBuilder text = new StringBuilder("S9B");
    for (int cell = 0; cell < 81; cell++) {
      int mask = 0;
      for (int value : marks.values(cell)) {
        mask |= 1 << (value - 1);
      }
      int given = position.puzzle().givens().value(cell);
      int entry = position.entries().value(cell);
      int code = given != 0 ? given : entry != 0 ? 9 + entry : mask != 0 ? 18 + mask : 0;
      text.append(Character.forDigit(code / 36, 36)).append(Character.forDigit(code % 36, 36));
    }
    return text.toString();
  }
}
