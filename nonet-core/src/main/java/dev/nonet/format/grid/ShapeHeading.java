package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.fields.AnnotatedLine;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.rules.ShapeLines;
import dev.nonet.puzzle.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines that state a shape above its givens, such as {@code samurai} or {@code values 0-8}. */
final class ShapeHeading {
  private static final int MAX_LINES = 16;
  private static final int MAX_LINES_BELOW = 512;
  private static final int LONGEST_TITLE = 24;

  private final GridInput input;

  /** What has been read, and waits for its puzzle. */
  private List<RuleStatement> waiting = List.of();

  /** The line of the last heading, until the second record below it has been seen, and then 0. */
  private long line;

  private boolean hasPuzzle;

  ShapeHeading(GridInput input) {
    this.input = input;
  }

  /** Returns what a line states, or nothing unless that is all about the shape. */
  static List<RuleStatement> statements(GridLine line) {
    String text = line.text();
    boolean mayBeName =
        text.length() < LONGEST_TITLE && !text.isEmpty() && Character.isLetter(text.charAt(0));
    List<RuleStatement> all = line.isRule() || mayBeName ? RuleText.statements(text) : List.of();
    return all.stream()
            .allMatch(it -> it.statesShape() && (line.isRule() || ShapeLines.isWhole(it)))
        ? all
        : List.of();
  }

  /** Adds the statements from this line on, and returns the index of the first other line. */
  private int gather(int from, List<RuleStatement> all) throws IOException {
    int index = from;
    for (; index < from + MAX_LINES; index++) {
      GridLine next = input.peek(index);
      List<RuleStatement> own = next == null ? List.of() : statements(next);
      if (own.isEmpty()) {
        break;
      }
      all.addAll(own);
    }
    return index;
  }

  /**
   * Returns whether a line below a puzzle is the heading of the next. It is if it stands on top of
   * cells, and an empty line parts it from the puzzle above or that has such a statement already.
   */
  boolean opensAt(GridLine first, int index, List<RuleStatement> above) throws IOException {
    if (statements(first).isEmpty()) {
      return false;
    }
    List<RuleStatement> own = new ArrayList<>();
    GridLine below = input.peek(gather(index, own));
    boolean isApart = input.isApart(index);
    boolean isSecond =
        !own.get(0).id().equals("extra-cells")
            && above.stream().anyMatch(it -> it.id().equals(own.get(0).id()));
    return startsCells(below) ? isApart || isSecond : isApart && isSecond;
  }

  static boolean startsCells(@Nullable GridLine line) {
    return line != null
        && !line.isBlank()
        && !line.isEnd()
        && (line.row().kind() != Row.Kind.PROSE || line.isNumberedTitle());
  }

  /**
   * Returns what the rules that have arrived, from this line on, state of the shape of the grid
   * above them. Those that stand apart from it and on top of other cells are a heading.
   */
  static List<RuleStatement> statedFrom(GridInput input, int from) throws IOException {
    List<RuleStatement> stated = new ArrayList<>();
    List<RuleStatement> run = new ArrayList<>();
    boolean isApart = input.lines(from).get(from - 1).isBlank();
    boolean isInPicture = false;
    for (int index = from; index < from + MAX_LINES_BELOW; index++) {
      GridLine line = input.peek(index, false);
      if (line == null || line.isEnd() || line.startsEmptyGrid()) {
        break;
      }
      if (line.isRule()) {
        List<RuleStatement> own = RuleText.statements(line.text());
        own.stream().filter(RuleStatement::statesShape).forEach(run::add);
        isInPicture = own.stream().anyMatch(RuleStatement::awaitsPicture);
      } else if (line.isBlank()) {
        stated.addAll(run);
        run.clear();
        isApart = true;
        isInPicture = false;
      } else if (!isInPicture && !line.isComment() && !line.isHeadingOfRules()) {
        if (isApart && startsCells(line)) {
          return stated;
        }
        break;
      }
    }
    stated.addAll(run);
    return stated;
  }

  /**
   * Takes the heading that starts here, if one does. If that says where the cells lie, it takes
   * those too and returns their record, which is still to be read by {@link #takeStatements}.
   */
  @Nullable EntryBuilder read(GridLine first) throws IOException {
    if (statements(first).isEmpty()) {
      return null;
    }
    List<RuleStatement> own = new ArrayList<>();
    int lines = gather(0, own);
    EntryBuilder record = null;
    if (own.stream().noneMatch(ShapeLines::placesCells)) {
      if (input.peek(lines) == null) {
        return null;
      }
      input.take(lines);
    } else {
      record = withCells(first, lines, own);
      if (record == null) {
        return null;
      }
    }
    waiting = own;
    line = first.number();
    hasPuzzle = false;
    return record;
  }

  private @Nullable EntryBuilder withCells(GridLine first, int lines, List<RuleStatement> own)
      throws IOException {
    EntryBuilder empty = new EntryBuilder(first.number(), Format.RULES);
    Shape shape;
    try {
      shape = ShapeLines.shape(own, (Shape) null);
    } catch (IllegalArgumentException malformed) {
      input.take(lines);
      return empty.fail(RuleText.SOME_RULE + malformed.getMessage());
    }
    // Many an ordinary puzzle is called Flower.
    boolean mayBeTitle =
        !first.isRule() && List.of("flower", "butterfly").contains(own.get(0).id());
    EntryBuilder record = ShapedGrids.below(input, lines, shape, mayBeTitle);
    if (record != null || !first.isRule() || ShapedGrids.startsAt(input, lines)) {
      return record;
    }
    input.take(lines);
    GridLine next = input.peek(0);
    if (next != null && !next.isRule() && AnnotatedLine.of(next.text()) != null) {
      return empty.fail(
          "the grids below have other text on their lines; put a label above its grid");
    }
    empty.keepLines(List.of(), input.options());
    return empty.failCells("the puzzle has no cells");
  }

  /**
   * Returns what is stated of the shape above the puzzle that is being read, and from this line on.
   */
  List<RuleStatement> statedAround(int from) throws IOException {
    List<RuleStatement> all = new ArrayList<>(waiting);
    all.addAll(statedFrom(input, from));
    return all;
  }

  /** Returns the statements that wait for the puzzle that is being read, and forgets them. */
  List<RuleStatement> takeStatements() {
    List<RuleStatement> taken = waiting;
    waiting = List.of();
    return taken;
  }

  /** Returns whether it has anything to say of the next record. */
  boolean isOpen() {
    return line > 0 || !waiting.isEmpty();
  }

  /**
   * Fails a record that could not use its heading, and warns the next that the heading is not its
   * own.
   */
  void check(EntryBuilder record) {
    if (!takeStatements().isEmpty()) {
      record.fail(
          "the shape above this record is not applied; state it beside a single grid, or in the key 'rules'");
    } else if (line > 0 && hasPuzzle) {
      if (record.position() != null && record.require().entries().shape().isUsual()) {
        record.warn("the shape on line %s is only for the first puzzle below it", line);
      }
      line = 0;
    }
    hasPuzzle = true;
  }
}
