package dev.nonet.format.cells;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import java.util.List;

/** Reads values that stand beside a puzzle, in its size and its symbols. */
public final class StatedSolutions {
  private StatedSolutions() {}

  /** Notes a stated solution in the record. No fault in it touches the puzzle. */
  public static void state(EntryBuilder record, String text) {
    Position position = record.position();
    if (position == null || text.isBlank()) {
      record.stateSolution(text, null, null);
      return;
    }
    try {
      Grid grid = values("it", text.strip(), position.puzzle().alphabet());
      for (int cell = 0; cell < grid.size() * grid.size(); cell++) {
        if (grid.value(cell) == 0) {
          throw new PuzzleFormatException(Layout.of(grid.size()).cellName(cell) + " is blank");
        }
      }
      record.stateSolution(text, grid, null);
    } catch (PuzzleFormatException problem) {
      record.stateSolution(
          text, null, "the stated solution cannot be read: " + problem.getMessage());
    }
  }

  /** Returns the values in exactly 81 characters. */
  public static Grid classic(String what, String text) {
    if (text.length() != 81 || text.codePointCount(0, 81) != 81) {
      throw new PuzzleFormatException(
          CountText.problem(what, text, text.codePointCount(0, text.length()), 9));
    }
    return CellParser.values(Row.characters(List.of(text)), new Symbols(Alphabet.numbers(9)));
  }

  /** Returns the values in a line, in rows or in nested lists. */
  public static Grid values(String what, String text, Alphabet alphabet) {
    int size = alphabet.size();
    Grid classic =
        size == 9 && alphabet.equals(Alphabet.numbers(9)) ? CellParser.classic(text) : null;
    if (classic != null) {
      return classic;
    }
    StringBuilder flat = new StringBuilder();
    for (String line : Tokens.split(text, '\n')) {
      String plain = Characters.plain(line.strip());
      flat.append(Row.of(plain, alphabet).kind() == Row.Kind.BORDER ? "" : plain).append(' ');
    }
    Row row = Row.of(flat.toString().strip(), alphabet);
    List<String> cells = row.cells(size * size, true);
    if (cells == null && size > 9 && row.isJoined() && row.width() == 2 * size * size) {
      cells = OneLine.pairs(row.cells());
    }
    if (cells == null || CountText.isScientific(text)) {
      throw new PuzzleFormatException(CountText.problem(what, text, row.width(), size));
    }
    return CellParser.values(cells, new Symbols(alphabet));
  }
}
