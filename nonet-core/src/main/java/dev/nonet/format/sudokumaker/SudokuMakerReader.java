package dev.nonet.format.sudokumaker;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.link.Notes;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the JSON of SudokuMaker: its shape, cells, houses and notes. */
final class SudokuMakerReader {
  private static final int SCRIPT = 1000;
  private static final Set<Integer> DRAWINGS = Set.of(2000, 2001, 2002);
  private static final Set<Integer> FOG = Set.of(4000, 4001);
  private static final int MAX_ELEMENTS = 1000;
  private static final int USUAL_SIZE = 9;

  private static final Set<String> FILE_KEYS = Set.of("formatVersion", "puzzle", "sudoku");
  private static final Set<String> PUZZLE_KEYS =
      Set.of(
          "name author comment type size width height minDigit maxDigit cells constraints"
              .split(" "));
  private static final Set<String> CELL_KEYS =
      Set.of("given", "value", "candidates", "cornerPencilMarks", "colors");
  private static final Set<String> CLUE_KEYS =
      Set.of("cells value edge corner digits outerCell diagonal bulbCells arrows".split(" "));

  private final JsonValue json;
  private final Shape shape;
  private final PuzzleBuilder builder;
  private final Notes notes;

  /** In the first version of the format, 0 stands for no value. */
  private final boolean isZeroBlank;

  private SudokuMakerReader(EntryBuilder record, JsonValue file, ReadOptions options) {
    json = file.get(file.get("puzzle").isNull() ? "sudoku" : "puzzle");
    isZeroBlank = "1.0.0".equals(file.get("formatVersion").value());
    shape =
        isCustom()
            ? Shape.of(number("height", USUAL_SIZE), number("width", USUAL_SIZE))
            : Shape.of(number("size", USUAL_SIZE), number("size", USUAL_SIZE));
    notes = new Notes(record);
    requireSupported();
    builder =
        PuzzleBuilder.of(
            isCustom()
                ? shape.withValues(number("minDigit", 1), number("maxDigit", USUAL_SIZE))
                : shape,
            options);
  }

  static void read(EntryBuilder record, JsonValue file, ReadOptions options) {
    record.setFormat(Format.SUDOKUMAKER);
    SudokuMakerReader reader = new SudokuMakerReader(record, file, options);
    reader.notes.keep("title", reader.json.get("name"));
    reader.notes.keep("author", reader.json.get("author"));
    reader.notes.keep(Notes.PROSE, reader.json.get("comment"));
    reader.notes.noteOtherKeys(file, FILE_KEYS);
    reader.notes.noteOtherKeys(reader.json, PUZZLE_KEYS);
    reader.readElements();
    Grid entries = reader.readCells();
    record.succeed(Position.of(reader.builder.build()).withEntries(entries));
    reader.notes.warn(reader.anyCellHas("candidates") || reader.anyCellHas("cornerPencilMarks"));
  }

  private boolean isCustom() {
    return "custom".equals(json.get("type").value());
  }

  private int number(String key, int usual) {
    return json.get(key).isNull() ? usual : json.get(key).number();
  }

  /** This comes before the values are read, since their fault is often only a symptom. */
  private void requireSupported() {
    boolean hasLines = !isCustom();
    for (JsonValue constraint : active()) {
      int type = constraint.get("type").number();
      if (type == SCRIPT) {
        String name = Characters.excerpt(constraint.get("definition").get("name").text());
        throw new PuzzleFormatException(
            "the constraint '" + name + "' is a script, which is not supported");
      }
      hasLines |= ElementType.of(type) == ElementType.ROWS_AND_COLUMNS;
    }
    require(hasLines, "a grid whose rows and columns may repeat is not supported");
  }

  /** Returns the constraints that SudokuMaker's own solver applies. */
  private List<JsonValue> active() {
    List<JsonValue> active = new ArrayList<>();
    for (JsonValue constraint : json.get("constraints").items()) {
      int type = constraint.get("type").number();
      if (constraint.get("disabled").isTrue() || FOG.contains(type)) {
        continue;
      }
      if (DRAWINGS.contains(type) || constraint.get("solverIgnored").isTrue()) {
        notes.addUnread(
            DRAWINGS.contains(type) ? "drawings" : "constraints that its solver ignores");
      } else {
        active.add(constraint);
      }
    }
    return active;
  }

  private void readElements() {
    List<Element> elements = new ArrayList<>();
    for (JsonValue constraint : active()) {
      ElementType type = ElementType.of(constraint.get("type").number());
      elements.add(new Element(elements.size(), type, constraint, builder.shape()));
    }
    require(elements.size() <= MAX_ELEMENTS, "the puzzle passes the limit of 1,000 constraints");
    List<int[]> regions = new ArrayList<>();
    builder.dropBoxes();
    for (Element element : elements) {
      if (element.type() == ElementType.REGIONS) {
        element.read(() -> readRegions(element, regions));
      }
    }
    SudokuMakerClues clues = new SudokuMakerClues(builder, elements, regions, isZeroBlank);
    elements.forEach(element -> element.read(() -> clues.read(element)));
    for (Element element : elements) {
      for (String list : List.of("cages", "clues", "bulbsWithArrows")) {
        element.get(list).items().forEach(clue -> notes.noteOtherKeys(clue, CLUE_KEYS));
      }
    }
  }

  private void readRegions(Element element, List<int[]> regions) {
    int[] labels =
        element.get("regions").items().stream()
            .mapToInt(label -> label.text().equals("-1") ? -1 : label.number())
            .toArray();
    require(
        labels.length == shape.cellCount() && regions.isEmpty(),
        "there must be one list of " + shape.cellCount() + " labels");
    regions.addAll(Tilings.pieces(labels));
    builder.replaceBoxes(regions);
  }

  /** Returns a player's entries. */
  private Grid readCells() {
    List<JsonValue> cells = json.get("cells").items();
    require(
        cells.size() <= shape.cellCount(), "'cells' has more than " + shape.cellCount() + " cells");
    int[] entries = new int[shape.cellCount()];
    for (int cell = 0; cell < cells.size(); cell++) {
      JsonValue square = cells.get(cell);
      if (square.isNull()) {
        continue;
      }
      notes.noteOtherKeys(square, CELL_KEYS);
      JsonValue written = square.get("value");
      if (written.isNull() || (isZeroBlank && written.number() == 0)) {
        continue;
      }
      int value = written.number();
      if (square.get("given").isTrue()) {
        builder.give(cell, value);
      } else {
        entries[cell] = builder.rankOf(value);
      }
    }
    if (anyCellHas("colors")) {
      notes.addUnread("coloured cells");
    }
    return Grid.of(builder.shape(), entries);
  }

  private boolean anyCellHas(String mask) {
    return json.get("cells").items().stream()
        .anyMatch(
            cell -> !cell.isNull() && !cell.get(mask).isNull() && cell.get(mask).number() > 0);
  }
}
