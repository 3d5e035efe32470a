package dev.nonet.format.write;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.read.FpuzzlesClues;
import dev.nonet.format.read.FpuzzlesReader;
import dev.nonet.format.read.LzString;
import dev.nonet.format.read.Tilings;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a link to f-puzzles. A rule that it lacks is spelt by others, or refused. */
final class FpuzzlesWriter {
  private final Puzzle puzzle;
  private final int size;
  private final Map<String, Object> json = new LinkedHashMap<>();
  private final Map<String, List<Object>> lists = new LinkedHashMap<>();

  private FpuzzlesWriter(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.size = puzzle.layout().size();
  }

  static String write(Position position, List<Field> fields) {
    FpuzzlesWriter writer = new FpuzzlesWriter(position.puzzle());
    writer.json.put("size", writer.size);
    for (Field field : fields) {
      if (Set.of("title", "author", "ruleset").contains(field.name())) {
        writer.json.put(field.name(), field.value());
      }
    }
    writer.writeGrid(position.entries());
    writer.writeHouses(position.puzzle().layout());
    position.puzzle().rules().forEach(writer::writeRule);
    writer.json.putAll(writer.lists);
    return "https://www.f-puzzles.com/?load="
        + LzString.pack(DataSyntax.load(Format.FPUZZLES).jsonTree(writer.json));
  }

  private void writeGrid(Grid entries) {
    int[] regions = Tilings.labels(puzzle.layout());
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
        square.put("givenPencilMarks", Arrays.stream(allowed).boxed().toList());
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
    ExtraHouses extra = ExtraHouses.of(layout, layout);
    boolean disjoint = extra.disjointGroups() && !extra.windows();
    if (disjoint) {
      json.put("disjointgroups", true);
    }
    for (House house : disjoint ? extra.others() : layout.houses(House.Kind.EXTRA)) {
      add("extraregion", "cells", names(house.cells()));
    }
  }

  private void writeRule(Rule rule) {
    int[] cells = rule.cells();
    int[][] groups = rule.groups();
    switch (rule.id()) {
      case "anti-knight", "anti-king" -> json.put(rule.id().replace("-", ""), true);
      case "anti-consecutive", "negative-white", "negative-black", "negative-xv" ->
          writeNegative(rule);
      case "all-different" -> add("killercage", "cells", names(cells));
      case "x", "v" ->
          add("xv", "cells", names(cells)).put("value", rule.id().toUpperCase(Locale.ROOT));
      case "greater" -> add("thermometer", "lines", List.of(names(cells[1], cells[0])));
      case "arrow" -> writeArrow(new int[] {cells[0]}, Arrays.copyOfRange(cells, 1, cells.length));
      case "pill-arrow" -> {
        require(RuleShapes.ascends(groups[0]), rule);
        writeArrow(groups[0], groups[1]);
      }
      case "quad" ->
          add("quadruple", "cells", names(cells))
              .put("values", Arrays.stream(rule.numbers()).boxed().toList());
      case "clone" ->
          Arrays.stream(groups)
              .skip(1)
              .forEach(
                  copy -> add("clone", "cells", names(groups[0])).put("cloneCells", names(copy)));
      case "little-killer" -> writeLittleKiller(rule);
      case "odd", "even", "minimum", "maximum" ->
          names(cells).forEach(name -> add(rule.id(), "cell", name));
      default -> writeFromTables(rule);
    }
  }

  private void writeFromTables(Rule rule) {
    String key =
        RuleShapes.keyOf(
            rule, Format.FPUZZLES, FpuzzlesClues.LINES, FpuzzlesClues.AREAS, FpuzzlesClues.OUTSIDE);
    int[] cells = rule.cells();
    Map<String, Object> item;
    if (FpuzzlesClues.LINES.containsKey(key)) {
      require(!rule.id().equals("modular") || rule.numbers()[0] == 3, rule);
      item = add(key, "lines", List.of(names(cells)));
    } else if (FpuzzlesClues.AREAS.containsKey(key)) {
      item = add(key, "cells", names(cells));
    } else {
      require(size > 1, rule);
      item =
          add(
              key,
              "cell",
              before(
                  cells[0], cells[1] / size - cells[0] / size, cells[1] % size - cells[0] % size));
    }
    // The spelling of a rule leaves out a number that goes without saying, as f-puzzles does.
    if (Character.isDigit(rule.toString().charAt(rule.id().length() + 1))) {
      item.put("value", Integer.toString(rule.numbers()[0]));
    }
  }

  private void writeArrow(int[] circle, int[] shaft) {
    int[] line =
        IntStream.concat(IntStream.of(circle[circle.length - 1]), Arrays.stream(shaft)).toArray();
    add("arrow", "lines", List.of(names(line))).put("cells", names(circle));
  }

  private void writeLittleKiller(Rule rule) {
    int[] cells = rule.cells();
    int first = cells[0];
    int last = cells[cells.length - 1];
    // A diagonal of one cell lies in a corner, and crosses it.
    int down = first == last ? (first < size ? 1 : -1) : Integer.signum(last / size - first / size);
    int right =
        first == last ? (first % size == 0 ? -1 : 1) : Integer.signum(last % size - first % size);
    require(isOutside(first, -down, -right) && isOutside(last, down, right), rule);
    Map<String, Object> item = add("littlekillersum", "cell", before(first, down, right));
    item.put("cells", names(cells));
    item.put("direction", (down > 0 ? "D" : "U") + (right > 0 ? "R" : "L"));
    item.put("value", Integer.toString(rule.numbers()[0]));
  }

  private boolean isOutside(int cell, int down, int right) {
    int row = cell / size + down;
    int column = cell % size + right;
    return Math.min(row, column) < 0 || Math.max(row, column) >= size;
  }

  /** In f-puzzles a dot always exempts its pair, and the negated ratios are those on the dots. */
  private void writeNegative(Rule rule) {
    if (rule.id().equals("negative-black")) {
      Set<Integer> negated =
          RuleShapes.all(puzzle, rule.id()).stream()
              .map(other -> other.numbers()[0])
              .collect(Collectors.toSet());
      require(negated.equals(FpuzzlesReader.negatedRatios(puzzle.rules())), rule);
    }
    if (rule.id().equals("negative-black") || rule.id().equals("negative-xv")) {
      lists
          .computeIfAbsent("negative", key -> new ArrayList<>())
          .add(rule.id().endsWith("xv") ? "xv" : "ratio");
    } else {
      require(
          rule.id().equals("negative-white") ? rule.numbers()[0] == 1 : !RuleShapes.hasDots(puzzle),
          rule);
      json.put("nonconsecutive", true);
    }
  }

  private static void require(boolean possible, Rule rule) {
    RuleShapes.require(possible, rule, Format.FPUZZLES);
  }

  /** Adds an item with one member to a list, and returns it for more. */
  private Map<String, Object> add(String list, String key, Object value) {
    Map<String, Object> item = new LinkedHashMap<>(Map.of(key, value));
    lists.computeIfAbsent(list, name -> new ArrayList<>()).add(item);
    return item;
  }

  private List<String> names(int... cells) {
    return Arrays.stream(cells).mapToObj(cell -> before(cell, 0, 0)).toList();
  }

  /** Returns the name of the place from which this step leads to the cell. */
  private String before(int cell, int down, int right) {
    return "R" + (cell / size + 1 - down) + "C" + (cell % size + 1 - right);
  }
}
