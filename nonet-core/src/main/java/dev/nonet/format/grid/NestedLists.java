package dev.nonet.format.grid;

import static dev.nonet.format.text.Characters.isOneOf;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.OneLine;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.fields.LeftoverCheck;
import dev.nonet.format.fields.PuzzleWords;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.InputLine;
import dev.nonet.format.text.TextInput;
import dev.nonet.puzzle.Layout;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lists of JSON, Python, C, Java and NumPy, which agree on all that matters here. A list
 * of cells is a row, a list of rows is a puzzle, and any list around that is a collection.
 */
final class NestedLists implements RecordSource {
  private static final int MAX_ITEMS = 1 << 14;
  private static final int MAX_ITEM = 1 << 16;
  private static final int MAX_PREFIX = 200;
  private static final int MAX_WARNINGS = 20;
  private static final String OPENERS = "[{(";
  private static final String CLOSERS = "]})";
  private static final String SPACE = " \t\r\n,;";

  private final TextInput input;
  private final ReadOptions options;
  private final LeftoverCheck leftovers;
  private final Queue<EntryBuilder> ready = new ArrayDeque<>();
  private final List<List<String>> rows = new ArrayList<>();
  private final List<Long> lines = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private List<String> items = new ArrayList<>();
  private long itemsLine;

  /** How many characters the puzzle that is being read has so far. */
  private long length;

  private int depth;
  private int rowDepth;
  private boolean afterString;
  private boolean ended;

  private NestedLists(ReadContext context) {
    this.input = context.input();
    this.options = context.options();
    this.leftovers = new LeftoverCheck(context.registry());
  }

  /** Returns a reader if a list starts on this line that is more than the brackets of one row. */
  static @Nullable RecordSource at(ReadContext context, InputLine line) throws IOException {
    TextInput input = context.input();
    if (!Characters.containsAny(line.text(), OPENERS)) {
      return null;
    }
    for (int at = 0;
        at < MAX_PREFIX && input.at(at) >= 0 && !TextInput.isLineEnd(input.at(at));
        at++) {
      if (isOneOf(OPENERS, input.at(at)) && opensList(input, at)) {
        NestedLists lists = new NestedLists(context);
        lists.skipCode(at);
        return lists;
      }
      // A list in a later column of a line is some other record's business.
      if (input.at(at) == ',') {
        break;
      }
    }
    return null;
  }

  private static boolean opensList(TextInput input, int opener) throws IOException {
    int at = input.after(opener, 4096, unit -> isOneOf(OPENERS + " \t\r\n", unit));
    long levels = input.text(opener, at).chars().filter(unit -> unit > ' ').count();
    if (levels > TextInput.MAX_DEPTH) {
      return true;
    }
    boolean quoted = isOneOf("\"'", input.at(at));
    boolean call =
        input.at(opener) == '(' && (levels == 1 || input.at(input.afterSpace(opener + 1)) != '(');
    return !call
        && (quoted || isCell(input, at))
        && (levels > 1 || isMoreThanARow(input, opener, quoted));
  }

  private static boolean isCell(TextInput input, int from) throws IOException {
    String word = Tokens.cell(input.text(from, input.after(from, 8, NestedLists::isWordByte)));
    return word.length() == 1 || (word.length() == 2 && !Character.isLetter(word.charAt(0)));
  }

  /** A single list is one if it goes on below, or holds strings that are longer than a cell. */
  private static boolean isMoreThanARow(TextInput input, int opener, boolean quoted)
      throws IOException {
    int run = 0;
    int commas = 0;
    int at = opener + 1;
    for (; input.at(at) >= 0 && !TextInput.isLineEnd(input.at(at)) && at < MAX_ITEM; at++) {
      if (isOneOf(CLOSERS, input.at(at))) {
        return false;
      }
      run = isWordByte(input.at(at)) ? run + 1 : 0;
      commas += input.at(at) == ',' ? 1 : 0;
      if (quoted && run > 3) {
        return true;
      }
    }
    return commas > 0 || input.text(opener + 1, at).isBlank();
  }

