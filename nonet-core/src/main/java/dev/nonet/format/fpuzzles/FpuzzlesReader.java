package dev.nonet.format.fpuzzles;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.link.Areas;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.rules.PuzzleBuilder;
import dev.nonet.format.rules.Tilings;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the JSON of f-puzzles: its grid, its houses and its notes. */
public final class FpuzzlesReader {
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

  private final EntryBuilder reading;
  private final JsonValue json;
  private final PuzzleBuilder builder;
  private final int size;
  private final int[] entries;

  /** The rules that cells state themselves, which an old editor repeats under their own keys. */
  private final Set<Rule> parities = new LinkedHashSet<>();

  private FpuzzlesReader(EntryBuilder reading, JsonValue json, ReadOptions options) {
    this.reading = reading;
    this.json = json;
    size = json.get("size").isNull() ? json.get("grid").items().size() : json.get("size").number();
    builder = PuzzleBuilder.ofSize(size, options);
    entries = new int[size * size];
  }

  /** Reads the puzzle into the record, or throws. */
  public static EntryBuilder read(EntryBuilder reading, JsonValue json, ReadOptions options) {
    reading.setFormat(Format.FPUZZLES);
    FpuzzlesReader reader = new FpuzzlesReader(reading, json, options);
    reader.readGrid();
    reader.readKeys();
    reading.succeed(Position.of(reader.builder.build()).withEntries(Grid.of(reader.entries)));
    new FpuzzlesNotes(reading, json).read();
    return reading;
  }

  private void readGrid() {
    List<JsonValue> rows = json.get("grid").items();
    if (rows.size() != size || rows.stream().anyMatch(row -> row.items().size() != size)) {
      throw new PuzzleFormatException("'grid' must have " + size + " rows of " + size + " cells");
    }
    int[] usual = usualRegions(size);
    int[] regions = usual.clone();
    int cell = 0;
    for (JsonValue row : rows) {
      for (JsonValue square : row.items()) {
        try {
          readCell(cell, square);
          if (square.keys().contains("region")) {
            regions[cell] = square.get("region").isNull() ? -1 : square.get("region").number();
          }
        } catch (IllegalArgumentException malformed) {
          throw new PuzzleFormatException(
              "in 'grid' at "
                  + Shape.of(size, size).cellName(cell)
                  + ": "
                  + malformed.getMessage());
        }
        cell++;
      }
    }
    if (!Arrays.equals(regions, usual)) {
      setRegions(regions);
    }
  }

  /** Returns the region of each cell that names none. For a prime size these are the rows. */
  public static int[] usualRegions(int size) {
    Layout layout = Layout.of(size);
    return layout.hasBoxes()
        ? Tilings.labels(layout)
        : IntStream.range(0, size * size).map(cell -> cell / size).toArray();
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
      builder.requireValue(value);
      entries[cell] = value;
    }
    if (!square.get("givenPencilMarks").isEmpty()) {
      builder.allow(cell, square.get("givenPencilMarks").numbers());
    }
    if (!square.get("parity").isEmpty()) {
      String id = square.get("parity").text().toLowerCase(Locale.ROOT);
      if (!id.equals("odd") && !id.equals("even")) {
        throw new PuzzleFormatException("the parity must be Odd or Even");
      }
      parities.add(Rule.of(size, id, new int[0], new int[] {cell}));
    }
  }

  private void setRegions(int[] labels) {
    List<int[]> pieces = Tilings.pieces(labels);
    builder.dropBoxes();
    if (!Tilings.areHouses(pieces, size)) {
      for (int[] piece : pieces) {
        if (piece.length > size) {
          throw new PuzzleFormatException(
              "the region at "
                  + Shape.of(size, size).cellName(piece[0])
                  + " has "
                  + piece.length
                  + " cells, which is more than "
                  + size);
        }
        builder.addDistinct(piece);
      }
      return;
    }
    Areas.setRegions(builder, pieces);
  }

  private void readKeys() {
    FpuzzlesClues clues = new FpuzzlesClues(json, builder, reading.warnings());
    for (String key : json.keys()) {
      if (!NO_RULES.contains(key)
          && !FpuzzlesNotes.TEXTS.contains(key)
          && !FpuzzlesNotes.DRAWINGS.contains(key)
          && !json.get(key).isEmpty()) {
        try {
          readKey(key, json.get(key), clues);
        } catch (IllegalArgumentException malformed) {
          throw new PuzzleFormatException(
              "in '" + Characters.excerpt(key) + "': " + malformed.getMessage());
        }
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
          addDisjointGroups();
        }
      }
      case "extraregion" -> clues.readExtraRegions(value);
      default -> clues.read(key, value);
    }
  }

  private void addDisjointGroups() {
    if (builder.hasRegions() || !builder.hasBoxesOrRegions()) {
      throw new PuzzleFormatException("disjoint groups need a grid with boxes");
    }
    builder.addDisjointGroups();
  }
}
