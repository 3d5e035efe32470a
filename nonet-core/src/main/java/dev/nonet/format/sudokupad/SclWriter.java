package dev.nonet.format.sudokupad;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.codec.Document;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.link.Notes;
import dev.nonet.format.mapping.Conditions;
import dev.nonet.format.rules.RulesFormatWriter;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Boxes;
import dev.nonet.puzzle.dimensions.ExtraHouses;
import dev.nonet.puzzle.rules.CellNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the JSON of an {@code scl}. A player gets the grid, drawings and prose; Nonet reads back
 * only its own spelling of the puzzle, which stands in the metadata.
 */
final class SclWriter {
  /** The key of the puzzle in the rules format. */
  static final String SPELLING = "nonet";

  /** The key of the {@link #checksum}, which shows that the spelling is still that of the link. */
  static final String CHECKSUM = "nonetChecksum";

  private final Puzzle puzzle;
  private final Layout layout;
  private final Shape shape;
  private final Sketch sketch;
  private final Map<String, Object> metadata = new LinkedHashMap<>();

  private SclWriter(Puzzle puzzle) {
    this.puzzle = puzzle;
    layout = puzzle.layout();
    shape = layout.shape();
    sketch = new Sketch(shape);
  }

  static String write(Document.Item item) {
    Puzzle puzzle = item.position().puzzle();
    SclWriter writer =
        new SclWriter(puzzle.withAlphabet(Alphabet.numbers(puzzle.layout().shape())));
    for (Field field : item.fields()) {
      if (List.of("title", "author", Notes.PROSE).contains(field.name())) {
        writer.metadata.put(field.name(), field.value());
      }
    }
    String solution = item.solution();
    if (solution != null
        && puzzle.layout().shape().isUsual()
        && Characters.isNumber(solution)
        && solution.length() == puzzle.layout().cellCount()) {
      writer.metadata.put("solution", solution);
    }
    return writer.write();
  }

  /** Covers all that a player sees of the puzzle. Maps, lists and strings define their hashes. */
  static String checksum(JsonValue json) {
    Map<String, @Nullable Object> seen = new HashMap<>();
    json.keys().forEach(key -> seen.put(key, json.get(key).value()));
    seen.remove("id");
    seen.put(
        "metadata",
        json.get("metadata").isNull() ? null : json.get("metadata").get("rules").value());
    return Integer.toHexString(seen.hashCode());
  }

  private String write() {
    if (metadata.containsKey(Notes.PROSE)) {
      sketch.say(String.valueOf(metadata.get(Notes.PROSE)));
    }
    writeHouses();
    writeCells();
    RuleSketcher rules = new RuleSketcher(sketch);
    puzzle.rules().stream().distinct().forEach(rules::add);
    // Left unset, SudokuPad would guess these from the prose.
    metadata.put("antiknight", !Conditions.rulesOf(puzzle, "anti-knight").isEmpty());
    metadata.put("antiking", !Conditions.rulesOf(puzzle, "anti-king").isEmpty());
    metadata.put("rules", sketch.prose());
    metadata.put(SPELLING, RulesFormatWriter.write(puzzle));
    Map<String, Object> json = new LinkedHashMap<>(sketch.lists());
    json.put("metadata", metadata);
    DataSyntax syntax = DataSyntax.load(Format.SUDOKUPAD);
    String checksum = checksum(new JsonValue(syntax.parseTree(syntax.jsonTree(json))));
    metadata.put(CHECKSUM, checksum);
    json.put("id", "nonet-" + checksum); // under which SudokuPad saves a player's progress
    return syntax.jsonTree(json);
  }

