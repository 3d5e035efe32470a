package dev.nonet.format.apps;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.ImpliedCandidates;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.WebAddress;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads the links of Sudoku Exchange and SudokuWiki. Nothing is fetched: the link is the puzzle.
 */
public final class SiteLinks {
  private static final int CELLS = 81;
  private static final String BASE_60 =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

  private SiteLinks() {}

  /** Many sites have a parameter {@code s}, so elsewhere it counts only if it is a plain puzzle. */
  public static @Nullable Format formatOf(String text) {
    if (WebAddress.rawParameter(text, "bd") != null) {
      return Format.SUDOKUWIKI;
    }
    String value = WebAddress.rawParameter(text, "s");
    boolean own = text.startsWith("?") || text.toLowerCase(Locale.ROOT).contains("sudokuexchange");
    return value != null && (own || CellParser.classic(value) != null)
        ? Format.SUDOKUEXCHANGE
        : null;
  }

  public static Position read(EntryBuilder record, String link, ReadOptions options) {
    boolean wiki = record.format() == Format.SUDOKUWIKI;
    String found = WebAddress.rawParameter(link, wiki ? "bd" : "s");
    String value = found == null ? link : found;
    String difficulty = wiki ? null : WebAddress.rawParameter(link, "d");
    if (difficulty != null) {
      record.fields().add(Field.ofText("d", difficulty));
    }
    if (wiki) {
      requireClassicPage(link, options);
    }
    boolean packed = value.regionMatches(true, 0, "S9B", 0, 3);
    if (wiki && (packed || value.length() > CELLS * 3 / 2)) {
      return pairs(record, packed ? value.substring(3) : value, packed, options);
    }
    boolean plain = wiki || value.length() >= CELLS || Characters.isNumber(value.replace('.', '0'));
    return Position.of(
        CellParser.ofValues(
            record,
            plain ? StatedSolutions.classic("the link", value) : shortened(value),
            null,
            options));
  }

  /** The site's solvers for variants use the same parameter. */
  private static void requireClassicPage(String link, ReadOptions options) {
    String page = link.substring(0, Math.max(0, link.indexOf('?'))).toLowerCase(Locale.ROOT);
    for (String variant :
        new String[] {"jigsaw", "killer", "windoku", "colour", "kenken", "kendoku", "str8ts"}) {
      if (page.contains(variant)) {
        throw new PuzzleFormatException("SudokuWiki's " + variant + " links are not supported");
      }
    }
    if (page.contains("sudokux") && !options.hasDiagonals()) {
      throw new PuzzleFormatException(
          "the link is to a solver for Sudoku X, so the diagonals must be stated");
    }
  }

  /** Each character is a digit and up to five blanks after it. */
  private static Grid shortened(String value) {
    int[] values = new int[6 * value.length() + CELLS];
    int cell = 0;
    for (int at = 0; at < value.length(); at++) {
      int code = BASE_60.indexOf(value.charAt(at));
      if (code < 0) {
        throw new PuzzleFormatException(
            "'"
                + Characters.excerpt(value.substring(at, at + 1))
                + "' cannot stand in a Sudoku Exchange link");
      }
      values[cell] = code % 10;
      cell += 1 + code / 10;
    }
    if (cell != CELLS) {
      throw new PuzzleFormatException(CountText.problem("the link", "", cell, 9));
    }
    return Grid.of(Arrays.copyOf(values, CELLS));
  }

  private static Position pairs(
      EntryBuilder record, String value, boolean packed, ReadOptions options) {
    if (value.length() != 2 * CELLS) {
      throw new PuzzleFormatException(
          "the link has " + value.length() + " characters for its cells, not 162");
    }
    int[] givens = new int[CELLS];
    int[] entries = new int[CELLS];
    long[] marks = new long[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      int code = code(value, cell, packed);
      if (code <= 9) {
        givens[cell] = code;
      } else if (code <= 18) {
        entries[cell] = code - 9;
      } else {
        marks[cell] = code - 18L;
      }
    }
    Position position =
        Position.of(CellParser.ofValues(record, Grid.of(givens), null, options))
            .withEntries(Grid.of(entries));
    return Arrays.equals(marks, new long[CELLS])
        ? position
        : position.withMarks(ImpliedCandidates.ofMasks(marks));
  }

  /**
   * Returns a cell in the code of {@code S9B}: a given, 9 plus an entry, or 18 plus a mask. In the
   * older code, bit 0 marks a given and bit d stands for the digit d.
   */
  private static int code(String value, int cell, boolean packed) {
    int radix = packed ? 36 : 32;
    int high = Character.digit(value.charAt(2 * cell), radix);
    int low = Character.digit(value.charAt(2 * cell + 1), radix);
    int code = high * radix + low;
    int mask = code >> 1;
    boolean given = code % 2 == 1;
    if (high < 0 || low < 0 || (packed ? code > 18 + 511 : given && Integer.bitCount(mask) != 1)) {
      throw new PuzzleFormatException(
          "'"
              + Characters.excerpt(value.substring(2 * cell, 2 * cell + 2))
              + "' at r"
              + (cell / 9 + 1)
              + "c"
              + (cell % 9 + 1)
              + " is no code for a cell");
    }
    if (packed || mask == 0) {
      return code;
    }
    return Integer.bitCount(mask) > 1
        ? 18 + mask
        : Integer.numberOfTrailingZeros(mask) + (given ? 1 : 10);
  }
}
