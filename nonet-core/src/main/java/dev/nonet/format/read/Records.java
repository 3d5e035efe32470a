package dev.nonet.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Layout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the next record of an input and the reader that knows its shape. Each line is offered to
 * the formats that announce themselves, then taken for a whole puzzle, then for the first row of a
 * grid. What is left is a title.
 */
public final class Records {
  private final Input input;
  private final ReadOptions options;
  private final @Nullable Format forced;
  private final @Nullable Alphabet stated;
  private final Titles titles = new Titles();
  private final RuleLines rules;

  /** Whether the text is a field of a record, and so cannot be a collection of records. */
  private final boolean embedded;

  private @Nullable StructureReader source;
  private boolean stopped;

  /** The last record if it was a grid, since its solution may yet follow. */
  private @Nullable Reading lastGrid;

  private long lastGridEnd = -1;

  /** Creates a reader of whatever the input has not yet given away. */
  public Records(Input input, ReadOptions options) {
    this(input, options, false);
  }

  private Records(Input input, ReadOptions options, boolean embedded) {
    this.input = input;
    this.options = options;
    this.embedded = embedded;
    // Rules may follow a puzzle of any shape.
    this.forced =
        embedded || CellParser.isForced(Format.RULES, options)
            ? null
            : options.format().orElse(null);
    this.rules = new RuleLines(input, options);
    this.stated = options.alphabet().orElse(null);
  }

  /** Returns the record of a text, which is a problem unless there is just one. */
  public static Reading only(String text, ReadOptions options) {
    return only(text, options, false);
  }

  /** Reads the puzzle in a column or key into its record. */
  static void readField(Reading reading, String text, ReadOptions options) {
    if (text.indexOf('\n') >= 0
        || text.startsWith("[")
        || text.startsWith("empty")
        || RuleLines.startInLine(text) >= 0) {
      reading.adopt(only(text, options, true));
      return;
    }
    String plain = AnnotatedLine.unquoted(Characters.plain(text));
    Reading coded = EncodedLines.read(reading.line(), plain, null, options);
    if (coded != null) {
      reading.adopt(coded);
    } else {
      Format format = reading.format();
      OneLine.read(reading, plain, options).setFormat(format);
    }
  }

