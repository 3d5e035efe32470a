package dev.nonet.format.grid;

import dev.nonet.format.Field;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Row.Kind;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.fields.LeftoverCheck;
import dev.nonet.format.text.Characters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the lines between records say: a count, titles, and the headers of an {@code .sdk} file. */
final class Titles {
  /** The names of the headers {@code #A}, {@code #D} and so on, in the order of their letters. */
  static final List<String> HEADERS =
      List.of("author", "description", "comment", "date", "source", "level", "url");

  /** The letter after the {@code #} of each header. */
  static final String HEADER_LETTERS = "ADCBSLU";

  private static final int MAX_FIELDS = 32;
  private static final int LONGEST_TITLE = 1000;
  private static final int LONGEST_COUNT = 8;

  private final Registry registry;
  private final List<Field> headers = new ArrayList<>();

  /** The title and the author that lines such as {@code Title: Maze} state, by their names. */
  private final Map<String, String> labelled = new LinkedHashMap<>();

  private long labelledLine;

  /** The lines since the last record that may hide a rule or a puzzle. */
  private final List<GridLine> prose = new ArrayList<>();

  private @Nullable String title;

  /** The line of the title, or 0 if skipping it needs no warning or has one already. */
  private long titleLine;

  private long firstSkipped;
  private long skipped;

  /** How many one-line puzzles have a title. */
  private long titledLines;

  /** How many titles stand between two one-line puzzles, and the line of the first. */
  private long titlesAmongLines;

  private long firstAmongLines;

  /** The last line that has been left to the record above it. */
  private long lastLeft;

  private boolean anyText;
  private boolean separates;
  private boolean sectioned;
  private boolean starFramed;

  /** Whether the last record was a one-line puzzle. */
  private boolean afterLine;

  /** The number of the last line seen here. Later ones went into a batch. */
  private long lastLine;

  /** The number of puzzles that the first line announces, or -1. */
  private long count = -1;

  private long lastLabel = -1;

  Titles(Registry registry) {
    this.registry = registry;
  }

  /** Takes note of a line that holds no cells. */
  void note(GridLine line) {
    Kind kind = line.row().kind();
    String text = line.text().strip();
    afterLine |= line.number() > lastLine + 1;
    lastLine = line.number();
    anyText |= !text.isEmpty();
    starFramed = text.startsWith("*--") && text.endsWith("--*");
    if (text.equalsIgnoreCase("[Puzzle]")) {
      sectioned = true;
    } else if (line.isComment()
        || kind == Kind.PROSE
        || kind == Kind.LETTERS
        || kind == Kind.CELLS) {
      separates = !announcesSolution(text);
      if (!noteLabelled(line)) {
        noteTitle(line.saysNothing() ? "" : text);
        noteProse(line);
      }
    } else if (afterLine && Characters.isRunOf('.', text)) {
      // Among one-line puzzles, it may be what is left of one.
      noteProse(line);
    }
  }

  /** Takes {@code Title: Maze}, {@code Author: Sam}, or {@code by Sam} below a title. */
  private boolean noteLabelled(GridLine line) {
    String text = withoutCommentSign(line.text().strip());
    int colon = text.indexOf(':');
    String label = text.substring(0, Math.max(0, colon)).strip().toLowerCase(Locale.ROOT);
    boolean hasLabel = List.of("title", "author", "setter", "by").contains(label);
    boolean isByline =
        (title != null || labelled.containsKey("title"))
            && (text.startsWith("by ") || (text.startsWith("By ") && text.matches("By \\p{Lu}.*")));
    String value = hasLabel || isByline ? text.substring(hasLabel ? colon + 1 : 3).strip() : "";
    if (value.isEmpty() || text.length() > LONGEST_TITLE || prose.size() >= MAX_FIELDS) {
      return false;
    }
    labelled.put(label.equals("title") ? label : "author", value);
    labelledLine = line.isComment() ? labelledLine : line.number();
    if (!line.isSilent() && line.number() > lastLeft) {
      prose.add(line);
    }
    return true;
  }

