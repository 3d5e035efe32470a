package dev.nonet.format.write;

import dev.nonet.format.Format;
import dev.nonet.format.read.IssReader;
import dev.nonet.format.read.Tilings;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.rules.Compilation;
import dev.nonet.puzzle.rules.type.CellGeometry;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes a string of Interactive Sudoku Solver. A rule that it lacks is spelt by others, or
 * refused.
 */
final class IssWriter {
  private final Puzzle puzzle;
  private final int size;
  private final StringBuilder text = new StringBuilder();

  private IssWriter(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.size = puzzle.layout().size();
  }

  static String write(Puzzle puzzle) {
    IssWriter writer = new IssWriter(puzzle);
    if (writer.size > IssReader.COORDINATES.length()) {
      throw RoundTrip.refusal(Format.ISS, "a grid larger than a 16x16; rules and fpuzzles can");
    }
    writer.item("Shape~" + writer.size + "x" + writer.size);
    writer.writeHouses(puzzle.layout());
    writer.writeGivens();
    puzzle.rules().forEach(writer::writeRule);
    return writer.text.toString();
  }

  private void writeHouses(Layout layout) {
    Layout usual = Layout.of(size);
    boolean usualBoxes = layout.boxHeight() == usual.boxHeight();
    if (!usualBoxes) {
      item("NoBoxes");
    }
    if ((layout.hasBoxes() && !usualBoxes) || !layout.houses(House.Kind.REGION).isEmpty()) {
      item("Jigsaw~");
      Arrays.stream(Tilings.labels(layout))
          .forEach(label -> text.append(Character.forDigit(label, 16)));
    }
    layout
        .houses(House.Kind.DIAGONAL)
        .forEach(line -> item(line.number() == 1 ? "Diagonal~-1" : "Diagonal~1"));
    ExtraHouses extra = ExtraHouses.of(layout, usualBoxes ? usual : Layout.ofBoxes(1, size));
    if (extra.windows()) {
      item("Windoku");
    }
    if (extra.disjointGroups()) {
      item("DisjointSets");
    }
    extra.others().forEach(house -> item("AllDifferent", house.cells()));
  }

  private void writeGivens() {
    Candidates candidates = puzzle.candidates().orElse(null);
    StringBuilder givens = new StringBuilder();
    for (int cell = 0; cell < size * size; cell++) {
      int given = puzzle.givens().value(cell);
      if (given != 0) {
        givens.append(allowed(cell, IntStream.of(given)));
      }
      if (candidates != null
          && (given == 0
              ? candidates.values(cell).length < size
              : !candidates.contains(cell, given))) {
        if (candidates.values(cell).length == 0) {
          throw RoundTrip.refusal(Format.ISS, "a cell without candidates; rules can");
        }
        givens.append(allowed(cell, Arrays.stream(candidates.values(cell))));
      }
    }
    if (!givens.isEmpty()) {
      item(givens.toString());
    }
  }

  private String allowed(int cell, IntStream values) {
    return "~" + name(cell) + values.mapToObj(value -> "_" + value).collect(Collectors.joining());
  }

  private void writeRule(Rule rule) {
    int[] cells = rule.cells();
    int[][] groups = rule.groups();
    int number = rule.numbers().length == 0 ? 0 : rule.numbers()[0];
    switch (rule.id()) {
      case "cage" -> item("Cage~" + number, cells);
      case "all-different" -> item("AllDifferent", cells);
      case "sum" -> item("Sum~" + number, cells);
      case "whisper" -> item("Whisper~" + number, cells);
      case "modular" -> item("Modular~" + number, cells);
      case "column-indexer" -> item("Indexing~C", cells);
      case "row-indexer" -> item("Indexing~R", cells);
      case "same-values" -> item("SameValues~" + groups.length, cells);
      case "entropic" -> itemIf(size == 9, rule, "Entropic");
      case "pill-arrow" ->
          itemIf(RuleShapes.ascends(groups[0]), rule, "PillArrow~" + groups[0].length);
      case "white-dot" -> itemIf(number == 1 && RuleShapes.isDomino(rule), rule, "WhiteDot");
      case "black-dot" -> itemIf(number == 2 && RuleShapes.isDomino(rule), rule, "BlackDot");
      case "x" -> item(RuleShapes.isDomino(rule) ? "X" : "Sum~10", cells);
      case "v" -> item(RuleShapes.isDomino(rule) ? "V" : "Sum~5", cells);
      case "greater" -> writeGreater(cells[0], cells[1]);
      case "equal-sums" ->
          item(
              Arrays.stream(groups)
                  .map(this::names)
                  .collect(Collectors.joining("~-", "EqualSum", "")));
      case "clone" -> writeClone(groups);
      case "odd", "even" -> writeParity(rule);
      case "minimum", "maximum" -> writeExtreme(rule);
      case "quad" -> writeQuad(rule);
      case "little-killer" -> writeLittleKiller(number, cells);
      case "sandwich" -> item("Sandwich~" + number + "~" + line(cells));
      case "x-sum" -> item("XSum" + fromAnEnd(number, cells));
      case "skyscraper" -> item("Skyscraper" + fromAnEnd(number, cells));
      case "negative-white", "negative-black" -> writeNegativeDots(rule);
      default ->
          item(RuleShapes.keyOf(rule, Format.ISS, IssReader.LINES, IssReader.GLOBALS), cells);
    }
  }