  private static Reading only(String text, ReadOptions options, boolean embedded) {
    Input input = new Input(new ByteArrayInputStream(text.getBytes(UTF_8)));
    Records records = new Records(input, options, embedded);
    try {
      Reading first = records.first();
      Reading second = first.problem() == null ? records.next() : null;
      return second == null
          ? first
          : second.fail("one puzzle was expected, but a second record starts here");
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** Returns the first record, or the reason why the input has none. */
  public Reading first() throws IOException {
    String problem = input.isExhausted() ? "the input is empty" : Encodings.binaryProblem(input);
    Reading reading = null;
    if (problem == null) {
      reading = forced == Format.DIGITS ? DigitsOnlyReader.read(input, options) : next();
      problem = titles.anyText() ? "no puzzle was found in the text" : "the input is empty";
    }
    stopped |= reading == null;
    return reading != null ? reading : new Reading(1, Format.LINE).fail(problem);
  }

  /** Returns the next record, or null at the end. */
  public @Nullable Reading next() throws IOException {
    while (!stopped) {
      Reading reading;
      if (source != null) {
        reading = source.next();
        source = reading == null ? null : source;
        if (reading != null && source instanceof NestedLists && input.hasWordAhead()) {
          rules.readBelow(reading);
        }
      } else {
        InputLine line = input.peek(0);
        stopped = line == null;
        reading = line == null ? null : readAt(line);
      }
      if (reading != null && isNew(reading)) {
        return reading;
      }
    }
    return null;
  }

  /** A solution that came too late to be attached to its puzzle is still no puzzle. */
  private boolean isNew(Reading reading) {
    boolean grid = !reading.format().isOneLine();
    boolean answer =
        grid
            && reading.format() != Format.RULES
            && lastGrid != null
            && !titles.separates()
            && TrailingSections.solves(reading, lastGrid);
    lastGrid = grid && !answer && reading.solutionText() == null ? reading : null;
    lastGridEnd = grid ? input.linesTaken() : -1;
    titles.moveTo(reading, input.linesTaken());
    return !answer;
  }

  /** Takes at least this line, or sets the source that will. */
  private @Nullable Reading readAt(InputLine line) throws IOException {
    if (line.number() - 1 > titles.lastLine()) {
      // Lines have gone into a batch since.
      lastGrid = null;
    }
    if (!line.isOverlong() && (line.isComment() || (line.isBlank() && line.text().length() < 3))) {
      return skip(line);
    }
    if (line.isRule() && !isHeader(line)) {
      return rules.readAt(line);
    }
    int firstRule = line.isOverlong() ? -1 : RuleLines.startInLine(line.text());
    if (firstRule >= 0 && !Characters.isOneOf("[{<\"", line.text().charAt(0))) {
      return withRules(line, firstRule);
    }
    try {
      source = sourceAt(line);
    } catch (PuzzleFormatException unavailable) {
      stopped = true;
      return new Reading(line.number(), Format.LINE).fail(unavailable.getMessage());
    }
    if (source != null) {
      titles.noteText(line);
      return null;
    }
    Reading reading = wholeLine(line);
    if (reading != null) {
      input.take(1);
      return rules.readBelow(reading);
    }
    return grid(line);
  }

  /** A table's first column may be called {@code diagonals} or {@code regions}. */
  private static boolean isHeader(InputLine line) {
    return Tokens.split(line.text(), ';').stream().anyMatch(FieldRoles::namesPuzzle);
  }

  /** Reads a line that holds a puzzle and then its rules. */
  private Reading withRules(InputLine line, int firstRule) throws IOException {
    Reading reading = new Reading(line.number(), Format.RULES);
    readField(reading, line.text().substring(0, firstRule), options);
    RuleLines.add(reading, RuleStatement.all(line.text().substring(firstRule)));
    input.take(1);
    return rules.readBelow(reading);
  }

  private @Nullable Reading skip(InputLine line) throws IOException {
    titles.note(line, line.row(stated).kind());
    input.take(1);
    return null;
  }

  private @Nullable StructureReader sourceAt(InputLine line) throws IOException {
    String text = line.text().stripLeading();
    if (!embedded) {
      if (forced == null
          ? text.startsWith("<") && OpenSudoku.starts(text)
          : forced == Format.OPENSUDOKU) {
        return new OpenSudoku(input, options);
      }
      if (forced == null
          ? JsonRecords.start(input, text)
          : forced == Format.JSON
              || forced == Format.JSONL
              || (forced == Format.FPUZZLES && JsonRecords.start(input, text))) {
        return new JsonRecords(input, options);
      }
      if ((forced == null || forced == Format.CSV)
          && CsvTable.starts(input, line, forced != null)) {
        return new CsvTable(input, line, options);
      }
    }
    return forced == null || forced == Format.LISTS ? NestedLists.at(input, line, options) : null;
  }

  private @Nullable Reading wholeLine(InputLine line) throws IOException {
    long number = line.number();
    if (line.isOverlong()) {
      return new Reading(number, Format.LINE)
          .fail("the line is longer than " + Input.MAX_RECORD_IN_WORDS);
    }
    if (line.isBlank() || (forced != null && !forced.isOneLine())) {
      return null;
    }
    Reading coded = EncodedLines.read(number, line.text().strip(), forced, options);
    if (coded != null) {
      return coded;
    }
    AnnotatedLine annotated = AnnotatedLine.of(line.text());
    if (annotated != null) {
      return annotated.read(number, options);
    }
    boolean whole = forced != null ? !titles.isCount(input, line) : isWholePuzzle(line);
    return whole ? OneLine.read(new Reading(number, Format.LINE), line.text(), options) : null;
  }

  private boolean isWholePuzzle(InputLine line) throws IOException {
    Row row = line.row(stated);
    if (row.kind() == Row.Kind.PROSE || row.kind() == Row.Kind.BORDER || row.width() == 0) {
      return false;
    }
    if (row.width() <= Layout.maxSize()) {
      return SmallLines.isPuzzle(input, line, stated);
    }
    boolean square = CellParser.side(row.width()) > 0;
    if (row.kind() != Row.Kind.CELLS) {
      return square && (row.kind() == Row.Kind.LETTERS || row.isDots());
    }
    // Anything else so wide is a damaged line or a row of too large a grid, as the next will show.
    return square
        ? !SmallLines.isRowOfHugeGrid(row)
        : row.isJoined() && row.cells(Layout.maxSize(), false) == null;
  }

  private @Nullable Reading grid(InputLine line) throws IOException {
    if (titles.isCount(input, line) || titles.isLabel(input, line, stated)) {
      return skip(line);
    }
    source = SideBySide.at(input, line, options);
    if (source != null) {
      titles.forgetTitle();
      return null;
    }
    GridBlock block = GridBlock.at(input, 0, stated, true);
    if (block.lines().isEmpty() || block.isHeading()) {
      return skip(line);
    }
    if (block.isSpacer(line.number() == lastGridEnd + 1)) {
      lastGridEnd = line.number();
      return skip(line);
    }
    if (block.isStrayLine()) {
      input.take(1);
      return OneLine.damaged(
          new Reading(line.number(), Format.LINE), line.row(stated), line.text(), options);
    }
    Reading reading = GridReader.read(block, options);
    input.take(block.end());
    new TrailingSections(input, reading, options).read(titles);
    return rules.readBelow(reading);
  }

  /** Returns whether a line of 81 digits that came next would be a record of its own. */
  public boolean isBetweenLines() {
    return source == null && !stopped;
  }

  /** Returns warnings about the whole input, which had so many records. */
  public List<String> warnings(long records) {
    return titles.warnings(records);
  }
}