  private static String withoutCommentSign(String text) {
    return (text.startsWith("#") || text.startsWith("%") ? text.substring(1) : text).strip();
  }

  /** Of several lines of prose, only the last is a title. */
  private void noteProse(GridLine line) {
    boolean mayHide = !line.isSilent() && !warnings(line).isEmpty();
    if (!mayHide && (line.isComment() || line.row().kind() == Kind.CELLS)) {
      return;
    }
    skipTitle();
    boolean suspect = mayHide && prose.size() < MAX_FIELDS;
    titleLine = line.isEnd() || suspect ? 0 : line.number();
    if (suspect && line.number() > lastLeft) {
      prose.add(line);
    }
  }

  private List<String> warnings(GridLine line) {
    return new LeftoverCheck(registry).warnings(line.number(), line.text());
  }

  private void skipTitle() {
    if (titleLine > 0 && skipped++ == 0) {
      firstSkipped = titleLine;
    }
    titleLine = 0;
  }

  /** Leaves to a record the prose below it, after which nothing has come. */
  void leaveTo(EntryBuilder record, List<GridLine> below) {
    for (GridLine line : below) {
      record.noteProse(line.number(), line.text());
      lastLeft = line.number();
    }
  }

  /** Takes note of a line that starts a table, a list or a document. */
  void noteText(long line) {
    anyText = true;
    lastLine = Math.max(lastLine, line - 1);
  }

  /** A line above several grids may hold a title for each, and so is the title of none. */
  void forgetTitle() {
    title = null;
    labelled.remove("title");
  }

  private void noteTitle(String text) {
    if (text.length() > LONGEST_TITLE) {
      return;
    }
    int header =
        text.length() > 2 && text.charAt(0) == '#' ? HEADER_LETTERS.indexOf(text.charAt(1)) : -1;
    if (header < 0) {
      String bare = withoutCommentSign(text);
      title = Tokens.of(bare).words().isEmpty() ? title : bare;
    } else if (headers.size() < MAX_FIELDS) {
      headers.add(Field.ofText(HEADERS.get(header), text.substring(2).strip()));
    }
  }

  static boolean announcesSolution(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    return lower.contains("solution") || lower.contains("solved") || lower.contains("answer");
  }

  /** Gives a grid the titles above it, and starts afresh after this line. */
  void moveTo(EntryBuilder record, long line) {
    prose.forEach(above -> record.noteProse(above.number(), above.text()));
    prose.clear();
    int size = record.size();
    if (titleLine > 0 && title != null && size != 9) {
      // Only beside its puzzle can a title be seen to speak of other boxes.
      record.noteProse(titleLine, title);
    }
    if (labelled.containsKey("title")) {
      skipTitle();
      title = null;
    }
    if (titleLine > 0 && record.format().isOneLine()) {
      titledLines++;
      if (afterLine && titlesAmongLines++ == 0) {
        firstAmongLines = titleLine;
      }
    }
    titleLine = 0;
    afterLine = record.format().isOneLine();
    if (!afterLine) {
      // Above a grid, a number may as well be its size or that of its boxes.
      count = count == size || count * count == size ? -1 : count;
      if (title != null) {
        record.fields().add(Field.ofText("title", title));
      }
      record.fields().addAll(headers);
    }
    for (Map.Entry<String, String> field : labelled.entrySet()) {
      record.fields().add(Field.ofText(field.getKey(), field.getValue()));
    }
    labelled.clear();
    labelledLine = 0;
    headers.clear();
    title = null;
    separates = false;
    sectioned = false;
    starFramed = false;
    anyText = true;
    lastLine = line;
  }

