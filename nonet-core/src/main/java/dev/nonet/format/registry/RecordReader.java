package dev.nonet.format.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.apps.OpenSudoku;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.OneLine;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.grid.AnnotatedLine;
import dev.nonet.format.grid.DigitsOnlyReader;
import dev.nonet.format.grid.GridBlock;
import dev.nonet.format.grid.GridReader;
import dev.nonet.format.grid.NestedLists;
import dev.nonet.format.grid.RuleLines;
import dev.nonet.format.grid.SideBySide;
import dev.nonet.format.grid.SmallLines;
import dev.nonet.format.grid.Titles;
import dev.nonet.format.grid.TrailingSections;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.table.CsvTable;
import dev.nonet.format.table.FieldRoles;
import dev.nonet.format.table.JsonRecords;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.Encodings;
import dev.nonet.format.text.InputLine;
import dev.nonet.format.text.TextInput;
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
public final class RecordReader {
  private final TextInput input;
  private final ReadOptions options;
  private final @Nullable Format forced;
  private final @Nullable Alphabet stated;
  private final Titles titles = new Titles();
  private final RuleLines rules;

  /** Whether the text is a field of a record, and so cannot be a collection of records. */
  private final boolean embedded;

  private @Nullable RecordSource source;
  private boolean stopped;

  /** The last record if it was a grid, since its solution may yet follow. */
  private @Nullable EntryBuilder lastGrid;

  private long lastGridEnd = -1;

  /** Creates a reader of whatever the input has not yet given away. */
  public RecordReader(TextInput input, ReadOptions options) {
    this(input, options, false);
  }

  private RecordReader(TextInput input, ReadOptions options, boolean embedded) {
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
  public static EntryBuilder only(String text, ReadOptions options) {
    return only(text, options, false);
  }

  /** Reads the puzzle in a column or key into its record. */
  public static void readField(EntryBuilder record, String text, ReadOptions options) {
    if (text.indexOf('\n') >= 0
        || text.startsWith("[")
        || text.startsWith("empty")
        || RuleLines.startInLine(text) >= 0) {
      record.adopt(only(text, options, true));
      return;
    }
    String plain = AnnotatedLine.unquoted(Characters.plain(text));
    EntryBuilder coded = EncodedLines.read(record.line(), plain, null, options);
    if (coded != null) {
      record.adopt(coded);
    } else {
      Format format = record.format();
      OneLine.read(record, plain, options).setFormat(format);
    }
  }

  private static EntryBuilder only(String text, ReadOptions options, boolean embedded) {
    TextInput input = new TextInput(new ByteArrayInputStream(text.getBytes(UTF_8)));
    RecordReader records = new RecordReader(input, options, embedded);
    try {
      EntryBuilder first = records.first();
      EntryBuilder second = first.problem() == null ? records.next() : null;
      return second == null
          ? first
          : second.fail("one puzzle was expected, but a second record starts here");
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** Returns the first record, or the reason why the input has none. */
  public EntryBuilder first() throws IOException {
    String problem = input.isExhausted() ? "the input is empty" : Encodings.binaryProblem(input);
    EntryBuilder record = null;
    if (problem == null) {
      record = forced == Format.DIGITS ? DigitsOnlyReader.read(input, options) : next();
      problem = titles.anyText() ? "no puzzle was found in the text" : "the input is empty";
    }
    stopped |= record == null;
    return record != null ? record : new EntryBuilder(1, Format.LINE).fail(problem);
  }

  /** Returns the next record, or null at the end. */
  public @Nullable EntryBuilder next() throws IOException {
    while (!stopped) {
      EntryBuilder record;
      if (source != null) {
        record = source.next();
        source = record == null ? null : source;
        if (record != null && source instanceof NestedLists && input.hasWordAhead()) {
          rules.readBelow(record);
        }
      } else {
        InputLine line = input.peek(0);
        stopped = line == null;
        record = line == null ? null : readAt(line);
      }
      if (record != null && isNew(record)) {
        return record;
      }
    }
    return null;
  }

  /** A solution that came too late to be attached to its puzzle is still no puzzle. */
  private boolean isNew(EntryBuilder record) {
    boolean grid = !record.format().isOneLine();
    boolean answer =
        grid
            && record.format() != Format.RULES
            && lastGrid != null
            && !titles.separates()
            && TrailingSections.solves(record, lastGrid);
    lastGrid = grid && !answer && record.solutionText() == null ? record : null;
    lastGridEnd = grid ? input.linesTaken() : -1;
    titles.moveTo(record, input.linesTaken());
    return !answer;
  }

  /** Takes at least this line, or sets the source that will. */
  private @Nullable EntryBuilder readAt(InputLine line) throws IOException {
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
      return new EntryBuilder(line.number(), Format.LINE).fail(unavailable.getMessage());
    }
    if (source != null) {
      titles.noteText(line);
      return null;
    }
    EntryBuilder record = wholeLine(line);
    if (record != null) {
      input.take(1);
      return rules.readBelow(record);
    }
    return grid(line);
  }

  /** A table's first column may be called {@code diagonals} or {@code regions}. */
  private static boolean isHeader(InputLine line) {
    return Tokens.split(line.text(), ';').stream().anyMatch(FieldRoles::namesPuzzle);
  }

  /** Reads a line that holds a puzzle and then its rules. */
  private EntryBuilder withRules(InputLine line, int firstRule) throws IOException {
    EntryBuilder record = new EntryBuilder(line.number(), Format.RULES);
    readField(record, line.text().substring(0, firstRule), options);
    RuleLines.add(record, RuleStatement.all(line.text().substring(firstRule)));
    input.take(1);
    return rules.readBelow(record);
  }

  private @Nullable EntryBuilder skip(InputLine line) throws IOException {
    titles.note(line, line.row(stated).kind());
    input.take(1);
    return null;
  }

  private @Nullable RecordSource sourceAt(InputLine line) throws IOException {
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

  private @Nullable EntryBuilder wholeLine(InputLine line) throws IOException {
    long number = line.number();
    if (line.isOverlong()) {
      return new EntryBuilder(number, Format.LINE)
          .fail("the line is longer than " + TextInput.MAX_RECORD_IN_WORDS);
    }
    if (line.isBlank() || (forced != null && !forced.isOneLine())) {
      return null;
    }
    EntryBuilder coded = EncodedLines.read(number, line.text().strip(), forced, options);
    if (coded != null) {
      return coded;
    }
    AnnotatedLine annotated = AnnotatedLine.of(line.text());
    if (annotated != null) {
      return annotated.read(number, options);
    }
    boolean whole = forced != null ? !titles.isCount(input, line) : isWholePuzzle(line);
    return whole ? OneLine.read(new EntryBuilder(number, Format.LINE), line.text(), options) : null;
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

  private @Nullable EntryBuilder grid(InputLine line) throws IOException {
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
          new EntryBuilder(line.number(), Format.LINE), line.row(stated), line.text(), options);
    }
    EntryBuilder record = GridReader.read(block, options);
    input.take(block.end());
    new TrailingSections(input, record, options).read(titles);
    return rules.readBelow(record);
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
