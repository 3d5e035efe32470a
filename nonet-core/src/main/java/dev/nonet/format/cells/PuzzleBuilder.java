package dev.nonet.format.cells;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Boxes;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A puzzle while its houses, clues and rules are being gathered, in whatever order they come. */
public final class PuzzleBuilder {
  /** A layout is copied for each house that it gains, so any further ones become rules. */
  private static final int MAX_EXTRA_HOUSES = 512;

  private final Puzzle base;
  private final Shape shape;
  private final int size;
  private final int[] givens;
  private final List<Rule> rules;
  private final List<int[]> extraHouses = new ArrayList<>();
  private Layout boxes;
  private boolean withoutBoxes;
  private @Nullable List<int[]> regions;
  private boolean falling;
  private boolean rising;
  private boolean windows;
  private boolean disjointGroups;
  private final @Nullable Candidates candidates;

  /** For each cell, the mask of the values that have been ruled out. */
  private final long[] barred;

  /** Starts from all that a puzzle already has. */
  public PuzzleBuilder(Puzzle base) {
    Layout layout = base.layout();
    this.base = base;
    shape = layout.shape();
    size = layout.size();
    givens = base.givens().values();
    rules = new ArrayList<>(base.rules());
    candidates = base.candidates().orElse(null);
    barred = new long[layout.cellCount()];
    boxes =
        layout.hasBoxes()
            ? Layout.ofBoxes(shape, layout.boxHeight(), layout.boxWidth())
            : Layout.of(shape);
    withoutBoxes = !layout.hasBoxes();
    regions =
        layout.houses(House.Kind.REGION).isEmpty() ? null : Tilings.pieces(Tilings.labels(layout));
    layout.houses(House.Kind.DIAGONAL).forEach(diagonal -> addDiagonal(diagonal.number() % 2 == 0));
    layout.houses(House.Kind.EXTRA).forEach(house -> extraHouses.add(house.cells()));
  }

  /** Starts from an empty grid, with what the options state. */
  public static PuzzleBuilder ofSize(int size, ReadOptions options) {
    require(size >= 1, "a grid needs a size of at least 1");
    CellParser.requireSupported(size);
    return new PuzzleBuilder(
        CellParser.ofValues(new EntryBuilder(0, Format.RULES), Grid.empty(size), null, options));
  }

  /** Starts from an empty grid of any shape. What the options state suits only a usual one. */
  public static PuzzleBuilder of(Shape shape, ReadOptions options) {
    if (shape.isUsual()) {
      return ofSize(shape.valueCount(), options);
    }
    PuzzleBuilder builder = new PuzzleBuilder(Puzzle.of(Grid.empty(shape)));
    options.boxes().ifPresent(boxes -> builder.setBoxes(boxes.boxHeight(), boxes.boxWidth()));
    if (options.hasDiagonals()) {
      builder.addDiagonals();
    }
    return builder;
  }

  public Shape shape() {
    return shape;
  }

  public int size() {
    return size;
  }

  public List<Rule> rules() {
    return rules;
  }

  public void add(Rule rule) {
    rules.add(rule);
  }

  public void add(String id, int[]... groups) {
    add(Rule.of(shape, id, new int[0], groups));
  }

  public void add(String id, int number, int[]... groups) {
    add(Rule.of(shape, id, new int[] {number}, groups));
  }

  public void setBoxes(Layout other) {
    String sides = other.boxHeight() + "x" + other.boxWidth();
    require(other.shape().equals(shape), "boxes of " + sides + " do not fit a " + shape + " grid");
    boxes = other;
    withoutBoxes = false;
  }

  public void setBoxes(int height, int width) {
    boolean areSmall =
        Math.min(height, width) > 1 && Boxes.tile(shape, height, width) && height * width < size;
    setBoxes(
        shape.isUsual() && !areSmall
            ? Layout.ofBoxes(height, width)
            : Layout.ofBoxes(shape, height, width));
  }

  public void dropBoxes() {
    withoutBoxes = true;
  }

  public boolean hasRegions() {
    return regions != null;
  }

  public boolean hasBoxesOrRegions() {
    return regions != null || (boxes.hasBoxes() && !withoutBoxes);
  }

  /** Replaces the boxes by regions that may be smaller, and may leave cells out, or throws. */
  public void setRegions(List<int[]> pieces) {
    require(regions == null, "the regions are given twice");
    boxes.withRegions(pieces);
    regions = pieces;
  }

