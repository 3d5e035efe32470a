package dev.nonet.format.apps;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.ImpliedCandidates;
import dev.nonet.format.cells.Masks;
import dev.nonet.format.cells.PlayerState;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import java.util.List;
import java.util.StringJoiner;

/**
 * A line of HoDoKu's library: {@code :technique:digits:grid:deleted:eliminations:placements:extra}.
 */
public final class HodokuCodec extends OneLineCodec {
  private static final List<String> PARTS =
      List.of("", "technique", "digits", "", "", "eliminations", "placements", "extra");
  private static final int GRID = 3;
  private static final int DELETED = 4;

  public HodokuCodec() {
    super(Format.HODOKU, Trait.VARIED, Trait.ONLY_9X9);
  }

  @Override
  public boolean recognises(String text) {
    return text.startsWith(":")
        && text.length() > 5
        && Characters.isNumber(text.substring(1, 5))
        && Characters.count(':', text) >= GRID;
  }

  @Override
  public void read(EntryBuilder record, String text, ReadOptions options) {
    List<String> parts = Tokens.split(text, ':');
    require(
        parts.size() > GRID && parts.get(0).isEmpty(),
        "a HoDoKu line has the shape :technique:digits:grid:deleted::");
    boolean noStep = parts.get(1).equals("0000") && parts.get(2).equalsIgnoreCase("x");
    for (int part = 1; part < parts.size(); part++) {
      String name = PARTS.get(Math.min(part, PARTS.size() - 1));
      boolean idle = (noStep || part >= PARTS.size()) && (part < GRID || parts.get(part).isBlank());
      if (!name.isEmpty() && !idle) {
        record.fields().add(Field.ofText(name, parts.get(part)));
      }
    }
    record.noteProse(record.line(), text.replace(parts.get(GRID), ""));
    Position position = grid(record, parts.get(GRID).strip(), options);
    boolean anyDeleted = parts.size() > DELETED && !parts.get(DELETED).isBlank();
    record.succeed(
        anyDeleted ? position.withMarks(marks(record, position, parts.get(DELETED))) : position);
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
        record.warn(
            "every candidate of %s is deleted; it is taken as unmarked", layout.cellName(cell));
      }
    }
    return marks;
  }

  @Override
  public String write(Document.Item item) {
    Position position = item.position();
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
}
