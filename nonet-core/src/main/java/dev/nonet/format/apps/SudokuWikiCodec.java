package dev.nonet.format.apps;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.GridText;
import dev.nonet.format.cells.PlayerState;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.WebAddress;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import java.util.Locale;
import java.util.Objects;

/** A link to SudokuWiki. Nothing is fetched: the link is the puzzle. */
public final class SudokuWikiCodec extends OneLineCodec {
  private static final int CELLS = 81;

  public SudokuWikiCodec() {
    super(Format.SUDOKUWIKI, Trait.VARIED, Trait.ONLY_9X9);
  }

  @Override
  public boolean recognises(String text) {
    return WebAddress.rawParameter(text, "bd") != null;
  }

  @Override
  public void read(EntryBuilder record, String link, ReadOptions options) {
    String value = Objects.requireNonNullElse(WebAddress.rawParameter(link, "bd"), link);
    requireClassicPage(link, options);
    record.noteProse(record.line(), link.replace(value, ""));
    boolean packed = value.regionMatches(true, 0, "S9B", 0, 3);
    if (packed || value.length() > CELLS * 3 / 2) {
      record.succeed(pairs(record, packed ? value.substring(3) : value, packed, options));
    } else {
      Grid givens = StatedSolutions.classic("the link", value);
      record.succeed(Position.of(CellParser.ofValues(record, givens, null, options)));
    }
  }

  /** The site's solvers for variants use the same parameter. */
  private static void requireClassicPage(String link, ReadOptions options) {
    String page = link.substring(0, Math.max(0, link.indexOf('?'))).toLowerCase(Locale.ROOT);
    for (String variant :
        new String[] {"jigsaw", "killer", "windoku", "colour", "kenken", "kendoku", "str8ts"}) {
      require(!page.contains(variant), "SudokuWiki's " + variant + " links are not supported");
    }
    require(
        !page.contains("sudokux") || options.hasDiagonals(),
        "the link is to a solver for Sudoku X, so the diagonals must be stated");
  }

  private static Position pairs(
      EntryBuilder record, String value, boolean packed, ReadOptions options) {
    require(
        value.length() == 2 * CELLS,
        "the link has " + value.length() + " characters for its cells, not 162");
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
    return PlayerState.of(
        CellParser.ofValues(record, Grid.of(givens), null, options), entries, marks);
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
      String pair = Characters.excerpt(value.substring(2 * cell, 2 * cell + 2));
      throw new PuzzleFormatException(
          "'%s' at %s is no code for a cell".formatted(pair, Layout.CLASSIC.cellName(cell)));
    }
    if (packed || mask == 0) {
      return code;
    }
    return Integer.bitCount(mask) > 1
        ? 18 + mask
        : Integer.numberOfTrailingZeros(mask) + (given ? 1 : 10);
  }

  @Override
  public String write(Document.Item item) {
    Position position = item.position();
    boolean played = position.marks().isPresent() || position.entries().filledCount() > 0;
    return "https://www.sudokuwiki.org/sudoku.htm?bd="
        + (played ? packed(position) : GridText.digits(position.puzzle()));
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