  private void writeGreater(int greater, int less) {
    if (CellGeometry.areAdjacent(size, greater, less)) {
      item("GreaterThan", greater, less);
    } else {
      item("Thermo", less, greater);
    }
  }

  private void writeClone(int[][] groups) {
    for (int i = 0; i < groups[0].length; i++) {
      int place = i;
      item(
          "SameValues~" + groups.length,
          Arrays.stream(groups).mapToInt(group -> group[place]).toArray());
    }
  }

  private void writeParity(Rule rule) {
    int remainder = rule.id().equals("odd") ? 1 : 0;
    RuleShapes.require(size > 1, rule, Format.ISS);
    for (int cell : rule.cells()) {
      item(allowed(cell, IntStream.rangeClosed(1, size).filter(value -> value % 2 == remainder)));
    }
  }

  private void writeExtreme(Rule rule) {
    for (Constraint constraint :
        Compilation.of(puzzle.withRules(RuleShapes.all(puzzle, rule.id())))) {
      int[] pair = constraint.cells();
      int greater = rule.id().equals("maximum") ? 0 : 1;
      if (constraint.rule().equals(rule)) {
        writeGreater(pair[greater], pair[1 - greater]);
      }
    }
  }

  private void writeQuad(Rule rule) {
    RuleShapes.require(RuleShapes.isSquare(rule), rule, Format.ISS);
    item("Quad~" + name(Arrays.stream(rule.cells()).min().orElseThrow()));
    Arrays.stream(rule.numbers()).forEach(value -> text.append('~').append(value));
  }

  private void writeLittleKiller(int sum, int[] cells) {
    if (cells.length > 1 && Arrays.equals(cells, IssReader.diagonal(size, cells[0]))) {
      item("LittleKiller~" + sum, cells[0]);
    } else {
      item("Sum~" + sum, cells);
    }
  }

  /** StrictKropki is about both colours. Without dots, the white half is anti-consecutive. */
  private void writeNegativeDots(Rule rule) {
    boolean white = rule.equals(Rule.parse(size, "negative-white"));
    boolean black = rule.equals(Rule.parse(size, "negative-black"));
    boolean both =
        (white || black)
            && puzzle
                .rules()
                .contains(Rule.parse(size, white ? "negative-black" : "negative-white"));
    RuleShapes.require(both || (white && !RuleShapes.hasDots(puzzle)), rule, Format.ISS);
    if (white) {
      item(both ? "StrictKropki" : "AntiConsecutive");
    }
  }

  private String fromAnEnd(int clue, int[] cells) {
    return "~" + line(cells) + (RuleShapes.ascends(cells) ? "~" + clue + "~" : "~~" + clue);
  }

  private String line(int[] cells) {
    boolean row = cells[0] / size == cells[cells.length - 1] / size;
    return row ? name(cells[0]).substring(0, 2) : name(cells[0]).substring(2);
  }

  private void itemIf(boolean possible, Rule rule, String start) {
    RuleShapes.require(possible, rule, Format.ISS);
    item(start, rule.cells());
  }

  private void item(String start, int... cells) {
    text.append('.').append(start).append(names(cells));
  }

  private String names(int[] cells) {
    return Arrays.stream(cells).mapToObj(cell -> "~" + name(cell)).collect(Collectors.joining());
  }

  private String name(int cell) {
    return "R"
        + IssReader.COORDINATES.charAt(cell / size)
        + "C"
        + IssReader.COORDINATES.charAt(cell % size);
  }
}
