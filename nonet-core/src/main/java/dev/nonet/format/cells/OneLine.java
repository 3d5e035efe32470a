package dev.nonet.format.cells;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads all the cells of a puzzle from one run of text: joined, in pairs, spaced out or Sukaku. */
public final class OneLine {
  private static final int SAMURAI_CELLS = 369;

  private OneLine() {}

  /** Reads the text into the record, or fails the record. */
  public static EntryBuilder read(EntryBuilder record, String text, ReadOptions options) {
    record.keepLines(List.of(text), options);
    try {
      Grid classic = options.alphabet().isEmpty() ? plainGrid(text) : null;
      if (classic != null && !CellParser.isForced(Format.SUKAKU, options)) {
        if (CountText.isRounded(text)) {
          record.warnings().add("the puzzle " + CountText.ROUNDED);
        }
        return record.succeed(Position.of(CellParser.ofValues(record, classic, null, options)));
      }
      Row row = Row.of(text, options.alphabet().orElse(null));
      if (row.hasPlusAsBar() && EntrySigns.mayBeIn(Tokens.bare(text))) {
        record.warn("each + is ignored, since it is not clear that they mark a player's entries");
      }
      if (row.width() == SAMURAI_CELLS && CellParser.maySplit(options)) {
        CellParser.readOverlapping(record, ShapedRows.SAMURAI, row.cells(), options);
      } else if (!row.isJoined() || !Sukaku.read(record, row.cells(), options)) {
        CellParser.read(record, square(row, text, options), null, options);
      }
      return record;
    } catch (PuzzleFormatException problem) {
      return record.failCells(problem.getMessage());
    }
  }

  /** Returns the grid of 81 digits or dots, or null for other text and if 0 may be a value. */
  public static @Nullable Grid plainGrid(String text) {
    boolean mayCountFromZero =
        text.indexOf('9') < 0 && text.indexOf('0') >= 0 && text.indexOf('.') >= 0;
    return mayCountFromZero ? null : CellParser.classic(text);
  }

  private static List<String> square(Row row, String text, ReadOptions options) {
    int count = row.width();
    if (CellParser.side(count) > 0 && !CountText.isScientific(text)) {
      return row.cells();
    }
    if (row.isJoined() && count % 2 == 0 && CellParser.side(count / 2) > 9) {
      return pairs(row.cells());
    }
    List<String> classic = row.cells(81, true);
    if (classic != null) {
      return classic;
    }
    throw new PuzzleFormatException(wrongCount(count, text, options));
  }

  /** Reads a line that is no row of any grid, and so most likely what is left of a puzzle. */
  public static EntryBuilder damaged(
      EntryBuilder record, Row row, String text, ReadOptions options) {
    record.keepLines(List.of(text), options);
    if (options.format().isPresent() && !options.format().get().isOneLine()) {
      return record.fail(
          "a grid was expected, but this is a single row of " + CountText.of(row.width(), "cell"));
    }
    return CellParser.side(row.width()) > 0 && row.width() > 9
        ? read(record, text, options)
        : record.failCells(wrongCount(row.width(), text, options));
  }

  private static String wrongCount(int count, String text, ReadOptions options) {
    if (Math.abs(count - 729) < 9) {
      return "the line has " + count + " characters; a Sukaku needs 729";
    }
    int size =
        options.boxes().isPresent() ? options.boxes().get().size() : CountText.nearestSize(count);
    String problem = CountText.problem("the puzzle", text, count, size);
    if (count == size * size + 1 && Tokens.delimiter(text) != 0) {
      return problem + "; if the first column is an index, leave it out";
    }
    return count > 64 && count <= 72 ? problem + ", and a row has at most 64" : problem;
  }

  /** With two characters for each cell, any pair that is no number is a blank. */
  static List<String> pairs(List<String> characters) {
    List<String> pairs = new ArrayList<>();
    for (int at = 0; at < characters.size(); at += 2) {
      String pair = characters.get(at) + characters.get(at + 1);
      boolean lettered = Character.isLetter(pair.charAt(0)) && !pair.equalsIgnoreCase("xx");
      pairs.add(pair.equals("00") || !(lettered || Characters.isNumber(pair)) ? "." : pair);
    }
    return pairs;
  }
}