  private static boolean isWordByte(int character) {
    return character >= 0 && !isOneOf(OPENERS + CLOSERS + SPACE + "\"'#", character);
  }

  @Override
  public @Nullable EntryBuilder next() throws IOException {
    while (ready.isEmpty() && !ended) {
      try {
        step();
      } catch (PuzzleFormatException problem) {
        ready.add(begin().fail(problem.getMessage()));
        ended = true;
      }
    }
    return ready.poll();
  }

  @Override
  public List<String> warnings() {
    return warnings;
  }

  private EntryBuilder begin() {
    long line = !lines.isEmpty() ? lines.get(0) : items.isEmpty() ? input.lineNumber() : itemsLine;
    return new EntryBuilder(line, Format.LISTS);
  }

  private void step() throws IOException {
    int next = input.at(0);
    if (depth == 0 && !isOneOf(OPENERS, next)) {
      ended = next < 0 || TextInput.isLineEnd(next) || next == '#';
      if (ended) {
        input.skipRestOfLine();
      } else {
        skipCode(input.after(1, MAX_ITEM, unit -> !isOneOf(OPENERS + "#\r\n", unit)));
      }
    } else if (next < 0) {
      throw new PuzzleFormatException("the list is not closed");
    } else if (isOneOf(OPENERS, next)) {
      open();
    } else if (isOneOf(CLOSERS, next)) {
      input.skip(1);
      close();
    } else if (next == '#' || (next == '/' && input.at(1) == '/')) {
      input.skipRestOfLine();
    } else if (isOneOf(SPACE, next)) {
      skipSpace(next);
    } else {
      item(next);
    }
  }

  /** Passes over the program around the lists, unless it may be a rule or a puzzle. */
  private void skipCode(int units) throws IOException {
    String code = input.text(0, units);
    if (leftovers.holdsPuzzle(null, code)
        || RuleText.spellsRules(code.replace(',', ' ').replace(';', ' ').strip())) {
      ready.add(
          new EntryBuilder(input.lineNumber(), Format.LISTS)
              .fail("a rule or a puzzle stands beside a list; put it on a line of its own"));
    } else {
      warnOfCode(code);
    }
    input.skip(units);
  }

  private void warnOfCode(String code) {
    if (!code.isEmpty() && warnings.size() < MAX_WARNINGS) {
      warnings.addAll(leftovers.warnings(input.lineNumber(), code));
    }
  }

  private void skipSpace(int space) throws IOException {
    input.skip(1);
    afterString &= space != ',';
    boolean begun = !rows.isEmpty() || !items.isEmpty();
    if (begun && TextInput.isLineEnd(space) && input.at(0) == '[' && input.at(1) == '[') {
      throw new PuzzleFormatException("the list is not closed");
    }
  }

  private void open() throws IOException {
    if (++depth > TextInput.MAX_DEPTH) {
      throw abandon("the lists are nested more than " + TextInput.MAX_DEPTH + " deep");
    }
    // Words before a bracket name a type or a function, as in new int[] {1, 2}.
    if (!items.isEmpty()
        && !Character.isLetter(items.get(0).isEmpty() ? ' ' : items.get(0).charAt(0))) {
      String fault = " has a list in place of a cell, or lacks its closing bracket";
      throw abandon("row " + (rows.size() + 1) + fault);
    }
    warnOfCode(String.join(" ", items));
    items.clear();
    afterString = false;
    input.skip(1);
  }

  /** Gives up on the rest of the line, so that the lines after it get a fresh start. */
  private PuzzleFormatException abandon(String problem) throws IOException {
    if (lines.isEmpty()) {
      lines.add(input.lineNumber());
    }
    input.skipRestOfLine();
    return new PuzzleFormatException(problem);
  }

