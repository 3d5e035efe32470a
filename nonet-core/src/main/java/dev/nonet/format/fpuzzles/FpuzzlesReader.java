package dev.nonet.format.fpuzzles;

import static dev.nonet.format.cells.Refusals.require;
import static dev.nonet.format.cells.Refusals.within;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the JSON of f-puzzles: its grid, its houses and its notes. */
final class FpuzzlesReader {
  private static final Set<String> NO_RULES =
      Set.of(
          "size",
          "grid",
          "solution",
          "fogofwar",
          "foglight",
          "disabledlogic",
          "truecandidatesoptions",
          "highlightConflicts");
  private static final Set<String> OF_A_CELL =
      Set.of("value", "given", "givenPencilMarks", "region", "parity");

  private final EntryBuilder record;
  private final JsonValue json;
  private final PuzzleBuilder builder;
  private final int size;
  private final int[] entries;
  private final int[] regions;

  /** The rules that cells state themselves, which an old editor repeats under their own keys. */
  private final Set<Rule> parities = new LinkedHashSet<>();

  private FpuzzlesReader(EntryBuilder record, JsonValue json, ReadOptions options) {
    this.record = record;
    this.json = json;
    size = json.get("size").isNull() ? json.get("grid").items().size() : json.get("size").number();
    builder = PuzzleBuilder.ofSize(size, options);
    entries = new int[size * size];
    regions = usualRegions(size);
  }

  /** Reads the puzzle into the record, or throws. */
  static void read(EntryBuilder record, JsonValue json, ReadOptions options) {
    record.setFormat(Format.FPUZZLES);
    FpuzzlesReader reader = new FpuzzlesReader(record, json, options);
    reader.readGrid();
    reader.readKeys();
    record.succeed(Position.of(reader.builder.build()).withEntries(Grid.of(reader.entries)));
    new FpuzzlesNotes(record, json).read();
  }

  private void readGrid() {
    List<JsonValue> rows = json.get("grid").items();
    require(
        rows.size() == size && rows.stream().allMatch(row -> row.items().size() == size),
        "'grid' must have " + size + " rows of " + size + " cells");

    List<JsonValue> squares = rows.stream().flatMap(row -> row.items().stream()).toList();
    for (int cell = 0; cell < squares.size(); cell++) {
      int at = cell;
      within("'grid' at " + builder.shape().cellName(cell), () -> readCell(at, squares.get(at)));
    }
    if (!Arrays.equals(regions, usualRegions(size))) {
      setRegions(Tilings.pieces(regions));
    }
  }

  /** Returns the region of each cell that names none. For a prime size these are the rows. */
  static int[] usualRegions(int size) {
    Layout layout = Layout.of(size);
    return layout.hasBoxes() ? Tilings.labels(layout) : Tilings.rows(size);
  }

  private void readCell(int cell, JsonValue square) {
    square.requireKeys(
        key ->
            OF_A_CELL.contains(key)
                || FpuzzlesNotes.COLOURS.contains(key)
                || FpuzzlesNotes.MARKS.contains(key));
    int value = square.get("value").isEmpty() ? 0 : square.get("value").number();
    if (value != 0 && square.get("given").isTrue()) {
      builder.give(cell, value);
    } else if (value != 0) {
      entries[cell] = builder.rankOf(value);
    }
    if (!square.get("givenPencilMarks").isEmpty()) {
      builder.allow(cell, square.get("givenPencilMarks").numbers());
    }
    if (!square.get("parity").isEmpty()) {
      String id = square.get("parity").text().toLowerCase(Locale.ROOT);
      require(id.equals("odd") || id.equals("even"), "the parity must be Odd or Even");
      parities.add(Rule.of(size, id, new int[0], new int[] {cell}));
    }
    if (square.keys().contains("region")) {
      regions[cell] = square.get("region").isNull() ? -1 : square.get("region").number();
    }
  }

  private void setRegions(List<int[]> pieces) {
    for (int[] piece : pieces) {
      require(
          piece.length <= size,
          "the region at %s has %s cells, which is more than %s"
              .formatted(builder.shape().cellName(piece[0]), piece.length, size));
    }
    builder.replaceBoxesByHouses(pieces);
  }

  private void readKeys() {
    FpuzzlesClues clues = new FpuzzlesClues(json, builder, record.warnings());
    for (String key : json.keys()) {
      if (!NO_RULES.contains(key)
          && !FpuzzlesNotes.TEXTS.contains(key)
          && !FpuzzlesNotes.DRAWINGS.contains(key)
          && !json.get(key).isEmpty()) {
        within("'" + Characters.excerpt(key) + "'", () -> readKey(key, json.get(key), clues));
      }
    }
    clues.finish();
    builder.rules().forEach(parities::remove);
    builder.rules().addAll(parities);
  }

  private void readKey(String key, JsonValue value, FpuzzlesClues clues) {
    switch (key) {
      case "diagonal+", "diagonal-" -> {
        if (value.isTrue()) {
          builder.addDiagonal(key.endsWith("+"));
        }
      }
      case "disjointgroups" -> {
        if (value.isTrue()) {
          require(
              builder.hasBoxesOrRegions() && !builder.hasRegions(),
              "disjoint groups need a grid with boxes");
          builder.addDisjointGroups();
        }
      }
      case "extraregion" -> clues.readExtraRegions(value);
      default -> clues.read(key, value);
    }
  }
}
