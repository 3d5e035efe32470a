package dev.nonet.format.grid;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.fields.UnnamedFields;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a puzzle from the rows of a block, or says which row is at fault. */
final class GridReader {
  private GridReader() {}

  static EntryBuilder read(GridBlock block, ReadOptions options) {
    EntryBuilder record = new EntryBuilder(block.lines().get(0).number(), format(block));
    record.keepLines(block.lines().stream().map(GridLine::text).toList(), options);
    return record.attemptCells(() -> read(record, block, options));
  }

  private static void read(EntryBuilder record, GridBlock block, ReadOptions options) {
    settlePluses(record, block);
    List<String> cells = cells(block, record, options);
    warnOfHeader(record, block, cells);
    boolean asDrawn = CellParser.side(cells.size()) == block.width() && options.boxes().isEmpty();
    CellParser.read(record, cells, asDrawn ? boxes(block, record) : null, options);
    for (GridLine line : block.lines()) {
      if (!line.remark().isEmpty()) {
        UnnamedFields.add(record, Field.ofText("remark", line.remark()));
      }
    }
  }

  /** One row cannot tell what the pluses of {@code 534+678+912} are, so most rows decide. */
  private static void settlePluses(EntryBuilder record, GridBlock block) {
    List<GridLine> rows = block.lines().stream().skip(block.hasHeader() ? 1 : 0).toList();
    boolean signs = 2 * rows.stream().filter(it -> it.row().hasOtherPlus()).count() <= rows.size();
    block.lines().forEach(line -> line.fitPluses(signs, block.width()));
    List<GridLine> barred = rows.stream().filter(line -> line.row().hasPlusAsBar()).toList();
    if (!barred.isEmpty()
        && rows.stream().map(line -> Characters.count('+', line.text())).distinct().count() > 1) {
      record.warn(
          "a + in line %s is ignored; to mark a player's entry, put it right before the digit",
          barred.get(0).number());
    }
  }

  private static void warnOfHeader(EntryBuilder record, GridBlock block, List<String> cells) {
    int size = CellParser.side(cells.size());
    boolean open = cells.contains("") || cells.contains("0") || cells.contains(".");
    if (size > 4
        && open
        && block.hasHeader()
        && cells.subList(0, size).equals(block.row(0).cells())) {
      record.warn(
          "row 1 may be a header, but is read as givens, since the grid has no row to spare");
    }
  }

  static List<String> cells(GridBlock block, EntryBuilder record, ReadOptions options) {
    List<List<String>> rows = rows(block);
    List<Long> numbers = new ArrayList<>(block.lines().stream().map(GridLine::number).toList());
    Margins.trim(rows, numbers);
    boolean sized =
        options.boxes().isPresent()
            && options.boxes().get().size() == rows.size()
            && rows.size() == block.width();
    boolean inCorner =
        block.row(0).isOnlySeparators()
            || (block.row(0).isDelimited() && rows.size() != rows.get(0).size());
    if (inCorner && !sized && Margins.dropCorner(rows, numbers)) {
      record.warn(
          "the empty rows and columns above and left of the %s are taken for a margin",
          CellParser.square(rows.size()));
    }
    return block.isWrapped() ? flat(rows) : square(rows, numbers);
  }

  private static Format format(GridBlock block) {
    Row row = block.row(0);
    if (!row.dividers(false).isEmpty() || !block.dividers(false).isEmpty()) {
      return row.isJoined() ? Format.SS : Format.GRID;
    }
    if (row.isJoined()) {
      return row.words().size() > 1 ? Format.BLOCKS : Format.SDK;
    }
    return row.isDelimited() ? Format.SPREADSHEET : Format.PLAIN;
  }

  /** Where most rows have numbers or candidates, a short row must not be made to fit. */
  private static List<List<String>> rows(GridBlock block) {
    List<Row> all = block.lines().stream().map(GridLine::row).toList();
    int width = block.width();
    boolean maySplit =
        all.stream()
            .noneMatch(
                row ->
                    row.width() == width
                        && String.join("", row.cells()).replace("+", "").length() > width);
    List<List<String>> rows = new ArrayList<>();
    for (Row row : all) {
      List<String> cells = row.cells(width, maySplit);
      boolean unevenGroups = maySplit && row.width() < width && !row.isDelimited();
      rows.add(cells != null ? cells : unevenGroups ? Row.characters(row.cells()) : row.cells());
    }
    return rows;
  }

  private static List<String> flat(List<List<String>> rows) {
    return rows.stream().flatMap(List::stream).toList();
  }

  /**
   * Returns the cells of rows that make a square.
   *
   * @param lines the number of each row's line
   */
  static List<String> square(List<List<String>> rows, List<Long> lines) {
    int width = 0;
    int most = 0;
    for (List<String> row : rows) {
      int votes = row.size() == rows.size() ? 1 : 0;
      for (List<String> other : rows) {
        votes += other.size() == row.size() ? 2 : 0;
      }
      width = votes > most ? row.size() : width;
      most = Math.max(most, votes);
    }
    CellParser.requireSupported(Math.min(width, rows.size()));
    for (int index = 0; index < rows.size(); index++) {
      if (rows.get(index).size() != width) {
        String line =
            lines.get(index).equals(lines.get(0)) ? "" : " (line " + lines.get(index) + ")";
        throw new PuzzleFormatException(
            "row %s%s has %s, but most rows have %s"
                .formatted(index + 1, line, CountText.of(rows.get(index).size(), "cell"), width));
      }
    }
    if (rows.size() != width) {
      throw new PuzzleFormatException(
          "the grid has %s of %s; it needs as many rows as a row has cells, or a line such as 'shape %sx%s'"
              .formatted(
                  CountText.of(rows.size(), "row"),
                  CountText.of(width, "cell"),
                  rows.size(),
                  width));
    }
    return flat(rows);
  }

  /** Bars or borders decide the boxes. Mere spaces do only if rows and columns agree. */
  private static @Nullable Layout boxes(GridBlock block, EntryBuilder record) {
    int size = block.width();
    int width = period(block.row(0).dividers(false), size);
    int height = period(block.dividers(false), size);
    if (width > 0 && height > 0 && width * height != size) {
      record.warn(
          "the borders enclose %sx%s cells, which is no box of a %s, so they are ignored",
          height, width, CellParser.square(size));
      return null;
    }
    if (width > 0 || height > 0) {
      return width > 0
          ? Layout.ofBoxes(size / width, width)
          : Layout.ofBoxes(height, size / height);
    }
    width = period(block.row(0).dividers(true), size);
    height = period(block.dividers(true), size);
    boolean agree =
        width * height == size || (width == 0 && height > 0 && isSpacedByBox(block, size / height));
    return agree ? Layout.ofBoxes(height, size / height) : null;
  }

  /** Returns whether wider spaces part the numbers of the first row after every so many. */
  private static boolean isSpacedByBox(GridBlock block, int width) {
    List<String> groups = Tokens.split(block.lines().get(0).text().replace("   ", "\n"), '\n');
    groups.removeIf(String::isBlank);
    return groups.size() * width == block.width();
  }

  /** Returns the step at which dividers cut a side into several equal parts, or 0. */
  private static int period(BitSet dividers, int size) {
    int step = dividers.nextSetBit(1);
    if (step < 2 || step >= size || size % step != 0) {
      return 0;
    }
    return IntStream.range(1, size).allMatch(at -> dividers.get(at) == (at % step == 0)) ? step : 0;
  }
}
