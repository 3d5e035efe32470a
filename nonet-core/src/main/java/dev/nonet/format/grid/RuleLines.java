package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.rules.PuzzleBuilder;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.TextInput;
import dev.nonet.puzzle.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rules below a puzzle into its record. Once an input has shown a rule, a puzzle ends
 * only at the next one, at {@code end}, or with the input, however slowly the lines come.
 */
final class RuleLines {
  /** Comments are free, but a rule after more prose than this has no puzzle above it. */
  private static final int MAX_PROSE = 4;

  private static final int MAX_RULES = 100_000;
  private static final int MAX_HEADINGS = 256;
  private static final String NUMBERED_TITLE = "(?i)\\W*(puzzle|sudoku|grid|no|nr)\\W*\\d+\\W*";

  /** So short a heading, such as {@code XV:}, would pass for a row of cells. */
  private static final String SHORT_HEADING = "\\s*\\p{L}{1,3}:";

  private final GridInput input;
  private final ReadOptions options;
  private final Registry registry;
  private final Titles titles;
  private boolean patient;

  RuleLines(GridInput input, ReadContext context, Titles titles) {
    this.input = input;
    this.options = context.options();
    this.registry = context.registry();
    this.titles = titles;
  }

  /** Reads the record that starts with a rule line: an empty grid, or rules that lack a puzzle. */
  EntryBuilder readAt(GridLine line) throws IOException {
    EntryBuilder record = new EntryBuilder(line.number(), Format.RULES);
    patient = true;
    if (startsPuzzle(line)) {
      readEmpty(record, line.text(), options);
      input.take(1);
    } else {
      record.fail(
          "this rule has no puzzle just above it, or came after that was answered without it;"
              + " rules stand below a grid or 'empty 9x9', and a title starts with #");
    }
    return readBelow(record);
  }

  /** Reads {@code empty 9x9}, and any rules after it in the text. */
  private static void readEmpty(EntryBuilder record, String text, ReadOptions options) {
    List<RuleStatement> statements = RuleText.statements(text);
    try {
      int[] sides = statements.get(0).sides();
      if (sides[0] != sides[1]) {
        throw new PuzzleFormatException("a grid must be square");
      }
      record.succeed(Position.of(PuzzleBuilder.ofSize(sides[0], options).build()));
      RuleText.add(record, statements.subList(1, statements.size()));
    } catch (PuzzleFormatException problem) {
      record.fail(problem.getMessage());
    }
  }

  private static boolean startsPuzzle(GridLine line) {
    return line.isRule() && line.text().strip().regionMatches(true, 0, "empty", 0, 5);
  }

  /** Takes the rule lines that come next. After a faulty one, the rest are only passed over. */
  EntryBuilder readBelow(EntryBuilder record) throws IOException {
    PuzzleBuilder builder = null;
    boolean begun = record.format() == Format.RULES;
    for (GridLine line = next(record, begun); line != null; line = next(record, true)) {
      Position position = record.position();
      builder =
          builder == null && position != null ? new PuzzleBuilder(position.puzzle()) : builder;
      patient = true;
      record.setFormat(Format.RULES);
      input.take(1);
      for (RuleStatement statement : RuleText.statements(line.text())) {
        RuleStatement whole =
            statement.awaitsPicture() && builder != null ? picture(builder.size()) : statement;
        if (builder != null && record.problem() == null) {
          addLine(record, builder, whole, line);
        }
      }
    }
    try {
      if (builder != null && record.problem() == null) {
        builder.finish(record);
      }
    } catch (IllegalArgumentException meaningless) {
      record.fail(String.valueOf(meaningless.getMessage()));
    }
    return record;
  }

  private static void addLine(
      EntryBuilder record, PuzzleBuilder builder, RuleStatement statement, GridLine line) {
    try {
      if (line.isOverlong() || builder.rules().size() >= MAX_RULES) {
        throw new PuzzleFormatException(
            "a puzzle takes up to %s rules, and a line up to %s"
                .formatted(MAX_RULES, TextInput.MAX_RECORD_IN_WORDS));
      }
      statement.addTo(builder);
    } catch (IllegalArgumentException malformed) {
      record.fail(
          "the rule on line " + line.number() + " cannot be read: " + malformed.getMessage());
    }
  }

