package dev.nonet.format.apps;

import dev.nonet.engine.Masks;
import dev.nonet.format.Field;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.ImpliedCandidates;
import dev.nonet.format.cells.PlayerState;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import java.util.List;

/** Reads {@code :technique:digits:grid:deleted:eliminations:placements:extra}. */
public final class HodokuLine {
  private static final List<String> PARTS =
      List.of("", "technique", "digits", "", "", "eliminations", "placements", "extra");
  private static final int GRID = 3;
  private static final int DELETED = 4;

  private HodokuLine() {}

  public static boolean isOne(String text) {
    return text.length() > 5
        && Characters.isNumber(text.substring(1, 5))
        && Characters.count(':', text) >= GRID;
  }

  public static Position read(EntryBuilder record, String text, ReadOptions options) {
    List<String> parts = Tokens.split(text, ':');
    if (parts.size() <= GRID || !parts.get(0).isEmpty()) {
      throw new PuzzleFormatException(
          "a HoDoKu line has the shape :technique:digits:grid:deleted::");
    }
    boolean noStep = parts.get(1).equals("0000") && parts.get(2).equalsIgnoreCase("x");
    for (int part = 1; part < Math.min(parts.size(), PARTS.size()) && !noStep; part++) {
      if (!PARTS.get(part).isEmpty()) {
        record.fields().add(Field.ofText(PARTS.get(part), parts.get(part)));
      }
    }
    Position position = grid(record, parts.get(GRID).strip(), options);
    boolean anyDeleted = parts.size() > DELETED && !parts.get(DELETED).isBlank();
    return anyDeleted ? position.withMarks(marks(record, position, parts.get(DELETED))) : position;
  }

  private static Position grid(EntryBuilder record, String text, ReadOptions options) {
    Grid filled = StatedSolutions.classic("the grid", text.replace("+", ""));
    int[] givens = filled.values();
    int cell = 0;
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) != '+') {
        givens[cell] = at > 0 && text.charAt(at - 1) == '+' ? 0 : givens[cell];
        cell++;
      }
    }
    return PlayerState.withFilled(
        Position.of(CellParser.ofValues(record, Grid.of(givens), null, options)), filled);
  }

  private static Candidates marks(EntryBuilder record, Position position, String deleted) {
    long[] gone = new long[81];
    for (String item : Tokens.split(deleted, ' ')) {
      if (item.length() == 3 && Characters.isNumber(item) && item.indexOf('0') < 0) {
        gone[9 * (item.charAt(1) - '1') + item.charAt(2) - '1'] |= Masks.of(item.charAt(0) - '0');
      } else if (!item.isEmpty()) {
        throw new PuzzleFormatException(
            "the deleted candidate '"
                + Characters.excerpt(item)
                + "' is not a digit, a row and a column");
      }
    }
    Grid filled = position.filled();
    Layout layout = position.puzzle().layout();
    Candidates implied = ImpliedCandidates.candidates(layout, filled);
    Candidates marks =
        Candidates.of(
            9,
            (cell, value) ->
                filled.value(cell) == 0
                    && implied.contains(cell, value)
                    && (gone[cell] & Masks.of(value)) == 0);
    for (int cell = 0; cell < gone.length; cell++) {
      if (gone[cell] != 0 && filled.value(cell) == 0 && marks.values(cell).length == 0) {
        record
            .warnings()
            .add(
                "every candidate of "
                    + layout.cellName(cell)
                    + " is deleted; it is taken as unmarked");
      }
    }
    return marks;
  }
}
