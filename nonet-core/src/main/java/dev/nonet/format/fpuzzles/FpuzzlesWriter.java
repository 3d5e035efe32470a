package dev.nonet.format.fpuzzles;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.codec.RoundTrip;
import dev.nonet.format.link.LzString;
import dev.nonet.format.mapping.CluePlaces;
import dev.nonet.format.mapping.Notation;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.ExtraHouses;
import dev.nonet.puzzle.dimensions.Tilings;
import dev.nonet.puzzle.rules.RuleTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a link to f-puzzles, with the rules as {@link FpuzzlesRules} names them. */
final class FpuzzlesWriter {
  private final Puzzle puzzle;
  private final int size;
  private final Map<String, Object> json = new LinkedHashMap<>();
  private final Map<String, List<Object>> lists = new LinkedHashMap<>();
  private final CluePlaces places = new CluePlaces();

  private FpuzzlesWriter(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.size = puzzle.layout().size();
  }

  static String write(Position position, List<Field> fields) {
    Shape shape = position.puzzle().layout().shape();
    if (!shape.isUsual()) {
      throw RoundTrip.refusal(
          Format.FPUZZLES,
          "a grid of " + shape + ", only squares with values from 1; sudokupad and rules can");
    }
    FpuzzlesWriter writer = new FpuzzlesWriter(position.puzzle());
    writer.json.put("size", writer.size);
    for (Field field : fields) {
      if (FpuzzlesNotes.TEXTS.contains(field.name())) {
        writer.json.put(field.name(), field.value());
      }
    }
    String prose = new RulesInProse(position.puzzle()).text();
    if (!prose.isEmpty()) {
      writer.json.putIfAbsent("ruleset", prose);
    }
    writer.writeGrid(position.entries());
    writer.writeHouses(position.puzzle().layout());
    position.puzzle().rules().stream().distinct().forEach(writer::writeRule);
    writer.json.putAll(writer.lists);
    return "https://www.f-puzzles.com/?load="
        + LzString.pack(DataSyntax.load(Format.FPUZZLES).jsonTree(writer.json));
  }

  private void writeGrid(Grid entries) {
    int[] regions = Tilings.labels(puzzle.layout());
    if (!puzzle.layout().isRegular()) {
      // f-puzzles wants full regions or none, so others become cages.
      Tilings.pieces(regions).forEach(region -> add("killercage", "cells", names(region)));
      Arrays.fill(regions, -1);
    }
    int[] usual = FpuzzlesReader.usualRegions(size);
    List<Object> cells = new ArrayList<>();
    for (int cell = 0; cell < size * size; cell++) {
      Map<String, @Nullable Object> square = new LinkedHashMap<>();
      int given = puzzle.givens().value(cell);
      if (given + entries.value(cell) != 0) {
        square.put("value", given + entries.value(cell));
      }
      if (given != 0) {
        square.put("given", true);
      }
      int[] allowed = puzzle.candidates().isEmpty() ? null : puzzle.candidates().get().values(cell);
      if (allowed != null && allowed.length == 0) {
        throw RoundTrip.refusal(Format.FPUZZLES, "a cell without candidates; rules can");
      }
      if (allowed != null && allowed.length < size && Arrays.binarySearch(allowed, given) < 0) {
        List<Integer> marks = Arrays.stream(allowed).boxed().toList();
        square.put("givenPencilMarks", marks);
        square.put("centerPencilMarks", marks); // the only ones that SudokuPad shows
      }
      if (regions[cell] != usual[cell] && (regions[cell] >= 0 || Layout.of(size).hasBoxes())) {
        square.put("region", regions[cell] < 0 ? null : regions[cell]);
      }
      cells.add(square);
    }
    json.put(
        "grid",
        IntStream.range(0, size)
            .mapToObj(row -> cells.subList(row * size, (row + 1) * size))
            .toList());
  }

  private void writeHouses(Layout layout) {
    layout
        .houses(House.Kind.DIAGONAL)
        .forEach(line -> json.put(line.number() == 1 ? "diagonal-" : "diagonal+", true));
    ExtraHouses extra = ExtraHouses.withoutWindows(layout);
    if (extra.disjointGroups()) {
      json.put("disjointgroups", true);
    }
    extra.others().forEach(house -> add("extraregion", "cells", names(house.cells())));
  }

  private void writeRule(Rule rule) {
    if (!FpuzzlesRules.TABLE.write(rule, puzzle, this::writeRule, unknown -> false)) {
      throw RoundTrip.refusal(Format.FPUZZLES, rule);
    }
  }

  private boolean writeRule(Notation<FpuzzlesSyntax> notation, Rule rule) {
    if (notation.syntax() == FpuzzlesSyntax.DOT || notation.syntax() == FpuzzlesSyntax.TAGGED_DOT) {
      return places.write(
          CluePlaces.among(notation.name(), rule), rule, dot -> writeItem(notation, dot));
    }
    writeItem(notation, rule);
    AddOnStyle style = AddOnStyle.of(notation.name(), rule);
    if (style != null) {
      draw(notation.syntax(), rule, style);
    }
    return true;
  }

