package dev.nonet.format.rules;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.EntryBuilder.GivenText;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.ShapedRows;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the givens of a record again, once its statements have said what shape they have. */
final class ShapedGivens {
  private ShapedGivens() {}

  /** Reads a record's givens again if the statements give it another shape, or throws. */
  static void reread(EntryBuilder record, List<RuleStatement> statements) {
    Position before = record.position();
    GivenText text = record.givenText();
    if ((before == null && text == null)
        || statements.stream().noneMatch(RuleStatement::statesShape)) {
      return;
    }
    Shape shape = ShapeLines.shape(statements, record);
    Layout shown = before == null ? null : before.puzzle().layout();
    if (shown != null && shown.shape().equals(shape)) {
      return;
    }
    if (shown != null && text != null && isMereName(statements, shown, text)) {
      record.warn(
          "the puzzle is a single 9x9, so '%s' is not applied; put it above a list of its grids",
          ShapeLines.gridsLine(shape));
      return;
    }
    if (text == null || (before != null && hasMoreThanGivens(before))) {
      throw new PuzzleFormatException("only a plain grid or line can be given another shape");
    }
    readAgain(record, shape, shown, text);
  }

  private static void readAgain(
      EntryBuilder record, Shape shape, @Nullable Layout shown, GivenText text) {
    PuzzleBuilder builder = PuzzleBuilder.of(shape, text.options());
    if (text.options().boxes().isEmpty() && shape.grids().size() == 1) {
      keepBoxes(builder, shown, text.lines());
    }
    record.startAgain();
    Puzzle empty = builder.build();
    List<String> tokens = tokens(shape, text);
    if (tokens.isEmpty()) {
      record.succeed(Position.of(empty));
    } else {
      CellParser.readInto(record, tokens, empty.layout(), text.options());
    }
    String solution = record.solutionText();
    if (solution != null) {
      StatedSolutions.state(record, solution);
    }
  }

  private static boolean isMereName(List<RuleStatement> statements, Layout shown, GivenText text) {
    return shown.shape().equals(Layout.CLASSIC.shape())
        && !text.lines().isEmpty()
        && statements.stream()
            .filter(RuleStatement::statesShape)
            .allMatch(it -> ShapeLines.isName(it.id()));
  }

  private static boolean hasMoreThanGivens(Position position) {
    Puzzle puzzle = position.puzzle();
    return !position.equals(Position.of(puzzle))
        || !puzzle.rules().isEmpty()
        || !puzzle.layout().houses(House.Kind.REGION).isEmpty()
        || !puzzle.layout().houses(House.Kind.EXTRA).isEmpty();
  }

  /**
   * Prefers the cells of a square that was read already, since its lines may still have labels and
   * margins.
   */
  private static List<String> tokens(Shape shape, GivenText text) {
    int side = CellParser.side(text.tokens().size());
    if (side == shape.rowCount() && side == shape.columnCount()) {
      return ShapedRows.arranged(shape, text.tokens());
    }
    return text.lines().isEmpty()
        ? List.of()
        : ShapedRows.tokens(shape, ShapedRows.of(text.lines()));
  }

  /** Takes over the boxes that the text draws. */
  private static void keepBoxes(PuzzleBuilder builder, @Nullable Layout shown, List<String> lines) {
    Shape shape = builder.shape();
    List<Row> all = lines.stream().map(line -> Row.of(line, null)).toList();
    Predicate<Row> holdsCells = ShapedRows.holdsCells(all);
    List<Row> band = all.stream().dropWhile(holdsCells.negate()).takeWhile(holdsCells).toList();
    int height = band.size();
    int width = height == 0 ? 0 : band.get(0).dividers(false).nextSetBit(1);
    boolean isBox = height > 1 && width > 1 && width < shape.columnCount();
    if (shown != null && ShapeLines.sidesOf(shown.shape()).equals(ShapeLines.sidesOf(shape))) {
      builder.setBoxes(shown.boxHeight(), shown.boxWidth());
    } else if (isBox && height < shape.rowCount()) {
      builder.setBoxes(height, width);
    }
  }
}
