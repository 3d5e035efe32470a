package dev.nonet.format.read;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.read.Row.Kind;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads what follows a grid and belongs to it: the player's progress, or its solution. */
final class TrailingSections {
  private static final int MAX_LINES_BETWEEN = 8;

  private final Input input;
  private final Reading reading;
  private final ReadOptions options;
  private final @Nullable Alphabet stated;

  TrailingSections(Input input, Reading reading, ReadOptions options) {
    this.input = input;
    this.reading = reading;
    this.options = options;
    this.stated = options.alphabet().orElse(null);
  }

  /** Waits for more input only where sections are announced. */
  void read(Titles titles) throws IOException {
    if (titles.isSectioned()) {
      reading.setFormat(Format.SDK);
      readSections();
      return;
    }

    if (titles.isStarFramed()) {
      readStack();
    }
    GridBlock block = blockBelow();
    if (block != null && isFull(block)) {
      Reading below = GridReader.read(block, options);
      if (solves(below, reading)) {
        StatedSolutions.state(reading, text(below.require().puzzle()));
        input.take(block.end());
      }
    }
  }

  /** Spares the work of reading each puzzle of a list twice. */
  private static boolean isFull(GridBlock block) {
    return block.row(0).blankMark() != '.' && block.row(0).blankMark() != '_';
  }

  private static String text(Puzzle full) {
    List<String> symbols = new ArrayList<>();
    for (int value : full.givens().values()) {
      symbols.add(full.alphabet().symbol(value));
    }
    String joined = String.join("", symbols);
    return joined.length() == symbols.size() ? joined : String.join(" ", symbols);
  }

  /**
   * Returns whether one record is a full grid that contains the givens of another, unfinished one.
   */
  static boolean solves(Reading answer, Reading question) {
    Position full = answer.position();
    Position open = question.position();
    if (full == null || open == null) {
      return false;
    }
    Grid givens = open.puzzle().givens();
    return full.puzzle().givens().isFull()
        && !givens.isFull()
        && givens.filledCount() > 0
        && contains(full.puzzle(), open.puzzle());
  }

  private static boolean contains(Puzzle later, Puzzle earlier) {
    if (later.layout().size() != earlier.layout().size()) {
      return false;
    }
    for (int cell = 0; cell < earlier.layout().cellCount(); cell++) {
      int given = earlier.givens().value(cell);
      int value = later.givens().value(cell);
      if (given != 0
          && (value == 0
              || !later.alphabet().symbol(value).equals(earlier.alphabet().symbol(given)))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the grid that has already arrived below, with at most a word on solutions between. */
  private @Nullable GridBlock blockBelow() throws IOException {
    for (int index = 0; index < MAX_LINES_BETWEEN && reading.position() != null; index++) {
      InputLine line = input.peek(index, false);
      if (line == null || line.isOverlong() || isWholePuzzle(line.row(stated))) {
        break;
      }
      GridBlock block = GridBlock.at(input, index, stated, false);
      if (!block.lines().isEmpty() && !block.isSpacer(true)) {
        return block;
      }
      Kind kind = line.row(stated).kind();
      if ((line.isComment() || kind == Kind.PROSE || kind == Kind.LETTERS)
          && !Titles.announcesSolution(line.text())) {
        break;
      }
    }
    return null;
  }

  private static boolean isWholePuzzle(Row row) {
    return row.kind() == Kind.CELLS && row.width() > Layout.maxSize() + 1;
  }

  /** Simple Sudoku stacks the givens, the current state and the candidates of one puzzle. */
  private void readStack() throws IOException {
    for (int part = 0; part < 2; part++) {
      GridBlock block = blockBelow();
      Reading below = block == null ? null : GridReader.read(block, options);
      Position state = below == null ? null : below.position();
      if (block == null || below == null || state == null) {
        return;
      }
      Position position = reading.require();
      boolean marked = below.format() == Format.CANDIDATES;
      if (!contains(state.puzzle(), position.puzzle())
          || (!marked && (part > 0 || state.filled().isFull()))) {
        return;
      }
      List<String> cells = GridReader.cells(block);
      reading.succeed(
          marked ? PlayerState.withMarks(position, cells) : PlayerState.withState(position, cells));
      input.take(block.end());
    }
  }

  private void readSections() throws IOException {
    for (InputLine line = input.peek(0); line != null; line = input.peek(0)) {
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
    return text.length() > 3
        && text.length() < 32
        && text.startsWith("[")
        && text.endsWith("]")
        && Character.isLetter(text.charAt(1))
        && Character.isLetter(text.charAt(2));
  }

  private void readSection(String name, long number) throws IOException {
    Position position = reading.position();
    int rows = position == null ? 1 : position.puzzle().layout().size();
    List<String> body = new ArrayList<>();
    for (InputLine line = input.peek(0);
        line != null && !isSection(line.text()) && !line.isComment();
        line = input.peek(0)) {
      if (line.isBlank() && body.size() >= rows) {
        break;
      }
      if (!line.isBlank() && body.size() <= Layout.maxSize()) {
        body.add(line.text().substring(0, Math.min(line.text().length(), 1 << 14)));
      }
      input.take(1);
    }
    if (position != null) {
      applySection(position, name, number, String.join("\n", body));
    }
  }

  private void applySection(Position position, String name, long number, String text) {
    try {
      if (name.equalsIgnoreCase("[State]")) {
        reading.succeed(
            PlayerState.withFilled(
                position, StatedSolutions.values("it", text, position.puzzle().alphabet())));
      } else if (name.equalsIgnoreCase("[Solution]")) {
        StatedSolutions.state(reading, text);
      } else if (name.toLowerCase(Locale.ROOT).contains("mark")) {
        readMarks(position, name, text);
      }
    } catch (PuzzleFormatException problem) {
      reading.fail(name + " on line " + number + ": " + problem.getMessage());
    }
  }

  /**
   * The layout of this section is not documented, so one that is not understood is only a warning.
   */
  private void readMarks(Position position, String name, String text) {
    List<String> cells = Tokens.split(text.replace('\n', ','), ',');
    cells.replaceAll(String::strip);
    try {
      reading.succeed(PlayerState.withMarks(position, cells));
    } catch (PuzzleFormatException problem) {
      reading.warnings().add(name + " is left out: " + problem.getMessage());
    }
  }
}
