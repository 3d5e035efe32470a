package dev.nonet.format.rules;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.EntryBuilder.GivenText;
import dev.nonet.format.cells.Tokens;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statements that say which cells and values a puzzle has. Wherever they stand, they are
 * followed first, and {@link ShapedGivens} reads the givens again by them.
 */
public final class ShapeLines {
  private static final int USUAL_GRID = 9;

  /** The first cells of the grids, for each arrangement that has a name. */
  private static final Map<String, String> NAMED =
      Map.of(
          "samurai", "r1c1 r1c13 r7c7 r13c1 r13c13",
          "twodoku", "r1c1 r7c7",
          "butterfly", "r1c1 r1c4 r4c1 r4c4",
          "flower", "r1c4 r4c1 r4c4 r4c7 r7c4");

  private static final Map<String, Syntax> SYNTAX =
      Map.of(
          "shape", new Syntax("\\d+x", "\\d+(x\\d+)?", "6x9"),
          "values", new Syntax("([01]\\b|\\d+-)", "(\\d+) ?(?:-|to|\\.\\.) ?(\\d+)", "0-8"),
          "extra-cells", new Syntax("\\S+ \\d", "([a-z]+) (\\d+)(?:([x ])(\\d+))?", "shade 9x9"),
          "grids",
              new Syntax(
                  "(\\d\\S* )?r\\d", "(?:(\\d+)(?:x\\1)? )?((?:r\\d+c\\d+ ?){1,64})", "r1c1 r7c7"));

  private static final Syntax OF_NAME = new Syntax("", "(sudoku)?", "");

  /** The ids are everyday words, so they count only before the {@code start} of their arguments. */
  private record Syntax(String start, String arguments, String example) {
    Matcher matcher(RuleStatement statement) {
      return Pattern.compile(arguments)
          .matcher(String.join(" ", statement.arguments()).toLowerCase(Locale.ROOT));
    }
  }

  private ShapeLines() {}

  static List<String> ids() {
    return Stream.concat(SYNTAX.keySet().stream(), NAMED.keySet().stream()).toList();
  }

  static boolean isId(String id) {
    return SYNTAX.containsKey(id) || isName(id);
  }

  /** Returns whether this is a word such as {@code samurai}, which may be a title too. */
  public static boolean isName(String id) {
    return NAMED.containsKey(id);
  }

  /** Returns whether a statement says where the grid's cells lie. */
  public static boolean placesCells(RuleStatement statement) {
    return statement.statesShape() && !List.of("values", "extra-cells").contains(statement.id());
  }

  static boolean mayFollow(String id, List<String> words) {
    String text = String.join(" ", words.subList(0, Math.min(2, words.size())));
    return text.matches("(?is)" + SYNTAX.getOrDefault(id, OF_NAME).start() + ".*");
  }

  /** Returns whether a statement about the shape is well formed. */
  public static boolean isWhole(RuleStatement statement) {
    return SYNTAX.getOrDefault(statement.id(), OF_NAME).matcher(statement).matches();
  }

  private static Matcher parts(RuleStatement statement) {
    Matcher parts = SYNTAX.getOrDefault(statement.id(), OF_NAME).matcher(statement);
    if (!parts.matches()) {
      throw new PuzzleFormatException(spelling(statement.id()));
    }
    return parts;
  }

  /** Returns the cause for which a malformed statement is refused. */
  static String spelling(String id) {
    String example = id + " " + SYNTAX.getOrDefault(id, OF_NAME).example();
    return id + " is written like '" + example.strip() + "'";
  }

  /**
   * Returns the shape that the statements state, or throws.
   *
   * @param shown the shape that the givens have by themselves, if any
   */
  public static Shape shape(List<RuleStatement> statements, @Nullable Shape shown) {
    List<RuleStatement> own = statements.stream().filter(RuleStatement::statesShape).toList();
    own.forEach(ShapeLines::parts);
    Shape sides = only(own, "shape"::equals, it -> Shape.of(it.sides()[0], it.sides()[1]));
    Shape grids = only(own, id -> id.equals("grids") || isName(id), it -> grids(it, sides));
    Shape grid = grids != null ? grids : sides != null ? sides : shown;
    if (grid == null) {
      throw new PuzzleFormatException("the givens make no square; state one such as 'shape 6x9'");
    }
    Shape shape =
        Objects.requireNonNullElse(only(own, "values"::equals, it -> values(it, grid)), grid);
    for (RuleStatement statement : own) {
      shape = statement.id().equals("extra-cells") ? withLayer(shape, parts(statement)) : shape;
    }
    return shape;
  }

