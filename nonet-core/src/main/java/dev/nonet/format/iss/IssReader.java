package dev.nonet.format.iss;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.text.WebAddress;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Boxes;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a string of Interactive Sudoku Solver, such as {@code .Cage~3~R1C1~R1C2.~R5C5_7}: here its
 * shape and houses, and the rest in {@link IssRuleReader}.
 */
final class IssReader {
  /** The items that make the shape and the houses, wherever they stand. */
  static final Set<String> OF_THE_LAYOUT =
      Set.of(
          "Shape", "Var", "RegionSize", "NoBoxes", "Jigsaw", "Diagonal", "Windoku", "DisjointSets");

  private static final Pattern SHAPE =
      Pattern.compile("Shape~(\\d\\d?)x(\\d\\d?)(?:~(?:(?:([01])-)?(\\d\\d?))?)?(?:~Sudoku)?");
  private static final Pattern LAYER_SIZE = Pattern.compile("(?:(\\d{1,4})x)?(\\d{1,4})");

  private final List<IssItem> items;
  private Shape shape = Shape.of(9, 9);

  /** The number of cells in a box or a region, or 0 if the string does not say. */
  private int regionSize;

  private IssReader(List<IssItem> items) {
    this.items = items;
  }

  static Position read(EntryBuilder record, String text, ReadOptions options) {
    String bare = withoutSpace(text.contains("?") ? WebAddress.parameter(text, "q") : text);
    require(bare.startsWith("."), "an ISS string starts with a dot, as in .Cage~3~R1C1~R1C2");
    IssReader reader = new IssReader(IssItem.parse(bare));
    reader.readShape();
    PuzzleBuilder builder = PuzzleBuilder.of(reader.shape, options);
    reader.readHouses(builder);
    List<IssItem> rules =
        reader.items.stream().filter(item -> !OF_THE_LAYOUT.contains(item.type())).toList();
    new IssRuleReader(builder, record.warnings()).read(rules).forEach(rule -> add(builder, rule));
    return Position.of(builder.build());
  }

  private static String withoutSpace(String text) {
    int comment = text.indexOf(" #");
    return text.substring(0, comment < 0 ? text.length() : comment)
        .replaceAll("\\p{javaWhitespace}", "");
  }

  private void forEach(String type, Consumer<IssItem> action) {
    for (IssItem item : items) {
      if (item.type().equals(type)) {
        item.read(() -> action.accept(item));
      }
    }
  }

  private void readShape() {
    Set<Shape> shapes = new HashSet<>();
    forEach(
        "Shape",
        item -> {
          shape = shapeOf(item);
          shapes.add(shape);
          require(shapes.size() == 1, "there must be one shape");
        });
    Map<String, IssItem> layers = new LinkedHashMap<>();
    forEach("Var", item -> layers.put(item.argument(0), item));
    layers.values().forEach(item -> item.read(() -> addLayer(item)));
  }

  private static Shape shapeOf(IssItem item) {
    require(!item.arguments().contains("Raw"), "a Raw grid, without houses, is not supported");
    Matcher parts = SHAPE.matcher(item.text());
    require(parts.matches(), "a shape is written like 6x9, 6x6~9 or 9x9~0-8");
    Shape shape = Shape.of(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    if (parts.group(4) != null) {
      shape =
          shape.withValues("0".equals(parts.group(3)) ? 0 : 1, Integer.parseInt(parts.group(4)));
    }
    require(shape.valueCount() <= IssCells.MAX_SIZE, "a grid has up to 16x16 cells and 16 values");
    return shape;
  }

  private void addLayer(IssItem item) {
    Matcher size = LAYER_SIZE.matcher(item.argument(2).isEmpty() ? "1" : item.argument(2));
    require(size.matches(), "its size is a number of cells, or rows and columns such as 9x9");
    int last = Integer.parseInt(size.group(2));
    String name = item.argument(0).toLowerCase(Locale.ROOT);
    shape =
        size.group(1) == null
            ? shape.withLayer(name, last, shape.columnCount())
            : shape.withLayer(name, Integer.parseInt(size.group(1)) * last, last);
  }

  private void readHouses(PuzzleBuilder builder) {
    forEach(
        "RegionSize",
        item -> {
          regionSize = CountText.parse(item.lastOf(1));
          require(regionSize > 0, "a box has at least 1 cell, not 0");
          builder.setBoxes(Boxes.squarest(shape, regionSize));
        });
    forEach("NoBoxes", item -> builder.dropBoxes());
    forEach("Diagonal", item -> builder.addDiagonal(item.choice(List.of("1", "-1")) == 0));
    forEach("DisjointSets", item -> builder.addDisjointGroups());
    forEach("Windoku", item -> addWindows(builder));
    Map<String, List<int[]>> jigsaws = new LinkedHashMap<>();
    forEach("Jigsaw", item -> jigsaws.put(item.text(), regions(item)));
    List<int[]> regions = jigsaws.values().stream().flatMap(List::stream).toList();
    if (builder.hasBoxesOrRegions()) {
      regions.forEach(builder::addDistinct);
    } else if (!regions.isEmpty()) {
      builder.setRegions(regions);
    }
  }

  /** Unless a size is stated, a window has a cell for each value, whatever a box has. */
  private void addWindows(PuzzleBuilder builder) {
    if (regionSize != 0 || shape.valueCount() == new IssCells(shape).longerSide()) {
      builder.addWindows();
    } else {
      Layout windows = Boxes.squarest(shape, shape.valueCount()).withWindows();
      windows.houses(House.Kind.EXTRA).forEach(window -> builder.addDistinct(window.cells()));
    }
  }

  /** The cells that are in no region share a label too: the one whose piece has the wrong size. */
  private List<int[]> regions(IssItem jigsaw) {
    String labels = jigsaw.lastOf(jigsaw.arguments().size() > 1 ? 2 : 1);
    require(
        labels.length() == shape.gridCellCount(),
        "the layout has " + labels.length() + " cells, not " + shape.gridCellCount());
    List<int[]> pieces = Tilings.pieces(labels.chars().toArray());
    int size = regionSize == 0 ? new IssCells(shape).longerSide() : regionSize;
    List<int[]> regions = pieces.stream().filter(piece -> piece.length == size).toList();
    require(regions.size() >= pieces.size() - 1, "its regions must have " + size + " cells each");
    return regions;
  }

  /** What holds in any case becomes a given, a candidate or a house where it can. */
  private static void add(PuzzleBuilder builder, Rule rule) {
    int[] values = rule.numbers();
    switch (rule.id()) {
      case "one-of" -> {
        if (values.length == 1) {
          builder.give(rule.cells()[0], values[0]);
        } else {
          builder.allow(rule.cells()[0], values);
        }
      }
      case "all-different" -> builder.addDistinct(rule.cells());
      default -> builder.add(rule);
    }
  }
}