  private void writeItem(Notation<FpuzzlesSyntax> notation, Rule rule) {
    String key = notation.name();
    int[] cells = rule.cells();
    int[][] groups = rule.groups();
    switch (notation.syntax()) {
      case SWITCH, SWITCH_WITHOUT_DOTS, SWITCH_BESIDE_DOTS -> json.put(key, true);
      case TAG, TAG_FOR_RATIOS -> list(key).add(notation.tag());
      case LINES ->
          putValue(add(key, "lines", List.of(names(RuleTypes.of(rule).countedCells(rule)))), rule);
      case LINES_WITH_HALF_GAP -> add(key, "lines", List.of(names(cells)));
      case CELLS, CAGE, DOT -> putValue(add(key, "cells", names(cells)), rule);
      case TAGGED_DOT -> add(key, "cells", names(cells)).put("value", notation.tag());
      case EACH_CELL -> names(cells).forEach(name -> putValue(add(key, "cell", name), rule));
      case CORNER ->
          add(key, "cells", names(cells))
              .put("values", Arrays.stream(rule.numbers()).boxed().toList());
      case CLONE -> {
        for (int copy = 1; copy < groups.length; copy++) {
          add(key, "cells", names(groups[0])).put("cloneCells", names(groups[copy]));
        }
      }
      case ARROW -> writeArrow(key, cells, 1);
      case PILL_ARROW -> writeArrow(key, cells, groups[0].length);
      case OUTSIDE -> putValue(add(key, "cell", beside(cells)), rule);
      case DIAGONAL -> writeDiagonal(key, rule);
    }
  }

  private void draw(FpuzzlesSyntax syntax, Rule rule, AddOnStyle style) {
    switch (syntax) {
      case LINES, LINES_WITH_HALF_GAP -> drawLine(rule, style);
      case OUTSIDE -> {
        List<String> place = List.of(beside(rule.cells()));
        drawText(place, style.paint(), 1.2, style);
        drawText(place, Integer.toString(rule.numbers()[0]), 0.7, style);
      }
      default ->
          drawing("cage", "cells", names(rule.cells()), style).put("outlineC", style.paint());
    }
  }

  private void drawLine(Rule rule, AddOnStyle style) {
    List<String> names = names(rule.cells());
    Map<String, Object> line = drawing("line", "lines", List.of(names), style);
    line.put("outlineC", style.paint());
    line.put("width", 0.25);
    List<String> ends = List.of(names.get(0), names.get(names.size() - 1));
    switch (rule.id()) {
      case "slow-thermo" -> drawEnd("circle", names.get(0), style);
      case "double-arrow" -> ends.forEach(end -> drawEnd("circle", end, style));
      case "lockout" -> ends.forEach(end -> drawEnd("rectangle", end, style).put("angle", 45));
      default -> {}
    }
    if (style.equals(AddOnStyle.NUMBERED)) {
      drawText(names.stream().limit(2).toList(), Integer.toString(rule.numbers()[0]), 0.5, style);
    }
  }

  private Map<String, Object> drawEnd(String form, String cell, AddOnStyle style) {
    Map<String, Object> end = drawing(form, "cells", List.of(cell), style);
    List.of("baseC", "outlineC").forEach(key -> end.put(key, style.paint()));
    List.of("width", "height").forEach(key -> end.put(key, form.equals("circle") ? 0.8 : 0.55));
    return end;
  }

  private void drawText(List<String> cells, String value, double scale, AddOnStyle style) {
    Map<String, Object> text = drawing("text", "cells", cells, style);
    text.put("value", value);
    text.put("fontC", "#000000");
    text.put("size", scale);
  }

  private Map<String, Object> drawing(String list, String key, Object cells, AddOnStyle style) {
    Map<String, Object> item = add(list, key, cells);
    item.put("fromConstraint", style.name());
    return item;
  }

  /** The line starts in the last cell of the circle or pill. */
  private void writeArrow(String key, int[] cells, int bulbLength) {
    List<String> names = names(cells);
    add(key, "lines", List.of(names.subList(bulbLength - 1, cells.length)))
        .put("cells", names.subList(0, bulbLength));
  }

  private void writeDiagonal(String key, Rule rule) {
    FpuzzlesRules.Direction way = FpuzzlesRules.direction(rule);
    Map<String, Object> item = add(key, "cell", before(rule.cells()[0], way.down(), way.right()));
    item.put("cells", names(rule.cells()));
    item.put("direction", (way.down() > 0 ? "D" : "U") + (way.right() > 0 ? "R" : "L"));
    putValue(item, rule);
  }

  /** A number that goes without saying is left out, as f-puzzles does. */
  private void putValue(Map<String, Object> item, Rule rule) {
    if (!RuleTypes.of(rule).hasUsualNumbers(rule)) {
      item.put("value", Integer.toString(rule.numbers()[0]));
    }
  }

  private List<Object> list(String key) {
    return lists.computeIfAbsent(key, name -> new ArrayList<>());
  }

  /** Adds an item with one member to a list, and returns it for more. */
  private Map<String, Object> add(String list, String key, Object value) {
    Map<String, Object> item = new LinkedHashMap<>(Map.of(key, value));
    list(list).add(item);
    return item;
  }

  private List<String> names(int... cells) {
    return Arrays.stream(cells).mapToObj(cell -> before(cell, 0, 0)).toList();
  }

  /** Returns the name of the place outside the grid at which a row or column starts. */
  private String beside(int[] line) {
    return before(line[0], line[1] / size - line[0] / size, line[1] % size - line[0] % size);
  }

  /** Returns the name of the place from which this step leads to the cell. */
  private String before(int cell, int down, int right) {
    return "R" + (cell / size + 1 - down) + "C" + (cell % size + 1 - right);
  }
}
