package dev.nonet.format.sudokupad;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.link.Notes;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the JSON of an {@code scl}. Only its givens, regions, cages and switches have a fixed
 * meaning, so a puzzle with anything else is refused, unless Nonet wrote it.
 */
final class SclReader {
  private static final List<String> DRAWINGS = List.of("lines", "arrows", "overlays", "underlays");
  private static final List<String> TEXTS = List.of("title", "author", "rules", "solution");
  private static final Set<String> OTHER_KEYS =
      Set.of(
          "id",
          "cellSize",
          "cells",
          "regions",
          "cages",
          "metadata",
          "metaData",
          "settings",
          "videos",
          "duration",
          "foglight",
          "fogofwar",
          "triggereffect");
  private static final Set<String> SWITCHES = Set.of("antiknight", "antiking", "norowcol");
  private static final Pattern TAG = Pattern.compile("(\\w+):\\s*(.*)", Pattern.DOTALL);
  private static final int LONGEST_QUOTE = 600;

  private final EntryBuilder record;
  private final JsonValue json;
  private final Map<String, JsonValue> metadata = new LinkedHashMap<>();
  private final List<String> prose = new ArrayList<>();
  private final List<JsonValue> cages = new ArrayList<>();

  SclReader(EntryBuilder record, JsonValue json) {
    this.record = record;
    this.json = json;
  }

  void read(Registry registry, ReadOptions options) {
    readMetadata();
    Notes notes = new Notes(record);
    notes.keep("title", get("title"));
    notes.keep("author", get("author"));
    boolean isOwn =
        !get(SclWriter.SPELLING).isEmpty()
            && SclWriter.checksum(json).equals(get(SclWriter.CHECKSUM).value());
    if (isOwn) {
      record.succeed(registry.only(get(SclWriter.SPELLING).text(), options).require());
      notes.keep(Notes.PROSE, get(Notes.PROSE));
    } else {
      record.succeed(Position.of(readPuzzle(options)));
    }
    notes.warn(false);
    Puzzle puzzle = record.require().puzzle();
    if (!get("solution").isEmpty() && puzzle.layout().shape().isUsual()) {
      StatedSolutions.state(record, get("solution").text());
    }
    Grid solution = record.solution();
    if (!isOwn && solution != null && !Checker.isSolution(puzzle, solution)) {
      throw refusal("a solution that breaks the rules as Nonet reads them");
    }
  }

  private JsonValue get(String key) {
    return metadata.getOrDefault(key, new JsonValue(null));
  }

  /** Older links have these in cages without cells, as {@code title: text}. */
  private void readMetadata() {
    TEXTS.forEach(key -> put(key, json.get(key)));
    for (JsonValue cage : json.get("cages").items()) {
      Matcher tag = TAG.matcher(cage.get("value").isEmpty() ? "" : cage.get("value").text());
      if (!cage.get("cells").isEmpty()) {
        cages.add(cage);
      } else if (tag.matches()) {
        put(tag.group(1), new JsonValue(tag.group(2).equals("true") ? true : tag.group(2)));
      }
    }
    for (JsonValue more : List.of(json.get("metaData"), json.get("metadata"))) {
      if (!more.isNull()) {
        more.keys().forEach(key -> put(key, more.get(key)));
      }
    }
  }

  private void put(String key, JsonValue value) {
    if (key.equals("rules") && !value.isEmpty()) {
      (value.value() instanceof List<?> ? value.items() : List.of(value))
          .forEach(it -> prose.add(it.text()));
    } else if (!value.isNull()) {
      metadata.put(key, value);
    }
  }

  private Puzzle readPuzzle(ReadOptions options) {
    List<JsonValue> rows = json.get("cells").items();
    Shape shape = Shape.of(rows.size(), rows.isEmpty() ? 0 : rows.get(0).items().size());
    Set<String> switches = PlainProse.switches(String.join("\n", prose), shape.valueCount());
    if (DRAWINGS.stream().anyMatch(key -> !json.get(key).isEmpty()) || !get("bgimage").isEmpty()) {
      throw refusal("drawings, which may hold a rule");
    }
    if (switches == null) {
      throw refusal("prose that may hold a rule");
    }
    json.requireKeys(key -> OTHER_KEYS.contains(key) || TEXTS.contains(key));
    PuzzleBuilder builder = PuzzleBuilder.of(shape, options);
    readSwitches(switches);
    readCells(builder, rows);
    readRegions(builder);
    cages.forEach(cage -> readCage(builder, cage));
    switches.forEach(builder::add);
    return builder.build();
  }

