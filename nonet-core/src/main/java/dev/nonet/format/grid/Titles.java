package dev.nonet.format.grid;

import dev.nonet.format.Field;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Row.Kind;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.InputLine;
import dev.nonet.format.text.TextInput;
import dev.nonet.puzzle.Alphabet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the lines between records say: a count, titles, and the headers of an {@code .sdk} file. */
public final class Titles {
  /** The names of the headers {@code #A}, {@code #D} and so on, in the order of their letters. */
  public static final List<String> HEADERS =
      List.of("author", "description", "comment", "date", "source", "level", "url");

  /** The letter after the {@code #} of each header. */
  public static final String HEADER_LETTERS = "ADCBSLU";

  private static final int MAX_FIELDS = 32;
  private static final int LONGEST_TITLE = 1000;
  private static final int LONGEST_COUNT = 8;

  private final List<Field> headers = new ArrayList<>();
  private @Nullable String title;
  private boolean anyText;
  private boolean separates;
  private boolean sectioned;
  private boolean starFramed;
  private boolean afterLine;
  private long lastLine;
  private long count = -1;
  private long lastLabel = -1;

  /** Takes note of a line that holds no cells. */
  public void note(InputLine line, Kind kind) {
    String text = line.text().strip();
    afterLine |= line.number() > lastLine + 1;
    lastLine = line.number();
    anyText |= !text.isEmpty();
    starFramed = isStarFrame(text);
    if (text.equalsIgnoreCase("[Puzzle]")) {
      sectioned = true;
    } else if (line.isComment()
        || kind == Kind.PROSE
        || kind == Kind.LETTERS
        || kind == Kind.CELLS) {
      separates = !announcesSolution(text);
      noteTitle(text);
    }
  }

  /** Takes note of a line that starts a table, a list or a document. */
  public void noteText(InputLine line) {
    anyText = true;
    lastLine = Math.max(lastLine, line.number() - 1);
  }

  /** A line above several grids may hold a title for each, and so is the title of none. */
  public void forgetTitle() {
    title = null;
  }

  private void noteTitle(String text) {
    if (text.length() > LONGEST_TITLE) {
      return;
    }
    int header =
        text.length() > 2 && text.charAt(0) == '#' ? HEADER_LETTERS.indexOf(text.charAt(1)) : -1;
    if (header < 0) {
      String bare =
          (text.startsWith("#") || text.startsWith("%") ? text.substring(1) : text).strip();
      title = Tokens.of(bare).words().isEmpty() ? title : bare;
    } else if (headers.size() < MAX_FIELDS) {
      headers.add(Field.ofText(HEADERS.get(header), text.substring(2).strip()));
    }
  }

  static boolean isStarFrame(String text) {
    return text.startsWith("*--") && text.endsWith("--*");
  }

  static boolean announcesSolution(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    return lower.contains("solution") || lower.contains("solved") || lower.contains("answer");
  }

  /** Gives a grid the titles above it, and starts afresh after this line. */
  public void moveTo(EntryBuilder record, long line) {
    afterLine = record.format().isOneLine();
    if (!afterLine) {
      if (title != null) {
        record.fields().add(Field.ofText("title", title));
      }
      record.fields().addAll(headers);
    }
    headers.clear();
    title = null;
    separates = false;
    sectioned = false;
    starFramed = false;
    anyText = true;
    lastLine = line;
  }

  /** Returns whether the line is a lone integer at the top, and no row of a small grid. */
  public boolean isCount(TextInput input, InputLine line) throws IOException {
    String text = line.text().strip();
    if (anyText
        || line.number() > lastLine + 1
        || text.length() > LONGEST_COUNT
        || !Characters.isNumber(text)) {
      return false;
    }
    Row below = rowBelow(input, null);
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
  public boolean isLabel(TextInput input, InputLine line, @Nullable Alphabet stated)
      throws IOException {
    Row row = line.row(stated);
    String text = line.text().strip();
    boolean number = text.length() <= 4 && Characters.isNumber(text);
    if (!number && !isShort(row, text)) {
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
    Row below = rowBelow(input, stated);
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

  private static @Nullable Row rowBelow(TextInput input, @Nullable Alphabet stated)
      throws IOException {
    for (int index = 1; index < 8; index++) {
      InputLine line = input.peek(index);
      if (line == null) {
        break;
      }
      Row row = line.row(stated);
      if (row.kind() != Kind.EMPTY && row.kind() != Kind.BORDER) {
        return row;
      }
    }
    return null;
  }

  public boolean anyText() {
    return anyText;
  }

  /** Returns whether a title says that the next grid is a puzzle of its own. */
  public boolean separates() {
    return separates || sectioned;
  }

  /** Returns whether the grid came after {@code [Puzzle]}, so that other sections may follow. */
  boolean isSectioned() {
    return sectioned;
  }

  /** Returns whether the grid has Simple Sudoku's frame, so that its state may follow. */
  boolean isStarFramed() {
    return starFramed;
  }

  /** Returns the number of the last line seen here. Later ones went into a batch. */
  public long lastLine() {
    return lastLine;
  }

  public List<String> warnings(long records) {
    return count < 0 || count == records
        ? List.of()
        : List.of("the first line announces " + count + " puzzles, but the input has " + records);
  }
}