  private static @Nullable Shape only(
      List<RuleStatement> statements,
      Predicate<String> ids,
      Function<RuleStatement, Shape> reader) {
    List<Shape> shapes =
        statements.stream()
            .filter(it -> ids.test(it.id()))
            .map(reader)
            .distinct()
            .limit(2)
            .toList();
    if (shapes.size() > 1) {
      throw new PuzzleFormatException(
          "the puzzle is stated to be both a " + shapes.get(0) + " and a " + shapes.get(1));
    }
    return shapes.isEmpty() ? null : shapes.get(0);
  }

  /** Stated sides are those of the whole picture, or else of each grid. */
  private static Shape grids(RuleStatement statement, @Nullable Shape sides) {
    boolean isNamed = isName(statement.id());
    String size = isNamed ? null : parts(statement).group(1);
    int[][] corners =
        corners(isNamed ? NAMED.getOrDefault(statement.id(), "") : parts(statement).group(2));
    Shape shape = Shape.overlapping(size == null ? USUAL_GRID : CountText.parse(size), corners);
    if (sides == null || sidesOf(sides).equals(sidesOf(shape))) {
      return shape;
    }
    int side = sides.valueCount();
    if (sides.isUsual() && (side == shape.valueCount() || (size == null && !isNamed))) {
      return Shape.overlapping(side, corners);
    }
    throw new PuzzleFormatException("these grids make a " + sidesOf(shape) + ", not a " + sides);
  }

  private static int[][] corners(String cells) {
    List<String> numbers = Tokens.words(cells, "rc ");
    int[][] corners = new int[numbers.size() / 2][2];
    for (int at = 0; at < numbers.size(); at++) {
      corners[at / 2][at % 2] = CountText.parse(numbers.get(at)) - 1;
    }
    return corners;
  }

  private static Shape values(RuleStatement statement, Shape grid) {
    Matcher range = parts(statement);
    return grid.withValues(CountText.parse(range.group(1)), CountText.parse(range.group(2)));
  }

  private static Shape withLayer(Shape shape, Matcher parts) {
    int first = CountText.parse(parts.group(2));
    int width = parts.group(4) == null ? first : CountText.parse(parts.group(4));
    long count = "x".equals(parts.group(3)) ? (long) first * width : first;
    return shape.withLayer(parts.group(1), (int) Math.min(count, Integer.MAX_VALUE), width);
  }

  /** Returns the shape of a record's puzzle under these statements, or throws. */
  public static Shape shape(List<RuleStatement> statements, EntryBuilder record) {
    Position position = record.position();
    GivenText text = record.givenText();
    int side = text == null ? 0 : CellParser.side(text.tokens().size());
    return shape(
        statements,
        position != null
            ? position.puzzle().layout().shape()
            : side > 0 ? Shape.of(side, side) : null);
  }

  static String sidesOf(Shape shape) {
    return shape.rowCount() + "x" + shape.columnCount();
  }

  /** Returns the statements for all in which a shape is not usual. */
  static List<String> lines(Shape shape) {
    List<String> lines = new ArrayList<>();
    Shape.Area grid = shape.grids().get(0);
    if (shape.grids().size() > 1) {
      lines.add(gridsLine(shape));
    } else if (shape.rowCount() != shape.columnCount()) {
      lines.add("shape " + sidesOf(shape));
    }
    int highest = shape.highestValue();
    if (shape.lowestValue() != 1 || highest != Math.max(grid.rowCount(), grid.columnCount())) {
      lines.add("values " + shape.lowestValue() + "-" + highest);
    }
    for (Shape.Area layer : shape.layers()) {
      int count = layer.cells().length;
      int width = layer.columnCount();
      String size =
          count == width
              ? "" + count
              : count % width == 0 ? count / width + "x" + width : count + " " + width;
      lines.add("extra-cells " + layer.name() + " " + size);
    }
    return lines;
  }

  /** Returns the statement for overlapping grids. */
  public static String gridsLine(Shape shape) {
    int size = shape.grids().get(0).rowCount();
    String corners =
        shape.grids().stream()
            .map(grid -> shape.cellName(grid.cellAt(0, 0)))
            .collect(Collectors.joining(" "));
    String spelt = "grids " + (size == USUAL_GRID ? "" : CellParser.square(size) + " ") + corners;
    return NAMED.keySet().stream()
        .filter(name -> size == USUAL_GRID && corners.equals(NAMED.get(name)))
        .findAny()
        .orElse(spelt);
  }
}