  /** Takes the regions that an editor draws: as boxes if they are such, and none if it has none. */
  public void replaceBoxes(List<int[]> pieces) {
    dropBoxes();
    if (pieces.isEmpty()) {
      return;
    }
    int[] labels = Tilings.labels(boxes.withRegions(pieces));
    int width = (int) IntStream.range(0, shape.columnCount()).filter(at -> labels[at] == 0).count();
    int height =
        (int) Arrays.stream(labels).filter(label -> label == 0).count() / Math.max(1, width);
    if (Math.min(height, width) > 1
        && Boxes.tile(shape, height, width)
        && Arrays.equals(labels, Tilings.labels(Layout.ofBoxes(shape, height, width)))) {
      setBoxes(height, width);
    } else {
      setRegions(pieces);
    }
  }

  /** Likewise if they are full houses that cover the grid. Otherwise each stands by itself. */
  public void replaceBoxesByHouses(List<int[]> houses) {
    if (Tilings.areHouses(houses, size)) {
      replaceBoxes(houses);
    } else {
      dropBoxes();
      houses.forEach(this::addDistinct);
    }
  }

  public void addDiagonal(boolean rises) {
    rising |= rises;
    falling |= !rises;
  }

  public void addDiagonals() {
    rising = true;
    falling = true;
  }

  public void addWindows() {
    boxes.withWindows(); // throws now, while the line at fault is known
    windows = true;
  }

  public void addDisjointGroups() {
    boxes.withDisjointGroups(); // likewise
    disjointGroups = true;
  }

  /** Makes the values of some cells differ. As many as a row has are a house. */
  public void addDistinct(int[] cells) {
    addDistinct(cells, cells.length == size);
  }

  private void addDistinct(int[] cells, boolean isHouse) {
    Rule checked = Rule.of(shape, "all-different", new int[0], cells);
    boolean isInGrid = Arrays.stream(cells).allMatch(cell -> cell < shape.gridCellCount());
    if (isHouse && isInGrid && extraHouses.size() < MAX_EXTRA_HOUSES) {
      extraHouses.add(cells);
    } else {
      rules.add(checked);
    }
  }

  /** Like {@link #addDistinct(int[])}, but fewer cells are a house too. */
  public void addHouse(int[] cells) {
    addDistinct(cells, true);
  }

  /** Takes a true value. A cell that is given two values can hold neither. */
  public void give(int cell, int value) {
    int rank = rankOf(value);
    if (givens[cell] == 0) {
      givens[cell] = rank;
    } else if (givens[cell] != rank) {
      allow(cell, value);
    }
  }

  /** Restricts a cell to some true values. */
  public void allow(int cell, int... values) {
    long mask = 0;
    for (int value : values) {
      mask |= Masks.of(rankOf(value));
    }
    barred[cell] |= ~mask & Masks.all(size);
  }

  /** Returns the rank of a true value, or throws if the grid has no such value. */
  public int rankOf(int value) {
    if (value < shape.lowestValue() || value > shape.highestValue()) {
      String grid = shape.isUsual() ? shape + " grid" : "grid of " + shape;
      throw new PuzzleFormatException(value + " is no value of a " + grid);
    }
    return value - shape.lowestValue() + 1;
  }

  /** Returns the puzzle, or throws if a rule needs boxes that it lacks. */
  public Puzzle build() {
    Puzzle puzzle =
        Puzzle.of(layout(), Grid.of(shape, givens)).withAlphabet(base.alphabet()).withRules(rules);
    if (candidates == null && Arrays.equals(barred, new long[barred.length])) {
      return puzzle;
    }
    return puzzle.withCandidates(
        Candidates.of(
            shape,
            (cell, value) ->
                (barred[cell] & Masks.of(value)) == 0
                    && (candidates == null || candidates.contains(cell, value))));
  }

  /** Puts the puzzle in place of the one that a record has, or throws as {@link #build} does. */
  public void finish(EntryBuilder record) {
    record.succeed(PlayerState.movedTo(build(), record.require()));
    record.settleBoxes();
  }

  /** Windows and disjoint groups follow the shape of the boxes, even where those are dropped. */
  private Layout layout() {
    Layout patterned = windows ? boxes.withWindows() : boxes;
    patterned = disjointGroups ? patterned.withDisjointGroups() : patterned;
    Layout layout = withoutBoxes ? Layout.ofBoxes(shape, 1, 1) : boxes;
    layout = regions == null ? layout : layout.withRegions(regions);
    layout = falling ? layout.withFallingDiagonal() : layout;
    layout = rising ? layout.withRisingDiagonal() : layout;
    for (House house : patterned.houses(House.Kind.EXTRA)) {
      layout = layout.withExtraHouse(house.cells());
    }
    for (int[] cells : extraHouses) {
      layout = layout.withExtraHouse(cells);
    }
    return layout;
  }
}
