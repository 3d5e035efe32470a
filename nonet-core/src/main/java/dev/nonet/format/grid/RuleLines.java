package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.ShapedRows;
import dev.nonet.format.fields.AnnotatedLine;
import dev.nonet.format.fields.LeftoverCheck;
import dev.nonet.format.fields.PuzzleWords;
import dev.nonet.format.rules.OwnRules;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.rules.ShapeLines;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.TextInput;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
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

  private static final Pattern SHORT_SENTENCE = Pattern.compile("\\p{Lu}[\\p{L} ,'!.]{0,60}[.!?]");

  /** A rule in plain words can hardly do without one of these. */
  private static final Pattern OF_RULES =
      Pattern.compile(
          "(?i)\\b(cell|digit|number|value|row|column|box|line|sum|rule|odd|even|must|may|no|not|cannot)(e?s)?\\b");

  private final GridInput input;

  private final Titles titles;
  private final RuleOwners owners;
  private final ShapeHeading heading;

  /** The statements of the puzzle that is being read, and for each the start of a message on it. */
  private final List<RuleStatement> statements = new ArrayList<>();

  private final List<String> places = new ArrayList<>();

  /**
   * These are added last, since reading the givens in a stated shape clears the record's warnings.
   */
  private final List<String> warnings = new ArrayList<>();

  /** Whether to wait for the line below a puzzle, as is right once the input has shown a rule. */
  private boolean waits;

  RuleLines(GridInput input, Titles titles, RuleOwners owners, ShapeHeading heading) {
    this.input = input;
    this.titles = titles;
    this.owners = owners;
    this.heading = heading;
  }

  /**
   * Reads the record that starts with a rule line: an empty grid, or rules that lack a puzzle.
   *
   * @param opens whether the line is the first of the input or stands under a title
   */
  EntryBuilder readAt(GridLine line, boolean opens) throws IOException {
    EntryBuilder record = new EntryBuilder(line.number(), Format.RULES);
    waits = true;
    owners.begin(opens && !line.startsEmptyGrid() ? line.number() : 0);
    if (line.startsEmptyGrid()) {
      input.take(1);
      List<RuleStatement> own = new ArrayList<>(RuleText.statements(line.text()));
      RuleStatement empty = own.set(0, new RuleStatement("shape", true, own.get(0).arguments()));
      record.keepLines(List.of(), input.options());
      record.attemptCells(() -> readEmpty(record, empty.sides()));
      // A size that cannot be read has been reported.
      return readRules(record, true, record.problem() == null || own.size() > 1 ? own : List.of());
    }
    record.fail(
        "this rule has no puzzle just above it, or came after that was answered without it;"
            + " rules stand below a grid or 'empty 9x9', and a title starts with #");
    return readRules(record, true, List.of());
  }

  private void readEmpty(EntryBuilder record, int[] sides) {
    PuzzleBuilder builder =
        sides[0] == sides[1]
            ? PuzzleBuilder.ofSize(sides[0], input.options())
            : PuzzleBuilder.of(Shape.of(sides[0], sides[1]), input.options());
    record.succeed(Position.of(builder.build()));
  }

  /** Takes the rule lines that come next. After a faulty one, the rest are only passed over. */
  EntryBuilder readBelow(EntryBuilder record) throws IOException {
    return readBelow(record, List.of());
  }

  /** Likewise, after the rules that stood on the puzzle's own line. */
  EntryBuilder readBelow(EntryBuilder record, List<RuleStatement> beside) throws IOException {
    owners.begin(0);
    return readRules(record, false, beside);
  }

  /** The rules are gathered first, since any of them may change the shape for all the others. */
  private EntryBuilder readRules(EntryBuilder record, boolean begun, List<RuleStatement> beside)
      throws IOException {
    statements.clear();
    statements.addAll(heading.takeStatements());
    statements.addAll(beside);
    places.clear();
    places.addAll(Collections.nCopies(statements.size(), RuleText.SOME_RULE));
    warnings.clear();
    for (GridLine line = next(record, begun, List.of());
        line != null;
        line = next(record, true, line.isRule() ? List.of() : List.of(line))) {
      waits = true;
      record.setFormat(Format.RULES);
      input.take(1);
      if (isCourtesy(line)) {
        warnings.add("line " + line.number() + " is no rule, and is skipped");
      } else {
        addLine(record, line);
      }
    }
    if (!statements.isEmpty()) {
      RuleText.add(record, statements, places);
      record.warnings().addAll(record.problem() == null ? warnings : List.of());
    }
    return record;
  }

  /**
   * Returns whether a line is a short sentence, such as {@code Thanks!}, with no sign of a rule.
   */
  private boolean isCourtesy(GridLine line) {
    return !line.isRule()
        && SHORT_SENTENCE.matcher(line.text()).matches()
        && !OF_RULES.matcher(line.text()).find()
        && new LeftoverCheck(input.registry()).warnings(0, line.text()).isEmpty();
  }

  private void addLine(EntryBuilder record, GridLine line) throws IOException {
    String place = "the rule on line " + line.number() + " cannot be read: ";
    for (RuleStatement statement : RuleText.statements(withOpenBrackets(line))) {
      RuleStatement whole = statement.awaitsPicture() ? picture(statement, record) : statement;
      if (line.isOverlong() || statements.size() >= MAX_RULES) {
        String limit = "a puzzle takes up to %s rules, and a line up to %s";
        String cause = place + limit.formatted(MAX_RULES, TextInput.MAX_RECORD_IN_WORDS);
        record.fail(Objects.requireNonNullElse(record.problem(), cause));
      } else {
        statements.add(whole);
        places.add(place);
      }
    }
  }

  /** Takes the lines over which a rule's brackets go on. An empty line ends them. */
  private String withOpenBrackets(GridLine first) throws IOException {
    if (first.text().indexOf('(') < 0
        || RuleText.statements(first.text()).stream().noneMatch(RuleStatement::isOwn)) {
      return first.text();
    }
    StringBuilder text = new StringBuilder(OwnRules.withoutComment(first.text()));
    int open = OwnRules.openBrackets(text.toString());
    while (open > 0 && text.length() < TextInput.MAX_RECORD) {
      GridLine line = input.peek(0);
      if (line == null || line.isBlank() || line.isEnd() || line.startsEmptyGrid()) {
        break;
      }
      String more = OwnRules.withoutComment(line.text());
      open += OwnRules.openBrackets(more);
      text.append(' ').append(more);
      input.take(1);
    }
    return text.toString();
  }

  /** Returns how many rows the picture below a statement has, as far as is known, or 0. */
  private int heightOfPicture(RuleStatement statement, EntryBuilder record) {
    try {
      return statement.heightOfPicture(ShapeLines.shape(statements, record));
    } catch (IllegalArgumentException unknownSoFar) {
      return record.givenText() == null ? 0 : ShapedRows.of(record.givenText().lines()).size();
    }
  }

  /** Takes the rows of labels below {@code regions}, or of values below {@code given shade}. */
  private RuleStatement picture(RuleStatement statement, EntryBuilder record) throws IOException {
    List<String> labels = new ArrayList<>(statement.arguments());
    int size = heightOfPicture(statement, record);
    int rows = 0;
    while (rows < size) {
      GridLine line = input.peek(0);
      if (line == null || line.isRule()) {
        break;
      }
      boolean hasLabels = line.text().chars().anyMatch(Character::isLetterOrDigit);
      if (!line.isComment() && (hasLabels || line.row().isDots())) {
        labels.addAll(RuleText.words(line.text()));
        rows++;
      }
      input.take(1);
    }
    return new RuleStatement(statement.id(), true, labels);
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
      GridLine line = input.peek(index, waits);
      if (line == null) {
        titles.leaveTo(record, prose);
        break;
      }
      if (startsNext(record, line, index)) {
        owners.end(record, input.lines(index));
        break;
      }
      if (line.isRule()) {
        if (RuleOwners.endsPuzzle(input.lines(index))) {
          break;
        }
        if (!begun && mayBeTitleOfNext(line, index)) {
          warnings.add(
              "line %s is applied to this puzzle as a rule; a title starts with #"
                  .formatted(line.number()));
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

  private boolean startsNext(EntryBuilder record, GridLine line, int index) throws IOException {
    return line.startsEmptyGrid()
        || heading.opensAt(line, index, statements)
        || (line.isRule() ? isTitleOfNext(record, line, index) : isPuzzle(line));
  }

  /**
   * A rule that is a likely title is one if it stands apart from the puzzle above, or cannot be its
   * rule.
   */
  private boolean isTitleOfNext(EntryBuilder record, GridLine line, int index) throws IOException {
    if (!line.isRuleOrTitle() || !isPuzzleAt(index + 1)) {
      return false;
    }
    return input.isApart(index)
        || (statements.isEmpty()
            && record.problem() == null
            && trial(record, RuleText.statements(line.text())).problem() != null);
  }

  /** Returns what a record would be with these rules, and leaves it as it is. */
  static EntryBuilder trial(EntryBuilder record, List<RuleStatement> rules) {
    EntryBuilder copy = new EntryBuilder(record.line(), record.format());
    copy.adopt(record);
    RuleText.add(copy, rules);
    return copy;
  }

  /** Returns whether such a line stands as near to the next puzzle as to the one above. */
  private boolean mayBeTitleOfNext(GridLine line, int index) throws IOException {
    GridLine below = line.isRuleOrTitle() ? input.peek(index + 1) : null;
    return below != null && isPuzzleAt(index + (input.isApart(index) && below.isBlank() ? 2 : 1));
  }

  private boolean isPuzzleAt(int index) throws IOException {
    GridLine line = input.peek(index);
    return line != null && !line.isRule() && isPuzzle(line);
  }

  /** Takes the headings above a rule. One like "Rules for both puzzles:" gets a warning. */
  private @Nullable GridLine moveTo(EntryBuilder record, int index) throws IOException {
    for (GridLine above : input.lines(index)) {
      if (!above.isComment() && record.leftovers().size() < MAX_HEADINGS) {
        record.noteProse(above.number(), above.text());
        if (above.text().endsWith(":") && RuleOwners.mayBeTitle(above)) {
          String effect = "the rules below it are applied, and to this puzzle alone";
          warnings.add("the heading on line " + above.number() + " is not understood; " + effect);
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
        || input.registry().announcedBy(text) != null
        || row.kind() == Row.Kind.CELLS
        || row.kind() == Row.Kind.MARKS
        || (row.kind() == Row.Kind.LETTERS
            && (text.equals(text.toUpperCase(Locale.ROOT)) || row.width() > PuzzleWords.SHORTEST)
            && !line.isEnd())
        || AnnotatedLine.of(text) != null;
  }
}
