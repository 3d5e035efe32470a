package dev.nonet.format.grid;

import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Symbols;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides whether a line of 16 cells is a 4x4 or the first row of a 16x16, and so for 25 to 64. */
final class LineOrRow {
  private LineOrRow() {}

  /** Returns whether the next line, which is this row, is a whole puzzle. */
  static boolean isPuzzle(GridInput input, GridLine line) throws IOException {
    Row row = line.row();
    int size = CellParser.side(row.width());
    if (size == 0) {
      return false;
    }
    if (namesItsSize(line, size)) {
      return true;
    }
    if (row.kind() == Row.Kind.MARKS && !row.isDots()) {
      return false;
    }
    Alphabet stated = input.options().alphabet().orElse(null);
    if (stated != null && (stated.size() == size || stated.size() == row.width())) {
      return stated.size() == size;
    }
    return isPuzzleByItsSymbols(input, line, size);
  }

  private static boolean isPuzzleByItsSymbols(GridInput input, GridLine line, int size)
      throws IOException {
    Row row = line.row();
    Set<String> symbols = symbols(row);
    boolean usual = Alphabet.numbers(size).symbols().containsAll(symbols);
    if (size < 4) {
      return usual && row.isJoined() && line.number() == 1 && input.peek(1) == null;
    }
    if (repeatsASymbol(row)
        && (usual || (symbols.size() <= size && input.peek(1, false) == null))) {
      return true;
    }
    return symbols.size() <= size + 1 && hasRowsLikeIt(input, size, !usual && !repeatsASymbol(row));
  }

  private static boolean hasRowsLikeIt(GridInput input, int size, boolean wait) throws IOException {
    Set<String> all = new HashSet<>();
    int rows = 0;
    int repeating = 0;
    boolean joined = true;
    int gaps = 0;
    for (int index = 0; rows < size * size && gaps < 3; index++) {
      GridLine line = input.peek(index, wait);
      Row row = line == null || namesItsSize(line, size) ? null : line.row();
      if (row != null && isDivider(row)) {
        gaps++;
        continue;
      }
      if (row == null || !isAboutAsWide(row, size * size)) {
        break;
      }
      gaps = 0;
      rows++;
      all.addAll(symbols(row));
      repeating += repeatsASymbol(row) && symbols(row).size() <= size + 1 ? 1 : 0;
      joined &= row.isJoined() && row.words().size() == 1;
    }
    return 2 * repeating > rows || (all.size() <= size && (joined || rows < size * size));
  }

  private static boolean namesItsSize(GridLine line, int size) {
    return line.text().endsWith("# " + CellParser.square(size));
  }

  private static boolean isAboutAsWide(Row row, int width) {
    return row.kind() != Row.Kind.PROSE && Math.abs(row.width() - width) <= 1;
  }

  private static boolean isDivider(Row row) {
    return row.kind() == Row.Kind.EMPTY
        || row.kind() == Row.Kind.BORDER
        || (row.kind() == Row.Kind.MARKS && row.blankMark() == '-');
  }

  private static List<String> filled(Row row) {
    return row.cells().stream().filter(cell -> !Symbols.mayBeBlank(cell)).toList();
  }

  private static Set<String> symbols(Row row) {
    return new HashSet<>(filled(row));
  }

  /**
   * Returns whether a square number of cells are different numbers, some too large for a puzzle.
   */
  static boolean isRowOfHugeGrid(Row row) {
    int size = CellParser.side(row.width());
    if (row.isJoined() || size > 11 || repeatsASymbol(row)) {
      return false;
    }
    return filled(row).stream()
        .anyMatch(
            cell ->
                cell.length() <= 3 && Characters.isNumber(cell) && Integer.parseInt(cell) > size);
  }

  /** A row of a sound grid never repeats a symbol, whereas a whole puzzle usually does. */
  static boolean repeatsASymbol(Row row) {
    return symbols(row).size() < filled(row).size();
  }
}
