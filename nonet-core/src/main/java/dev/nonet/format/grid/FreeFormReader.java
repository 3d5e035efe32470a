package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.OneLine;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.fields.SingleLine;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.rules.ShapeLines;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.InputLine;
import dev.nonet.format.text.TextInput;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads text that no codec frames. A line is taken for a rule, then for the start of a list, then
 * for a whole puzzle, then for the first row of a grid. What is left is a title.
 */
public final class FreeFormReader {
  private final ReadContext context;
  private final ReadOptions options;
  private final GridInput input;
  private final @Nullable Format forced;
  private final Titles titles;
  private final RuleLines rules;
  private final ShapeHeading heading;
  private final RuleOwners owners = new RuleOwners();
  private final Consumer<RecordSource> handOver;
  private long records;

  /** The last record if it was a grid, since its solution may yet follow. */
  private @Nullable EntryBuilder lastGrid;

  private long lastGridEnd = -1;

  /** Whether the last record was a puzzle without rules. */
  private boolean lastLacksRules;

  /**
   * Creates a reader.
   *
   * @param stated the format that all text is taken for, or null
   * @param handOver gets the reader of a list or of grids side by side, which must then be read to
   *     its end
   */
  public FreeFormReader(
      ReadContext context, @Nullable Format stated, Consumer<RecordSource> handOver) {
    this.handOver = handOver;
    this.context = context;
    this.options = context.options();
    this.input = new GridInput(context);
    // Rules may follow a puzzle of any shape.
    this.forced = stated == Format.RULES ? null : stated;
    this.heading = new ShapeHeading(input);
    this.titles = new Titles(context.registry());
    this.rules = new RuleLines(input, titles, owners, heading);
  }

  /** Passes over comments and empty lines, and returns the next other line, or null at the end. */
  public @Nullable InputLine nextText() throws IOException {
    for (GridLine line = input.peek(0); line != null; line = input.peek(0)) {
      boolean isSkipped = line.isComment() || (line.isBlank() && line.text().length() < 3);
      if (!isSkipped || line.isOverlong() || forced == Format.DIGITS) {
        return line.source();
      }
      skip(line);
    }
    return null;
  }

  /** Returns whether it has anything to say of a puzzle that comes next. */
  public boolean needsNextPuzzle() {
    return owners.isInDoubt() || heading.isOpen();
  }

  /**
   * Gives a record of any reader the lines around it. Returns false for a solution that came too
   * late to be attached to its puzzle, and is still no puzzle.
   *
   * @param source the reader of the document or list that it stands in, or null
   */
  public boolean accept(EntryBuilder record, @Nullable RecordSource source) throws IOException {
    if (source instanceof NestedLists && (heading.isOpen() || input.hasWordAhead())) {
      rules.readBelow(record);
    }
    warnIfRulesMayBelongAbove(record);
    owners.refuseIfInDoubt(record);
    heading.check(record);
    boolean grid = !record.format().isOneLine();
    boolean isSolution =
        grid
            && record.format() != Format.RULES
            && record.leftovers().isEmpty()
            && lastGrid != null
            && !titles.separates()
            && StatedSolutions.solves(record, lastGrid);
    long lastLine = context.input().lineNumber() - 1;
    lastGrid = grid && !isSolution && record.solutionText() == null ? record : null;
    lastGridEnd = grid ? lastLine : -1;
    titles.moveTo(record, lastLine);
    records += isSolution ? 0 : 1;
    return !isSolution;
  }

  /**
   * In "puzzle, solution, rules", the puzzle may have been answered before the rules were read. It
   * may also have gone into a batch, so it cannot be compared with the solution.
   */
  private void warnIfRulesMayBelongAbove(EntryBuilder record) {
    Puzzle puzzle = record.puzzle();
    boolean hasRules = record.format() == Format.RULES;
    if (hasRules
        && lastLacksRules
        && !titles.separates()
        && puzzle != null
        && puzzle.givens().isFull()) {
      record.warn(
          "the rules below this full grid are not applied to the puzzle above it; if it is the solution, put them before it");
    }
    lastLacksRules = !hasRules && puzzle != null;
  }

  /** Takes note that another reader has begun on the next line. */
  public void noteDocument() {
    titles.noteText(context.input().lineNumber());
  }

  /** Takes note of records that went into a batch. */
  public void countBatched(long count) {
    records += count;
    if (count > 0) {
      lastGrid = null;
      lastLacksRules = true;
    }
  }

  public boolean anyText() {
    return titles.anyText();
  }

  /** Returns warnings about the whole input. Ask after its end. */
  public List<String> warnings() {
    return titles.warnings(records);
  }

  /** Takes some of the input, and returns the record that this completes, or null. */
  public @Nullable EntryBuilder read() throws IOException {
    GridLine line = Objects.requireNonNull(input.peek(0));
    if (forced == Format.DIGITS) {
      return DigitsOnlyReader.read(context.input(), options);
    }
    EntryBuilder headed = heading.read(line);
    if (headed != null) {
      return rules.readBelow(headed);
    }
    if (!line.equals(input.peek(0))) {
      // A heading has been taken, and waits for its puzzle.
      titles.noteText(line.number());
      return null;
    }
    // The name of a shape that the cells below do not have is a title.
    boolean namesShape = line.isRule() && ShapeLines.isName(line.text());
    if (namesShape || (line.isRuleOrTitle() && input.peek(1) != null)) {
      return skip(line);
    }
    if (line.isRule()) {
      return rules.readAt(line, records == 0 || titles.separates());
    }
    int firstRule = line.isOverlong() ? -1 : RuleText.startInLine(line.text());
    if (firstRule >= 0 && !Characters.isOneOf("[{<\"", line.text().charAt(0))) {
      return withRules(line, firstRule);
    }
    return cellsAt(line);
  }

