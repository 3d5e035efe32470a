package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.GridText;
import dev.nonet.format.cells.OneLine;
import dev.nonet.format.cells.PlayerState;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Row.Kind;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.cells.Symbols;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.rules.RuleText;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads what follows a grid and belongs to it: the player's progress, a map of regions, or its
 * solution.
 */
final class TrailingSections {
  private static final int MAX_LINES_BETWEEN = 8;

  private final GridInput input;
  private final EntryBuilder record;

  TrailingSections(GridInput input, EntryBuilder record) {
    this.input = input;
    this.record = record;
  }

  /** Waits for more input only where sections are announced. */
  void read(Titles titles, ShapeHeading heading) throws IOException {
    if (titles.isSectioned()) {
      record.setFormat(Format.SDK);
      readSections();
      return;
    }

    if (titles.isStarFramed() && record.position() != null) {
      readStack();
    }
    GridBlock block = blockBelow();
    if (block != null && mayBeFull(block) && record.position() != null && takeAsRegions(block)) {
      block = blockBelow();
    }
    if (block != null && mayBeFull(block)) {
      EntryBuilder answer = GridReader.read(block, input.options());
      if (stateIfSolution(record, answer, List.of())
          || stateIfSolution(record, answer, heading.statedAround(block.end()))) {
        take(block);
      }
    }
    if (record.solutionText() == null) {
      readSolutionLine(heading);
    }
  }

  /**
   * Takes the line below a puzzle as its solution, if a shape is stated for both. Else the puzzle
   * would be read without that shape. Other lines are records of their own.
   */
  void readSolutionLine(ShapeHeading heading) throws IOException {
    int index = input.after(0, false, TrailingSections::mayLeadToSolution);
    GridLine line = index > MAX_LINES_BETWEEN ? null : input.peek(index, false);
    if (line == null || line.row().kind() != Kind.CELLS || record.givenText() == null) {
      return;
    }
    List<RuleStatement> shape = heading.statedAround(index + 1);
    EntryBuilder answer = new EntryBuilder(line.number(), Format.LINE);
    if (!shape.isEmpty()
        && stateIfSolution(record, OneLine.read(answer, line.text(), input.options()), shape)) {
      input.lines(index).forEach(above -> record.noteProse(above.number(), above.text()));
      input.take(index + 1);
    }
  }

  private static boolean mayLeadToSolution(GridLine line) {
    return line.isBlank() || (!line.isRule() && Titles.announcesSolution(line.text()));
  }

  /**
   * States an answer as the solution of a record, if it is one. Both are read in the stated shape,
   * since only that tells whether a 0 is a blank.
   */
  static boolean stateIfSolution(
      EntryBuilder record, EntryBuilder answer, List<RuleStatement> shape) {
    Puzzle full = StatedSolutions.solution(answer, RuleLines.trial(record, shape));
    if (full != null) {
      StatedSolutions.state(record, GridText.line(full.givens(), full.alphabet(), "."));
    }
    return full != null;
  }

  private boolean takeAsRegions(GridBlock block) throws IOException {
    List<String> labels =
        block.lines().stream().flatMap(line -> line.row().cells().stream()).toList();
    RuleStatement regions =
        labels.size() == record.require().puzzle().layout().cellCount()
            ? RuleText.regionsDrawnBy(labels)
            : null;
    if (regions != null) {
      RuleText.add(record, List.of(regions));
      take(block);
    }
    return regions != null;
  }

  /** Takes a block that belongs to the record, with the words above and beside it. */
  private void take(GridBlock block) throws IOException {
    long top = block.lines().get(0).number();
    for (GridLine line : input.lines(block.end())) {
      record.noteProse(
          line.number(), line.number() < top && !line.isComment() ? line.text() : line.remark());
    }
    input.take(block.end());
  }

  /** A grid with a dot in its first row is neither solution nor map, and need not be read twice. */
  private static boolean mayBeFull(GridBlock block) {
    return block.row(0).blankMark() != '.' && block.row(0).blankMark() != '_';
  }

