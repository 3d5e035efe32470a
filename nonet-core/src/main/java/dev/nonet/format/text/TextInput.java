package dev.nonet.format.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The text of an input. Readers look ahead by lines or by code units, and then take what they have
 * understood.
 */
public final class TextInput {
  /** The most code units in a line or a record. */
  public static final int MAX_RECORD = ByteWindow.MAX_RECORD;

  public static final String MAX_RECORD_IN_WORDS = "2 MiB";

  /** How deeply lists, JSON and XML may nest. */
  public static final int MAX_DEPTH = 64;

  private static final int MAX_LINES_AHEAD = 1024;

  private static final int MAX_SPACE = 256;

  private final ByteWindow window;
  private final List<InputLine> ahead = new ArrayList<>();
  private int unitsAhead;

  public TextInput(ByteWindow window) {
    this.window = window;
  }

  public static boolean isLineEnd(int character) {
    return character == '\n' || character == '\r';
  }

  /** Returns the number of the line on which the next unit stands. */
  public long lineNumber() {
    return window.linesTaken() + 1;
  }

  /** Returns a line that is not yet taken, or null beyond the end of the input or the window. */
  public @Nullable InputLine peek(int index) throws IOException {
    return peek(index, true);
  }

  /** Like {@link #peek(int)}, but unless {@code wait}, a line that has not begun is null. */
  public @Nullable InputLine peek(int index, boolean wait) throws IOException {
    if (!ahead.isEmpty() && ahead.get(0).number() != lineNumber()) {
      // Lines have gone into a batch since.
      forgetLinesAhead();
    }
    while (ahead.size() <= index) {
      boolean isFull = unitsAhead > MAX_RECORD || ahead.size() == MAX_LINES_AHEAD;
      if (isFull || (!wait && !hasArrived(unitsAhead)) || at(unitsAhead) < 0) {
        return null;
      }
      cutLine();
    }
    return ahead.get(index);
  }

  private void cutLine() throws IOException {
    int from = unitsAhead;
    int to = from;
    for (int next = at(to); to - from <= MAX_RECORD && next >= 0 && !isLineEnd(next); ) {
      next = at(++to);
    }
    boolean overlong = to - from > MAX_RECORD;
    unitsAhead = overlong ? to : to + window.lineEndLength(to);
    ahead.add(
        new InputLine(lineNumber() + ahead.size(), text(from, to), unitsAhead - from, overlong));
  }

  /** Takes lines that have been looked at. */
  public void take(int lines) throws IOException {
    List<InputLine> taken = ahead.subList(0, lines);
    boolean unfinished = false;
    for (InputLine line : taken) {
      unfinished = line.isOverlong();
      window.take(line.units(), unfinished ? 0 : 1);
      unitsAhead -= line.units();
    }
    taken.clear();
    if (unfinished) {
      skipRestOfLine();
    }
  }

  public void skipRestOfLine() throws IOException {
    while (at(0) >= 0 && !isLineEnd(at(0))) {
      window.take(1, 0);
    }
    skip(window.lineEndLength(0));
  }

  /** Takes all that is left, for a reader that wants bytes or for none. */
  public InputStream takeRest() {
    forgetLinesAhead();
    return window.takeRest();
  }

  /** Returns a code unit that is not yet taken, or -1 beyond the end. */
  public int at(int offset) throws IOException {
    return window.at(offset);
  }

  /** Returns whether a code unit can be looked at without waiting. */
  public boolean hasArrived(int offset) throws IOException {
    return window.hasArrived(offset);
  }

  /** Returns the offset of the next code unit that is no white space, if that is near. */
  public int afterSpace(int from) throws IOException {
    int offset = from;
    while (offset < from + MAX_SPACE && at(offset) >= 0 && at(offset) <= ' ') {
      offset++;
    }
    return offset;
  }

  /** Returns the offset after a run of at most so many code units that pass a test. */
  public int after(int from, int most, IntPredicate test) throws IOException {
    int offset = from;
    while (offset < from + most && at(offset) >= 0 && test.test(at(offset))) {
      offset++;
    }
    return offset;
  }

  /** Returns the first code units, as far as they have come, with a character for each. */
  public String head() throws IOException {
    StringBuilder head = new StringBuilder();
    while (head.length() < 1024 && at(0) >= 0 && head.length() < window.buffered()) {
      head.append((char) at(head.length()));
    }
    return head.toString();
  }

  /** Takes code units that have been looked at. */
  public void skip(int units) throws IOException {
    for (int left = units; left > 0; left--) {
      window.take(1, window.lineEndLength(0) == 1 ? 1 : 0);
    }
    forgetLinesAhead();
  }

  private void forgetLinesAhead() {
    ahead.clear();
    unitsAhead = 0;
  }

  /** Returns the text of code units that have been looked at. */
  public String text(int from, int to) {
    return window.text(from, to);
  }
}
