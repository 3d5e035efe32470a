package dev.nonet.format.iss;

import dev.nonet.format.Format;
import dev.nonet.format.codec.RoundTrip;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Boxes;
import dev.nonet.puzzle.dimensions.ExtraHouses;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes a string of Interactive Sudoku Solver: here its shape, houses and givens, and the rest in
 * {@link IssRuleWriter}.
 */
final class IssWriter {
  private static final int MAX_CELLS = 1000;

  private final Puzzle puzzle;
  private final Layout layout;
  private final Shape shape;
  private final IssCells names;
  private final StringBuilder text = new StringBuilder();

  private IssWriter(Puzzle puzzle) {
    this.puzzle = puzzle;
    layout = puzzle.layout();
    shape = layout.shape();
    names = new IssCells(shape);
  }

  static String write(Puzzle puzzle) {
    IssWriter writer = new IssWriter(puzzle);
    writer.writeShape();
    writer.writeRegions();
    writer.writeOtherHouses();
    writer.writeGivens();
    return writer.text + IssRuleWriter.write(puzzle);
  }

  private void writeShape() {
    if (shape.isUsual() && shape.valueCount() > IssCells.MAX_SIZE) {
      throw RoundTrip.refusal(Format.ISS, "a grid larger than a 16x16; rules and fpuzzles can");
    }
    if (shape.grids().size() > 1
        || shape.valueCount() > IssCells.MAX_SIZE
        || shape.cellCount() > MAX_CELLS) {
      throw RoundTrip.refusal(
          Format.ISS, "several grids, over 16 values or over 1,000 cells; rules and jsonl can");
    }
    text.append(".Shape~").append(names.sides());
    if (shape.lowestValue() == 0 || shape.valueCount() > names.longerSide()) {
      text.append("~" + shape.lowestValue() + "-" + shape.highestValue());
    }
    for (Shape.Area layer : shape.layers()) {
      int count = layer.cells().length;
      int columns = layer.columnCount();
      boolean isRectangle = count % columns == 0 && columns <= IssCells.MAX_SIZE;
      if (!isRectangle && columns != shape.columnCount()) {
        throw RoundTrip.refusal(
            Format.ISS,
            "the extra cells '" + layer + "' in rows of " + columns + "; rules and jsonl can");
      }
      text.append(".Var~").append(IssCells.prefix(layer).substring(1)).append("~~");
      text.append(isRectangle ? layer.rowCount() + "x" + columns : Integer.toString(count));
    }
  }

  /**
   * Returns whether ISS can take the boxes or regions for its own. They must have one size that is
   * at least a row's and a column's, and the cells outside them must not look like another.
   */
  static boolean holdsRegions(Layout layout) {
    int[] sizes = Boxes.of(layout).stream().mapToInt(it -> it.cells().length).toArray();
    int least = new IssCells(layout.shape()).longerSide();
    int outside = layout.shape().gridCellCount() - Arrays.stream(sizes).sum();
    return Arrays.stream(sizes).allMatch(size -> size == sizes[0] && size >= least)
        && (sizes.length == 0 || outside < least || outside > layout.size());
  }

  private void writeRegions() {
    List<House> regions = Boxes.of(layout);
    boolean isHeld = holdsRegions(layout) && !regions.isEmpty();
    int size = isHeld ? regions.get(0).cells().length : names.longerSide();
    if (size != names.longerSide()) {
      text.append(".RegionSize~").append(size);
    }
    boolean hasUsualBoxes = Boxes.areAlike(layout, Boxes.squarest(shape, size));
    if (!hasUsualBoxes) {
      text.append(".NoBoxes");
    }
    if (!isHeld) {
      regions.forEach(this::writeHouse);
    } else if (!(hasUsualBoxes && layout.hasBoxes())) {
      text.append(".Jigsaw~");
      Arrays.stream(Tilings.labels(layout), 0, shape.gridCellCount())
          .forEach(label -> text.append(label < 0 ? 'z' : Character.forDigit(label, 16)));
    }
  }

  private void writeOtherHouses() {
    for (House diagonal : layout.houses(House.Kind.DIAGONAL)) {
      text.append(diagonal.number() == 1 ? ".Diagonal~-1" : ".Diagonal~1");
    }
    boolean hasPatterns = shape.isUsual() && Boxes.areAlike(layout, Layout.of(shape));
    ExtraHouses extra = hasPatterns ? ExtraHouses.of(layout) : ExtraHouses.listed(layout);
    text.append(extra.windows() ? ".Windoku" : "");
    text.append(extra.disjointGroups() ? ".DisjointSets" : "");
    extra.others().forEach(this::writeHouse);
  }

  private void writeHouse(House house) {
    text.append(".AllDifferent").append(names.names(house.cells()));
  }

  private void writeGivens() {
    Candidates candidates = puzzle.candidates().orElse(null);
    StringBuilder givens = new StringBuilder();
    for (int cell = 0; cell < shape.cellCount(); cell++) {
      int given = puzzle.givens().value(cell);
      if (given != 0) {
        givens.append(allowed(cell, given));
      }
      if (candidates != null
          && (given == 0
              ? candidates.values(cell).length < shape.valueCount()
              : !candidates.contains(cell, given))) {
        if (candidates.values(cell).length == 0) {
          throw RoundTrip.refusal(Format.ISS, "a cell without candidates; rules can");
        }
        givens.append(allowed(cell, candidates.values(cell)));
      }
    }
    text.append(givens.isEmpty() ? "" : ".").append(givens);
  }

  private String allowed(int cell, int... ranks) {
    return Arrays.stream(ranks)
        .mapToObj(rank -> "_" + (rank - 1 + shape.lowestValue()))
        .collect(Collectors.joining("", names.names(cell), ""));
  }
}