  private @Nullable EntryBuilder cellsAt(GridLine line) throws IOException {
    RecordSource lists = allows(Format.LISTS) ? NestedLists.at(context, line.source()) : null;
    if (lists != null) {
      handOver.accept(lists);
      return null;
    }
    EntryBuilder items = allows(Format.ISS) ? IssLines.at(input, line) : null;
    if (items != null) {
      return rules.readBelow(items);
    }
    boolean isOneLine =
        forced != null ? forced.isOneLine() : context.registry().announcedBy(line.text()) != null;
    EntryBuilder shaped = isOneLine ? null : ShapedGrids.at(input, line);
    if (shaped != null) {
      return rules.readBelow(shaped);
    }
    EntryBuilder record = wholeLine(line);
    if (record == null) {
      return grid(line);
    }
    takeLine(record, line);
    // A plain line must be read as it would be in a batch, which knows nothing of the next line.
    if (OneLine.plainGrid(line.text()) == null) {
      new TrailingSections(input, record).readSolutionLine(heading);
    }
    return rules.readBelow(record);
  }

  private boolean allows(Format format) {
    return forced == null || forced == format;
  }

  /**
   * Takes the line of a record. If it and the next make one 9x9, takes both and fails the record.
   */
  private EntryBuilder takeLine(EntryBuilder record, GridLine line) throws IOException {
    input.take(1);
    GridLine below = record.problem() == null ? null : input.peek(0, false);
    String start = line.text().substring(line.text().lastIndexOf(' ') + 1);
    if (below != null
        && start.length() < 81
        && start.length() >= below.text().length()
        && CellParser.classic(start + below.text()) != null) {
      input.take(1);
      record.fail("the puzzle seems to go on in line " + below.number() + "; join the two lines");
    }
    return record;
  }

  /** Reads a line that holds a puzzle and then its rules. */
  private EntryBuilder withRules(GridLine line, int firstRule) throws IOException {
    EntryBuilder record = new EntryBuilder(line.number(), Format.RULES);
    context.registry().readField(record, line.text().substring(0, firstRule), options);
    input.take(1);
    return rules.readBelow(record, RuleText.statements(line.text().substring(firstRule)));
  }

  private @Nullable EntryBuilder skip(GridLine line) throws IOException {
    titles.note(line);
    input.take(1);
    return null;
  }

  /** Reads a line that is a whole record, but does not take it. Returns null for any other. */
  private @Nullable EntryBuilder wholeLine(GridLine line) throws IOException {
    long number = line.number();
    if (line.isOverlong()) {
      return new EntryBuilder(number, Format.LINE)
          .fail("the line is longer than " + TextInput.MAX_RECORD_IN_WORDS);
    }
    if (line.isBlank() || (forced != null && !forced.isOneLine())) {
      return null;
    }
    Registry registry = context.registry();
    OneLineCodec stated =
        forced != null && registry.codec(forced) instanceof OneLineCodec codec ? codec : null;
    EntryBuilder record =
        SingleLine.readUnlessBare(registry, stated, number, line.text().strip(), options);
    if (record != null) {
      return record;
    }
    boolean whole = forced != null ? !titles.isCount(input, line) : isWholePuzzle(line);
    return whole ? OneLine.read(new EntryBuilder(number, Format.LINE), line.text(), options) : null;
  }

  private boolean isWholePuzzle(GridLine line) throws IOException {
    Row row = line.row();
    if (row.kind() == Row.Kind.PROSE || row.kind() == Row.Kind.BORDER || row.width() == 0) {
      return false;
    }
    if (row.width() <= Layout.maxSize()) {
      return LineOrRow.isPuzzle(input, line);
    }
    boolean square = CellParser.side(row.width()) > 0;
    if (row.kind() != Row.Kind.CELLS) {
      return square && (row.kind() == Row.Kind.LETTERS || row.isDots());
    }
    // Anything else so wide is a damaged line or a row of too large a grid, as the next will show.
    return square
        ? !LineOrRow.isRowOfHugeGrid(row)
        : row.isJoined() && row.cells(Layout.maxSize(), false) == null;
  }

  private @Nullable EntryBuilder grid(GridLine line) throws IOException {
    if (titles.isCount(input, line) || titles.isLabel(input, line)) {
      return skip(line);
    }
    Queue<EntryBuilder> beside = SideBySide.at(input, line, heading);
    if (beside != null) {
      titles.forgetTitle();
      if (beside.size() == 1) {
        return rules.readBelow(beside.remove());
      }
      // Below several puzzles, a rule would have no one owner.
      handOver.accept(beside::poll);
      return null;
    }
    GridBlock block = GridBlock.at(input, 0, true);
    if (block.lines().isEmpty() || block.isHeading()) {
      return skip(line);
    }
    if (block.isSpacer(line.number() == lastGridEnd + 1)) {
      lastGridEnd = line.number();
      return skip(line);
    }
    if (block.isStrayLine()) {
      EntryBuilder stray = new EntryBuilder(line.number(), Format.LINE);
      return rules.readBelow(
          takeLine(OneLine.damaged(stray, line.row(), line.text(), options), line));
    }
    EntryBuilder record = GridReader.read(block, options);
    input.take(block.end());
    new TrailingSections(input, record).read(titles, heading);
    return rules.readBelow(record);
  }
}