  private void readSwitches(Set<String> switches) {
    metadata.forEach(
        (key, value) -> {
          if (Boolean.TRUE.equals(value.value()) && !SWITCHES.contains(key)) {
            throw refusal("the switch '" + Characters.excerpt(key) + "', which is not supported");
          }
        });
    if (!get("norowcol").isEmpty()) {
      throw refusal("rows and columns that may repeat, which is not supported");
    }
    for (String piece : List.of("knight", "king")) {
      if (Boolean.TRUE.equals(get("anti" + piece).value())) {
        switches.add("anti-" + piece);
      }
    }
  }

  private void readCells(PuzzleBuilder builder, List<JsonValue> rows) {
    int cell = 0;
    for (JsonValue row : rows) {
      require(
          row.items().size() == builder.shape().columnCount(),
          "the rows of 'cells' differ in length");
      for (JsonValue square : row.items()) {
        if (square.keys().stream()
            .anyMatch(key -> !key.equals("value") && !square.get(key).isEmpty())) {
          throw refusal("marks in " + builder.shape().cellName(cell) + ", which may hold a rule");
        }
        if (!square.get("value").isEmpty()) {
          builder.give(cell, square.get("value").number());
        }
        cell++;
      }
    }
  }

  /** SudokuPad takes cells outside the regions for a margin, and one region for a mere frame. */
  private void readRegions(PuzzleBuilder builder) {
    Shape shape = builder.shape();
    List<int[]> regions =
        json.get("regions").items().stream()
            .map(region -> cells(shape, region))
            .filter(cells -> cells.length > 0 && cells.length < shape.cellCount())
            .toList();
    builder.replaceBoxes(regions);
    if (!regions.isEmpty()
        && regions.stream().mapToInt(it -> it.length).sum() < shape.cellCount()) {
      throw refusal("cells outside its regions, which may be no part of the grid");
    }
  }

  private void readCage(PuzzleBuilder builder, JsonValue cage) {
    int[] cells = cells(builder.shape(), cage.get("cells"));
    JsonValue label = cage.get("value").isEmpty() ? cage.get("sum") : cage.get("value");
    String sum = label.isEmpty() ? "" : label.text();
    boolean mayRepeat = Boolean.FALSE.equals(cage.get("unique").value());
    if (cells.length == 0 || sum.matches("(?i)fow|foglight")) {
      return;
    }
    if (sum.isEmpty() ? mayRepeat : !Characters.isNumber(sum)) {
      throw refusal("a cage at " + builder.shape().cellName(cells[0]) + " that is no killer cage");
    }
    if (sum.isEmpty()) {
      builder.add("cage", cells);
    } else {
      builder.add(mayRepeat ? "sum" : "cage", label.number(), cells);
    }
  }

  /**
   * A cell is its row and column, from 0. The short form leaves an empty object in an empty list.
   */
  private static int[] cells(Shape shape, JsonValue list) {
    IntStream.Builder cells = IntStream.builder();
    for (JsonValue item : list.items()) {
      if (!Map.of().equals(item.value())) {
        int[] place = item.numbers();
        if (place.length != 2 || shape.cellAt(place[0], place[1]) == Shape.NO_CELL) {
          throw new PuzzleFormatException(
              Characters.excerpt(Arrays.toString(place)) + " is no cell of the " + shape + " grid");
        }
        cells.add(shape.cellAt(place[0], place[1]));
      }
    }
    return cells.build().toArray();
  }

  private PuzzleFormatException refusal(String what) {
    String quote = String.join(" ", prose).replaceAll("[\\s\\p{C}]+", " ").strip();
    quote = quote.length() > LONGEST_QUOTE ? quote.substring(0, LONGEST_QUOTE) + "..." : quote;
    return new PuzzleFormatException(
        "this SudokuPad link has "
            + what
            + "; ask for its SudokuMaker or f-puzzles link, or type its rules"
            + (quote.isEmpty() ? "" : ": \"" + quote + "\""));
  }
}