  /** Returns whether the line is a lone integer at the top, and no row of a small grid. */
  boolean isCount(GridInput input, GridLine line) throws IOException {
    String text = line.text().strip();
    if (anyText
        || line.number() > lastLine + 1
        || text.length() > LONGEST_COUNT
        || !Characters.isNumber(text)) {
      return false;
    }
    Row below = rowBelow(input);
    if (below == null || Math.abs(below.width() - text.length()) <= (text.length() < 4 ? 0 : 1)) {
      return false;
    }
    count = Long.parseLong(text);
    lastLabel = count;
    return true;
  }

  /**
   * Returns whether a few cells only number a puzzle or give its size. Among one-line puzzles they
   * are rather a damaged one, unless they go on counting.
   */
  boolean isLabel(GridInput input, GridLine line) throws IOException {
    Row row = line.row();
    String text = line.text().strip();
    boolean number = text.length() <= 4 && Characters.isNumber(text);
    if (row.isFaulty() || (!number && !isShort(row, text))) {
      return false;
    }
    if (number && Long.parseLong(text) == lastLabel + 1 && lastLabel > 0) {
      lastLabel++;
      count = -1;
      return true;
    }
    boolean amongLines = afterLine || line.number() > lastLine + 1;
    if (amongLines && !text.endsWith(".") && !text.endsWith(")")) {
      return false;
    }
    Row below = rowBelow(input);
    return below == null
        ? anyText || row.width() > 1
        : below.kind() == Kind.PROSE || below.width() > row.width() + 1;
  }

  private static boolean isShort(Row row, String text) {
    return row.kind() == Kind.CELLS
        && row.width() <= 3
        && !text.isEmpty()
        && !Characters.isBar(text.charAt(0));
  }

  /**
   * Returns the next row of text. Some files start with a line or two of sizes, which are skipped.
   */
  private static @Nullable Row rowBelow(GridInput input) throws IOException {
    Row next = null;
    for (int index = 1; index < 8; index++) {
      GridLine line = input.peek(index);
      if (line == null) {
        break;
      }
      Row row = line.row();
      if (row.kind() != Kind.EMPTY && row.kind() != Kind.BORDER) {
        if (!isSize(line) || index > 2) {
          return next == null || row.width() > LONGEST_COUNT ? row : next;
        }
        next = next == null ? row : next;
      }
    }
    return next;
  }

  /** Returns whether a line is a number of one or two digits that cannot be a row of a 2x2. */
  private static boolean isSize(GridLine line) {
    return line.text().strip().matches("\\d|[3-9]\\d|\\d[3-9]");
  }

  boolean anyText() {
    return anyText;
  }

  /** Returns whether a title says that the next grid is a puzzle of its own. */
  boolean separates() {
    return separates || sectioned || !prose.isEmpty();
  }

  /** Returns whether the grid came after {@code [Puzzle]}, so that other sections may follow. */
  boolean isSectioned() {
    return sectioned;
  }

  /** Returns whether the grid has Simple Sudoku's frame, so that its state may follow. */
  boolean isStarFramed() {
    return starFramed;
  }

  /** Returns the warnings at the end of an input that had so many records. */
  List<String> warnings(long records) {
    skipTitle();
    titleLine = labelledLine; // It has no puzzle below it.
    skipTitle();
    List<String> warnings = new ArrayList<>();
    if (count >= 0 && count != records) {
      warnings.add("the first line announces " + count + " puzzles, but the input has " + records);
    }
    prose.forEach(line -> warnings.addAll(warnings(line)));
    if (skipped > 0 && records > 0) {
      warnings.add(skippedLines(skipped, firstSkipped));
    }
    // Unless each puzzle of a list has a title, such a line may stand in the place of one.
    if (titlesAmongLines > 0 && titledLines < records) {
      warnings.add(skippedLines(titlesAmongLines, firstAmongLines));
    }
    return warnings;
  }

  private static String skippedLines(long count, long first) {
    return count == 1
        ? "line " + first + " is neither a puzzle nor its title, and is skipped"
        : "%s lines, from line %s on, are neither puzzles nor titles, and are skipped"
            .formatted(count, first);
  }
}