  private void item(int first) throws IOException {
    boolean quoted = first == '"' || first == '\'';
    int end = 1;
    while (quoted ? input.at(end) != first : isWordByte(input.at(end))) {
      if (input.at(end) < 0 || TextInput.isLineEnd(input.at(end)) || ++end > MAX_ITEM) {
        throw abandon("a string in the list is not closed, or an item is too long");
      }
    }
    String item = quoted ? input.text(1, end).strip() : Tokens.cell(input.text(0, end));
    if (!quoted && end > Layout.maxSize() && PuzzleWords.looksLikePuzzle(item)) {
      throw new PuzzleFormatException("the list is not closed");
    }
    input.skip(quoted ? end + 1 : end);
    boolean operator = afterString && !quoted && (item.equals(".") || item.equals("+"));
    afterString = quoted;
    if (!operator) {
      add(item, quoted);
    }
  }

  private void add(String item, boolean quoted) throws IOException {
    itemsLine = items.isEmpty() ? input.lineNumber() : itemsLine;
    items.add(item);
    length += item.length() + 1;
    if (items.size() > MAX_ITEMS || length > TextInput.MAX_RECORD) {
      throw abandon("the list is too long to be a puzzle");
    }
    if (quoted
        && items.size() == 1
        && rows.isEmpty()
        && item.length() > 3
        && (Row.of(item, null).width() > Layout.maxSize() || isDamagedLine(item))) {
      readAsLines();
    }
  }

  /** Among one-line puzzles, a short string must not take the later ones for its fellow rows. */
  private boolean isDamagedLine(String item) throws IOException {
    int quote = input.after(0, 64, unit -> isOneOf(SPACE, unit));
    int least = Math.max(Layout.maxSize(), item.length()) + 1;
    return isOneOf("\"'", input.at(quote))
        && input.after(quote + 1, least, NestedLists::isWordByte) == quote + 1 + least;
  }

  private void close() throws IOException {
    depth--;
    boolean isFirst = rows.isEmpty() && !items.isEmpty();
    if (isFirst && holdsStrings()) {
      readStrings();
    } else if (isFirst && (depth == 0 || items.size() > Layout.maxSize() + 1)) {
      readPuzzle();
    } else if (!items.isEmpty()) {
      rowDepth = isFirst ? depth : rowDepth;
      rows.add(items);
      lines.add(itemsLine);
      items = new ArrayList<>();
    }
    if (rows.size() > 4 * Layout.maxSize()) {
      throw abandon("the list has too many rows to be a puzzle");
    }
    if (!rows.isEmpty() && depth < rowDepth) {
      readPuzzle();
    }
  }

  private boolean holdsStrings() {
    return items.stream().allMatch(item -> item.length() > 3)
        && options.alphabet().stream()
            .noneMatch(alphabet -> alphabet.symbols().contains(items.get(0)));
  }

  /** Strings are the rows of one puzzle if they are about as many as they are long. */
  private void readStrings() {
    Row first = Row.of(items.get(0), null);
    int size = CellParser.side(first.width());
    if (size >= 4 && (items.size() != first.width() || LineOrRow.repeatsASymbol(first))) {
      readAsLines();
      return;
    }
    for (String item : items) {
      rows.add(Row.of(item, null).cells());
      lines.add(itemsLine);
    }
    items.clear();
    readPuzzle();
  }

  private void readAsLines() {
    for (String item : items) {
      ready.add(OneLine.read(new EntryBuilder(itemsLine, Format.LINE), item, options));
    }
    items.clear();
    length = 0;
  }

  private List<String> cells() {
    if (!rows.isEmpty()) {
      return GridReader.square(rows, lines);
    }
    int count = items.size();
    if (CellParser.side(count) == 0) {
      throw new PuzzleFormatException(
          CountText.problem("the list", "", count, CountText.nearestSize(count)));
    }
    return items;
  }

  /** Makes a record of the rows or, if there are none, of the items. */
  private void readPuzzle() {
    EntryBuilder record = begin();

    List<List<String>> all = rows.isEmpty() ? List.of(items) : rows;
    record.keepLines(all.stream().map(row -> String.join(",", row)).toList(), options);
    record.attemptCells(() -> CellParser.read(record, cells(), null, options));
    ready.add(record);
    rows.clear();
    lines.clear();
    items = new ArrayList<>();
    length = 0;
  }
}
