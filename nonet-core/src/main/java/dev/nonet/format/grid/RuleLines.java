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

  /** So short a heading, such as {@code XV:}, would pass for a row of cells. */
  private static final String SHORT_HEADING = "\\s*\\p{L}{1,3}:";

  private final GridInput input;
  private final ReadOptions options;
  private final Registry registry;
  private final Titles titles;

  private final RuleOwners owners;

  /** Whether each line is stated to be a record, which then must not depend on the next. */
  private final boolean byLines;

  private boolean patient;

  RuleLines(
      GridInput input, ReadContext context, Titles titles, RuleOwners owners, boolean byLines) {
    this.owners = owners;
    this.byLines = byLines;
    this.input = input;
    this.options = context.options();
    this.registry = context.registry();
    this.titles = titles;
  }

  /**
   * Reads the record that starts with a rule line: an empty grid, or rules that lack a puzzle.
   *
   * @param opens whether the line is the first of the input or stands under a title
   */
  EntryBuilder readAt(GridLine line, boolean opens) throws IOException {
    EntryBuilder record = new EntryBuilder(line.number(), Format.RULES);
    patient = true;
    if (startsPuzzle(line)) {
      record.attempt("", () -> readEmpty(record, RuleText.statements(line.text())));
      input.take(1);
    } else if (byLines) {
      input.take(1);
      record.fail("each line is stated to be a puzzle; put this rule on its puzzle's line");
    } else {
      record.fail(
          "this rule has no puzzle just above it, or came after that was answered without it;"
              + " rules stand below a grid or 'empty 9x9', and a title starts with #");
    }
    owners.begin(opens && !startsPuzzle(line) ? line.number() : 0);
    return readRules(record, true);
  }

  /** Reads {@code empty 9x9}, and any rules after it in the text. */
  private void readEmpty(EntryBuilder record, List<RuleStatement> statements) {
    int[] sides = statements.get(0).sides();
    if (sides[0] != sides[1]) {
      throw new PuzzleFormatException("a grid must be square");
    }
    record.succeed(Position.of(PuzzleBuilder.ofSize(sides[0], options).build()));
    RuleText.add(record, statements.subList(1, statements.size()));
  }

  private static boolean startsPuzzle(GridLine line) {
    return line.isRule() && line.text().strip().regionMatches(true, 0, "empty", 0, 5);
  }

  /** Takes the rule lines that come next. After a faulty one, the rest are only passed over. */
  EntryBuilder readBelow(EntryBuilder record) throws IOException {
    owners.begin(0);
    return readRules(record, false);
  }

  private EntryBuilder readRules(EntryBuilder record, boolean begun) throws IOException {
    GridLine line = byLines ? null : next(record, begun, List.of());
    Position position = line == null ? null : record.position();
    PuzzleBuilder builder = position == null ? null : new PuzzleBuilder(position.puzzle());
    for (; line != null; line = next(record, true, line.isRule() ? List.of() : List.of(line))) {
      patient = true;
      record.setFormat(Format.RULES);
      input.take(1);
      if (builder != null) {
        addLine(record, builder, line);
      }
    }
    return builder == null || record.problem() != null
        ? record
        : record.attempt("", () -> builder.finish(record));
  }

  private void addLine(EntryBuilder record, PuzzleBuilder builder, GridLine line)
      throws IOException {
    String place = "the rule on line " + line.number() + " cannot be read: ";
    for (RuleStatement statement : RuleText.statements(line.text())) {
      RuleStatement whole = statement.awaitsPicture() ? picture(builder.size()) : statement;
      if (record.problem() == null && (line.isOverlong() || builder.rules().size() >= MAX_RULES)) {
        String limit = "a puzzle takes up to %s rules, and a line up to %s";
        record.fail(place + limit.formatted(MAX_RULES, TextInput.MAX_RECORD_IN_WORDS));
      } else if (record.problem() == null) {
        record.attempt(place, () -> whole.addTo(builder));
      }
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
   *
   * @param taken the line above, if that was such prose
   */
  private @Nullable GridLine next(EntryBuilder record, boolean begun, List<GridLine> taken)
      throws IOException {
    List<GridLine> prose = new ArrayList<>();
    int firstProse = -1;
    for (int index = 0; prose.size() <= MAX_PROSE; index++) {
      GridLine line = input.peek(index, patient);
      if (line == null) {
        titles.leaveTo(record, prose);
        break;
      }
      if (startsPuzzle(line) || (!line.isRule() && isPuzzle(line))) {
        owners.end(record, input.lines(index));
        break;
      }
      if (line.isRule()) {
        if (RuleOwners.endsPuzzle(input.lines(index))) {
          break;
        }
        owners.note(index == 0 ? taken : input.lines(index), line, !begun);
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

  /** Passes over the headings above a rule. One that says more than what follows may limit it. */
  private @Nullable GridLine moveTo(EntryBuilder record, int index) throws IOException {
    for (GridLine heading : input.lines(index)) {
      if (!heading.isComment() && record.leftovers().size() < MAX_HEADINGS) {
        record.noteProse(heading.number(), heading.text());
        if (heading.text().endsWith(":") && RuleOwners.mayBeTitle(heading)) {
          String effect = "the rules below it are applied, and to this puzzle alone";
          record.warn("the heading on line %s is not understood; %s", heading.number(), effect);
        }
      }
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
}