  private void writeHouses() {

    List<House> regions = Boxes.of(layout);
    regions.forEach(region -> sketch.add("regions", sketch.places(region.cells())));
    boolean isPlain = layout.isRegular() && !regions.isEmpty();
    sketch.say(
        isPlain
            ? "Normal Sudoku rules apply."
            : "Fill the grid with the values %s to %s. None repeats in a %s%s."
                .formatted(
                    shape.lowestValue(),
                    shape.highestValue(),
                    regions.isEmpty() ? "row or column" : "row, column or outlined region",
                    shape.grids().size() > 1 ? " of any one grid" : ""));
    // SudokuPad would take the bounds of the regions and cages for those of the rows and columns.
    metadata.put("norowcol", !isPlain);
    for (House house : layout.houses()) {
      boolean isLine = house.kind() == House.Kind.ROW || house.kind() == House.Kind.COLUMN;
      if (isLine ? !isPlain : house.kind() != House.Kind.BOX && house.kind() != House.Kind.REGION) {
        sketch.add(
            "cages", Map.of("cells", sketch.places(house.cells()), "unique", true, "hidden", true));
      }
    }
    for (House diagonal : layout.houses(House.Kind.DIAGONAL)) {
      sketch.line("lines", diagonal.cells(), "#34BBE6", 2);
      sketch.say("Values do not repeat on a thin blue diagonal.");
    }
    writeExtraHouses();
  }

  /** Extra houses are shaded, unless they touch and so could not be told apart. */
  private void writeExtraHouses() {
    ExtraHouses extra = ExtraHouses.withoutWindows(layout);
    List<House> houses = extra.others();
    if (extra.disjointGroups()) {
      sketch.say("Values do not repeat at the same position in different boxes.");
    }
    int[] all = houses.stream().flatMapToInt(house -> Arrays.stream(house.cells())).toArray();
    boolean areApart =
        houses.stream().allMatch(house -> sketch.areaCount(house.cells()) == 1)
            && sketch.areaCount(all) == houses.size();
    for (House house : houses) {
      if (areApart) {
        Arrays.stream(house.cells())
            .forEach(cell -> sketch.shape("underlays", sketch.centre(cell), 1, false, "#CFCFCF"));
      }
      sketch.say(
          areApart
              ? "Values do not repeat in a grey region."
              : "Values do not repeat in " + CellNames.write(shape, house.cells()) + ".");
    }
  }

  private void writeCells() {
    for (int row = 0; row < shape.rowCount(); row++) {
      List<Object> cells = new ArrayList<>();
      for (int column = 0; column < shape.columnCount(); column++) {
        int cell = shape.cellAt(row, column);
        cells.add(cell == Shape.NO_CELL ? Map.of() : square(cell));
        if (cell == Shape.NO_CELL) {
          sketch.shape("underlays", List.of(row + 0.5, column + 0.5), 1, false, "#000000");
          sketch.say("Dark squares are no part of any grid.");
        }
      }
      sketch.add("cells", cells);
    }
    for (Shape.Area layer : shape.layers()) {
      sketch.say(
          "The extra cells '%s', in rows of %s, take the same values. Note all %s of them beside the grid."
              .formatted(layer.name(), layer.columnCount(), layer.cells().length));
    }
    for (int cell = shape.gridCellCount(); cell < shape.cellCount(); cell++) {
      if (allowed(cell).size() < shape.valueCount()) {
        sketch.say(shape.cellName(cell) + " is one of " + allowed(cell) + ".");
      }
    }
  }

  private Map<String, Object> square(int cell) {
    List<Integer> allowed = allowed(cell);
    if (puzzle.givens().value(cell) != 0) {
      return Map.of("value", puzzle.givens().value(cell) - 1 + shape.lowestValue());
    }
    if (allowed.size() == shape.valueCount()) {
      return Map.of();
    }
    sketch.say("A cell with small digits holds one of them.");
    return Map.of("centremarks", allowed);
  }

  private List<Integer> allowed(int cell) {
    int given = puzzle.givens().value(cell);
    return IntStream.rangeClosed(1, shape.valueCount())
        .filter(rank -> given == 0 || rank == given)
        .filter(rank -> puzzle.candidates().map(it -> it.contains(cell, rank)).orElse(true))
        .mapToObj(rank -> rank - 1 + shape.lowestValue())
        .toList();
  }
}