  /** Takes the rows of labels below {@code regions}. */
  private RuleStatement picture(int size) throws IOException {
    List<String> labels = new ArrayList<>();
    int rows = 0;
    while (rows < size) {
      GridLine line = input.peek(0);
      if (line == null || line.isRule()) {
        break;
      }
      if (!line.isComment() && line.text().chars().anyMatch(Character::isLetterOrDigit)) {
        labels.addAll(RuleText.words(line.text()));
        rows++;
      }
      input.take(1);
    }
    return new RuleStatement("regions", true, labels);
  }

  /**
   * Moves to the next line that belongs to the rules, if there is one. Prose belongs to them, as an
   * unknown rule, if it touches a rule above it or has another below it.
   */
  private @Nullable GridLine next(EntryBuilder record, boolean begun) throws IOException {
    List<GridLine> prose = new ArrayList<>();
    int firstProse = -1;
    for (int index = 0; prose.size() <= MAX_PROSE; index++) {
      GridLine line = input.peek(index, patient);
      if (line == null) {
        titles.leaveTo(record, prose);
        break;
      }
      if (startsPuzzle(line) || (!line.isRule() && isPuzzle(line))) {
        break;
      }
      if (line.isRule()) {
        if (followsNextTitle(index)) {
          break;
        }
        refuseIfTitle(record, index);
        return moveTo(record, firstProse < 0 ? index : firstProse);
      }
      if (line.isEnd() && firstProse < 0) {
        input.take(index + 1);
        break;
      }
      if (isProse(line)) {
        if (begun && index == 0) {
          return line;
        }
        firstProse = prose.isEmpty() ? index : firstProse;
        prose.add(line);
      }
    }
    return null;
  }

  /** Rules under an empty line and a title such as {@code Puzzle 2} are not for the grid above. */
  private boolean followsNextTitle(int rule) throws IOException {
    boolean isApart = false;
    for (int index = 0; index < rule; index++) {
      GridLine line = Objects.requireNonNull(input.peek(index));
      if (isApart && line.text().matches(NUMBERED_TITLE)) {
        return true;
      }
      isApart |= line.isBlank();
    }
    return false;
  }

  private @Nullable GridLine moveTo(EntryBuilder record, int index) throws IOException {
    for (int passed = 0; passed < index && record.leftovers().size() < MAX_HEADINGS; passed++) {
      GridLine heading = Objects.requireNonNull(input.peek(passed));
      record.noteProse(heading.number(), heading.isComment() ? "" : heading.text());
    }
    input.take(index);
    return input.peek(0);
  }

  /** A heading such as {@code Cages:} is no rule. */
  private static boolean isProse(GridLine line) {
    return !line.isComment()
        && !line.text().endsWith(":")
        && line.text().chars().anyMatch(Character::isLetter);
  }

  /** Returns whether the line is, or starts, another record. */
  private boolean isPuzzle(GridLine line) {
    String text = line.text();
    if (line.isComment() || line.isBlank() || (text.endsWith(":") && text.matches(SHORT_HEADING))) {
      return false;
    }
    Row row = line.row();
    return line.isOverlong()
        || Characters.isOneOf("[{<", text.charAt(0))
        || registry.announcedBy(text) != null
        || row.kind() == Row.Kind.CELLS
        || row.kind() == Row.Kind.MARKS
        || (row.kind() == Row.Kind.LETTERS
            && (text.equals(text.toUpperCase(Locale.ROOT)) || row.width() > PuzzleWords.SHORTEST)
            && !line.isEnd())
        || AnnotatedLine.of(text) != null;
  }

  /**
   * {@code Windoku} apart from the grid above, and right on top of the next, may be meant for
   * either.
   */
  private void refuseIfTitle(EntryBuilder record, int index) throws IOException {
    GridLine line = input.peek(index);
    GridLine above = index == 0 ? null : input.peek(index - 1);
    if (line == null || above == null || !above.isBlank() || record.problem() != null) {
      return;
    }
    RuleStatement first = RuleText.statements(line.text()).get(0);
    GridLine below =
        first.arguments().isEmpty() && !first.awaitsPicture() ? input.peek(index + 1) : null;
    if (below != null
        && !below.isRule()
        && (isPuzzle(below) || below.row().kind() == Row.Kind.BORDER)) {
      record.fail(
          "line "
              + line.number()
              + " may be a rule of this puzzle or the title of the next;"
              + " put an empty line after a rule, or # before a title");
    }
  }
}