  /** Returns the grid that has already arrived below, with at most a word on solutions between. */
  private @Nullable GridBlock blockBelow() throws IOException {
    for (int index = 0; index < MAX_LINES_BETWEEN && record.givenText() != null; index++) {
      GridLine line = input.peek(index, false);
      if (line == null
          || line.isOverlong()
          || line.isRule()
          || line.isEnd()
          || isWholePuzzle(line.row())) {
        break;
      }
      GridBlock block = GridBlock.at(input, index, false);
      if (!block.lines().isEmpty() && !block.isSpacer(true)) {
        return block;
      }
      Kind kind = line.row().kind();
      if ((line.isComment() || kind == Kind.PROSE || kind == Kind.LETTERS)
          && !Titles.announcesSolution(line.text())
          && !line.text().matches("(?i)(region|jigsaw).*")) {
        break;
      }
    }
    return null;
  }

  private static boolean isWholePuzzle(Row row) {
    return row.kind() != Kind.BORDER
        && row.kind() != Kind.MARKS
        && row.width() > Layout.maxSize() + 1;
  }

  /** Simple Sudoku stacks the givens, the current state and the candidates of one puzzle. */
  private void readStack() throws IOException {
    for (int part = 0; part < 2; part++) {
      GridBlock block = blockBelow();
      EntryBuilder below = block == null ? null : GridReader.read(block, input.options());
      Position state = below == null ? null : below.position();
      if (block == null || below == null || state == null) {
        return;
      }
      Position position = record.require();
      boolean marked = below.format() == Format.CANDIDATES;
      if (!StatedSolutions.contains(state.puzzle(), position.puzzle())
          || (!marked && (part > 0 || state.filled().isFull()))) {
        return;
      }
      List<String> cells = GridReader.cells(block, below, input.options());
      record.succeed(
          marked
              ? PlayerState.withMarks(position, cells)
              : PlayerState.withFilled(position, new Symbols(position.puzzle()).grid(cells)));
      take(block);
    }
  }

  private void readSections() throws IOException {
    for (GridLine line = input.peek(0); line != null; line = input.peek(0)) {
      String name = line.text().strip();
      if (!name.isEmpty() && (!isSection(name) || name.equalsIgnoreCase("[Puzzle]"))) {
        return;
      }
      input.take(1);
      if (!name.isEmpty()) {
        readSection(name, line.number());
      }
    }
  }

  private static boolean isSection(String text) {
    return text.matches("\\[\\p{L}{2}.{0,27}]");
  }

  private void readSection(String name, long number) throws IOException {
    Position position = record.position();
    int rows = Math.max(1, record.size());
    List<String> body = new ArrayList<>();
    for (GridLine line = input.peek(0);
        line != null && !isSection(line.text()) && !line.isComment() && !line.isRule();
        line = input.peek(0)) {
      if (body.size() >= rows && (line.isBlank() || isWholePuzzle(line.row()))) {
        break;
      }
      if (!line.isBlank() && body.size() <= Layout.maxSize()) {
        body.add(line.text().substring(0, Math.min(line.text().length(), 1 << 14)));
      }
      input.take(1);
    }
    if (position != null) {
      String text = String.join("\n", body);
      record.attempt(name + " on line " + number + ": ", () -> apply(position, name, number, text));
    }
  }

  private void apply(Position position, String name, long number, String text) {
    if (name.equalsIgnoreCase("[State]")) {
      record.succeed(
          PlayerState.withFilled(position, StatedSolutions.values(text, position.puzzle())));
    } else if (name.equalsIgnoreCase("[Solution]")) {
      StatedSolutions.state(record, text);
      if (record.solutionProblem() != null) {
        record.noteProse(number, text);
      }
    } else if (name.toLowerCase(Locale.ROOT).contains("mark")) {
      readMarks(position, name, text);
    } else {
      record.warn("%s on line %s is no section that is read, and is left out", name, number);
    }
  }

  /**
   * The layout of this section is not documented, so one that is not understood is only a warning.
   */
  private void readMarks(Position position, String name, String text) {
    List<String> cells = Tokens.split(text.replace('\n', ','), ',');
    cells.replaceAll(String::strip);
    try {
      record.succeed(PlayerState.withMarks(position, cells));
    } catch (PuzzleFormatException problem) {
      record.warn("%s is left out: %s", name, problem.getMessage());
    }
  }
}
