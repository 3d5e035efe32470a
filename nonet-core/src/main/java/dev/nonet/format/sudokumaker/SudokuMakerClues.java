package dev.nonet.format.sudokumaker;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.mapping.Rewrites;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds the rules for which a constraint of SudokuMaker stands, as its own solver means them. */
final class SudokuMakerClues {
  private final PuzzleBuilder builder;
  private final Shape shape;
  private final List<Element> elements;
  private final List<int[]> regions;
  private final boolean isZeroBlank;
  private final SudokuMakerEdges edges;
  private final SudokuMakerLines lines;

  SudokuMakerClues(
      PuzzleBuilder builder, List<Element> elements, List<int[]> regions, boolean isZeroBlank) {
    this.builder = builder;
    this.elements = elements;
    this.regions = regions;
    this.isZeroBlank = isZeroBlank;
    shape = builder.shape();
    edges = new SudokuMakerEdges(builder, elements);
    lines = new SudokuMakerLines(builder, regions);
  }

  void read(Element element) {
    ElementType type = element.type();
    int[] cells = Arrays.stream(element.cells(element.get("cells"))).distinct().toArray();
    if (type.takes("cells") && cells.length == 0) {
      return;
    }
    switch (type) {
      case GIVENS, REGIONS, ROWS_AND_COLUMNS -> {}
      case FALLING_DIAGONAL, RISING_DIAGONAL ->
          builder.addDiagonal(type == ElementType.RISING_DIAGONAL);
      case ANTI_KING, ANTI_KNIGHT -> builder.add(type.id());
      case DISJOINT_GROUPS -> addDisjointGroups();
      case EVEN, ODD, COUNTING_CIRCLES, ROW_INDEXER, COLUMN_INDEXER ->
          builder.add(type.id(), cells);
      case ALL_DIFFERENT -> builder.addDistinct(cells);
      case MAXIMUM, MINIMUM -> addExtremes(type, cells);
      case ANTI_CONSECUTIVE, WHITE_DOT, BLACK_DOT, XV -> edges.read(element);
      case CAGE, LOOK_AND_SAY ->
          element.get("cages").items().forEach(cage -> addCage(element, cage));
      case CLONE -> element.lists("groups", 2).forEach(this::addClones);
      case QUAD -> element.get("clues").items().forEach(this::addQuadruple);
      case LITTLE_KILLER, SANDWICH, X_SUM, SKYSCRAPER, NUMBERED_ROOM ->
          element.get("clues").items().forEach(clue -> addOutside(type, clue));
      default -> lines.read(element);
    }
  }

  /** A group has the cells at one place of each region, in reading order. */
  private void addDisjointGroups() {
    require(
        regions.stream().map(it -> it.length).distinct().count() == 1,
        "it needs regions of one size");
    if (!builder.hasRegions()) {
      builder.addDisjointGroups();
      return;
    }
    IntStream.range(0, regions.get(0).length)
        .forEach(
            place -> builder.addDistinct(regions.stream().mapToInt(it -> it[place]).toArray()));
  }

  /**
   * In SudokuMaker, two adjacent maximums exempt each other only within one constraint, and in
   * Nonet always. So if there are several constraints, they become greater-than signs.
   */
  private void addExtremes(ElementType type, int[] cells) {
    if (elements.stream().filter(other -> other.type() == type).limit(2).count() == 1) {
      builder.add(type.id(), cells);
      return;
    }
    Rule rule = Rule.of(shape, type.id(), new int[0], cells);
    builder.rules().addAll(Rewrites.signs(rule, Puzzle.of(Grid.empty(shape)).withRule(rule)));
  }

  private void addCage(Element element, JsonValue cage) {
    JsonValue value = cage.get("value");
    int[] cells = element.cells(cage.get("cells"));
    if (element.type() == ElementType.CAGE) {
      add(
          "cage",
          value.isEmpty() || value.number() == 0 ? new int[0] : new int[] {value.number()},
          cells);
    } else if (!value.isEmpty()) {
      int[] digits = Stream.of(value.text().split("")).mapToInt(CountText::parse).toArray();
      add("look-and-say", digits, cells);
    }
  }

  private void add(String id, int[] numbers, int[] cells) {
    builder.add(Rule.of(shape, id, numbers, cells));
  }

  private void addClones(int[] same) {
    builder.add(
        "clone", Arrays.stream(same).mapToObj(cell -> new int[] {cell}).toArray(int[][]::new));
  }

  /** Corners are numbered in reading order, with those on the border. */
  private void addQuadruple(JsonValue clue) {
    int row = clue.get("corner").number() / (shape.columnCount() + 1);
    int column = clue.get("corner").number() % (shape.columnCount() + 1);
    int[] cells =
        IntStream.range(0, 4)
            .map(i -> shape.cellAt(row - 1 + i / 2, column - 1 + i % 2))
            .filter(cell -> cell != Shape.NO_CELL)
            .toArray();
    if (!clue.get("digits").isEmpty()) {
      add("quad", clue.get("digits").numbers(), cells);
    }
  }

  /** Places are numbered in reading order, in a grid with one more cell on each side. */
  private void addOutside(ElementType type, JsonValue clue) {
    JsonValue value = clue.get("value");
    if (value.isNull() || (isZeroBlank && type != ElementType.SANDWICH && value.number() == 0)) {
      return;
    }
    int row = clue.get("outerCell").number() / (shape.columnCount() + 2) - 1;
    int column = clue.get("outerCell").number() % (shape.columnCount() + 2) - 1;
    int down = Runs.inwards(row, shape.rowCount());
    int right = Runs.inwards(column, shape.columnCount());
    if (type == ElementType.LITTLE_KILLER
        || (type == ElementType.X_SUM && clue.keys().contains("diagonal"))) {
      int slope = "1".equals(clue.get("diagonal").value()) ? -1 : 1;
      down = down == 0 ? slope * right : down;
      right = right == 0 ? slope * down : right;
    }
    int[] cells =
        down == 0 && right == 0
            ? new int[0]
            : Runs.ray(shape, row + down, column + right, down, right);
    require(
        type != ElementType.SANDWICH || cells.length == 0 || cells.length >= shape.valueCount(),
        "a sandwich in a line that lacks some values is not supported");
    builder.add(type.id(), value.number(), cells);
  }
}
