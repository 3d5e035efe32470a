package dev.nonet.format.text;

import static dev.nonet.puzzle.packed.LineCodec.BLOCK;

import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.packed.LineCodec;
import dev.nonet.puzzle.packed.PackedPuzzles;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A window of UTF-8 bytes on a stream. Readers look ahead by lines or by bytes, and then take what
 * they have understood.
 */
public final class TextInput implements Closeable {
  /** The most bytes in a line or a record. A 64x64 with every candidate takes 750,000. */
  public static final int MAX_RECORD = 1 << 21;

  public static final String MAX_RECORD_IN_WORDS = "2 MiB";

  private static final int MAX_LINES_AHEAD = 1024;
  private static final int MAX_SPACE = 256;
  private static final int CELLS = 81;

  private InputStream in;
  private byte[] buffer;
  private int start;
  private int end;
  private boolean begun;
  private boolean ended;
  private boolean endsInReturn;
  private long linesTaken;

  private final List<InputLine> ahead = new ArrayList<>();
  private int bytesAhead;
  private final int[] lineStarts = new int[BLOCK + 1];

  /** Creates a window on a stream, and reads nothing yet. */
  public TextInput(InputStream in) {
    this.in = in;
    int size = in instanceof ByteArrayInputStream bytes ? bytes.available() + 8 : 1 << 16;
    this.buffer = new byte[Math.min(size, 1 << 16)];
  }

  /** Returns the number of lines taken so far. */
  public long linesTaken() {
    return linesTaken;
  }

  /** Returns whether all input is taken, waiting until that is known. */
  public boolean isExhausted() throws IOException {
    return at(0) < 0;
  }

  /** Moves lines of 81 digits or dots to a batch, and waits for none but the first. */
  public int takeClassicLines(PuzzleBatch batch) throws IOException {
    int before = batch.size();
    while (!batch.isFull()) {
      takeLinesWithoutRules(batch);
      if (batch.isFull() || end - start > CELLS || holdsLineEnd()) {
        break;
      }
      if ((batch.size() > 0 && !isReady()) || !readMore()) {
        break;
      }
    }
    if (ended && end - start == CELLS && !batch.isFull() && batch.addLine(buffer, start)) {
      start = end;
    }
    int added = batch.size() - before;
    if (added > 0) {
      linesTaken += added;
      forgetLinesAhead();
    }
    return added;
  }

  /** Reads on, as far as input has come, to see what follows the last line. */
  private void takeLinesWithoutRules(PuzzleBatch batch) throws IOException {
    takeBufferedLines(batch, false);
    while (!batch.isFull() && endsAfterLine() && isReady()) {
      readMore();
      takeBufferedLines(batch, false);
    }
    if (endsAfterLine()) {
      takeBufferedLines(batch, true);
    }
  }

  /**
   * Leaves a line that rules may follow to the reader of records.
   *
   * @param allHasCome whether a line counts though nothing is known of what follows it
   */
  private void takeBufferedLines(PuzzleBatch batch, boolean allHasCome) {
    PackedPuzzles puzzles = PackedPuzzles.of(batch);
    // The first block is one line, so that lines of other symbols cost no more than themselves.
    for (int wanted = batch.isFull() ? 0 : 1;
        wanted > 0;
        wanted = Math.min(BLOCK, batch.capacity() - batch.size())) {
      int lines = 0;
      lineStarts[0] = start;
      while (lines < wanted && putLine(puzzles.lines, lines, allHasCome)) {
        lines++;
      }
      int added = puzzles.addLines(lines);
      start = lineStarts[added];
      if (added < wanted) {
        return;
      }
    }
  }

  /** Puts a line in a block if it has 81 bytes and no rule follows, and notes where it ends. */
  private boolean putLine(LineCodec block, int line, boolean allHasCome) {
    int at = lineStarts[line];
    int after = at + CELLS + 1;
    if (after > end || !isLineEnd(buffer[after - 1])) {
      return false;
    }
    if (after == end || !startsCells(buffer[after])) {
      int next = textAfter(after);
      if (next == end ? !allHasCome : !startsCells(buffer[next])) {
        return false;
      }
      after += buffer[after - 1] == '\r' && after < end && buffer[after] == '\n' ? 1 : 0;
    }
    block.putLine(line, buffer, at);
    lineStarts[line + 1] = after;
    return true;
  }

  private static boolean startsCells(byte first) {
    return first >= '.' && first <= '9' && first != '/';
  }

  /**
   * Returns the index of the next byte in the buffer that is neither space nor comment, or the end.
   */
  private int textAfter(int from) {
    int at = from;
    for (boolean comment = false;
        at < end && (comment || buffer[at] == '#' || (buffer[at] & 0xFF) <= ' ');
        at++) {
      comment = buffer[at] == '#' || (comment && !isLineEnd(buffer[at]));
    }
    return at;
  }

  /** Returns whether the buffer holds a line of 81 bytes, and no text after it. */
  private boolean endsAfterLine() {
    return end - start > CELLS
        && end - start < MAX_RECORD
        && isLineEnd(buffer[start + CELLS])
        && textAfter(start + CELLS) == end;
  }

  /** Returns whether a word comes next, without waiting or cutting a line. */
  public boolean hasWordAhead() throws IOException {
    int next = hasArrived(0) ? textAfter(start) : end;
    return next < end && Character.isLetter(buffer[next]);
  }

  private boolean holdsLineEnd() {
    for (int at = start; at < end; at++) {
      if (isLineEnd(buffer[at])) {
        return true;
      }
    }
    return false;
  }

  public static boolean isLineEnd(int character) {
    return character == '\n' || character == '\r';
  }

  /** Returns a line that is not yet taken, or null beyond the end of the input or the window. */
  public @Nullable InputLine peek(int index) throws IOException {
    return peek(index, true);
  }

  /**
   * Like {@link #peek(int)}, but unless {@code wait}, a line that has not begun to come is null.
   */
  public @Nullable InputLine peek(int index, boolean wait) throws IOException {
    while (ahead.size() <= index) {
      boolean windowIsFull = bytesAhead > MAX_RECORD || ahead.size() == MAX_LINES_AHEAD;
      if (windowIsFull || (!wait && !hasArrived(bytesAhead)) || at(bytesAhead) < 0) {
        return null;
      }
      cutLine();
    }
    return ahead.get(index);
  }

  /** Gives a program that writes row by row a moment to send a line. A typist takes longer. */
  public @Nullable InputLine peekSoon(int index) throws IOException {
    for (int naps = 0; naps < 20 && !ended && peek(index, false) == null; naps++) {
      LockSupport.parkNanos(2_000_000);
    }
    return peek(index, false);
  }

  private boolean hasArrived(int offset) throws IOException {
    while (start + offset >= end && isReady()) {
      readMore();
    }
    return start + offset < end;
  }

  private void cutLine() throws IOException {
    int from = bytesAhead;
    int to = from;
    while (to - from <= MAX_RECORD && at(to) >= 0 && !isLineEnd(buffer[start + to])) {
      to++;
    }
    bytesAhead = to + lineEndLength(to);
    long number = linesTaken + ahead.size() + 1;
    ahead.add(new InputLine(number, text(from, to), bytesAhead - from, to - from > MAX_RECORD));
  }

  private int lineEndLength(int offset) {
    int at = start + offset;
    if (at == end || !isLineEnd(buffer[at])) {
      return 0;
    }
    return buffer[at] == '\r' && at + 1 < end && buffer[at + 1] == '\n' ? 2 : 1;
  }

  /** Takes lines that have been looked at. */
  public void take(int lines) throws IOException {
    List<InputLine> taken = ahead.subList(0, lines);
    boolean unfinished = false;
    for (InputLine line : taken) {
      start += line.bytes();
      bytesAhead -= line.bytes();
      unfinished = line.isOverlong() && !isLineEnd(buffer[start - 1]);
    }
    taken.clear();
    linesTaken += unfinished ? lines - 1 : lines;
    if (unfinished) {
      skipRestOfLine();
    }
  }

  public void skipRestOfLine() throws IOException {
    while (at(0) >= 0 && !isLineEnd(buffer[start])) {
      start++;
    }
    skip(lineEndLength(0));
  }

  /** Treats the rest of the input as gone. */
  public void abandon() {
    start = end;
    ended = true;
    forgetLinesAhead();
  }

  /** Returns a byte that is not yet taken, or -1 beyond the end. */
  public int at(int offset) throws IOException {
    while (start + offset >= end) {
      if (!readMore()) {
        return -1;
      }
    }
    return buffer[start + offset] & 0xFF;
  }

  /** Returns the offset of the next byte that is no white space, if that is near. */
  public int afterSpace(int from) throws IOException {
    int offset = from;
    while (offset < from + MAX_SPACE && at(offset) >= 0 && at(offset) <= ' ') {
      offset++;
    }
    return offset;
  }

  /** Returns the number of bytes that can be looked at without reading. */
  public int buffered() {
    return end - start;
  }

  /** Takes bytes that have been looked at. */
  public void skip(int bytes) {
    for (int stop = start + bytes; start < stop; start++) {
      if (isLineEnd(buffer[start]) && lineEndLength(0) == 1) {
        linesTaken++;
      }
    }
    forgetLinesAhead();
  }

  private void forgetLinesAhead() {
    ahead.clear();
    bytesAhead = 0;
  }

  public String text(int from, int to) {
    return Encodings.decode(buffer, start + from, to - from);
  }

  private boolean isReady() {
    try {
      return !ended && (in instanceof ByteArrayInputStream || in.available() > 0);
    } catch (IOException cannotTell) {
      // A channel on a pipe fails here, and reads well all the same.
      return false;
    }
  }

  private boolean readMore() throws IOException {
    if (ended) {
      return false;
    }
    makeRoom();
    int count = in.read(buffer, end, buffer.length - end);
    if (count < 0) {
      ended = true;
      return false;
    }
    // A return at the end of one read has already ended its line.
    boolean splitPair = endsInReturn && count > 0 && buffer[end] == '\n';
    endsInReturn = count > 0 ? buffer[end + count - 1] == '\r' : endsInReturn;
    if (splitPair) {
      System.arraycopy(buffer, end + 1, buffer, end, --count);
    }
    end += count;
    if (!begun && end > 0) {
      begun = true;
      settleEncoding();
    }
    return true;
  }

  private void makeRoom() {
    if (start > buffer.length / 2 || start == end) {
      System.arraycopy(buffer, start, buffer, 0, end - start);
      end -= start;
      start = 0;
    }
    if (end == buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
  }

  private void settleEncoding() throws IOException {
    if (at(0) == 0xEF && at(1) == 0xBB && at(2) == 0xBF) {
      start += 3;
    } else if (at(0) >= 0xFE && at(0) + at(1) == 0xFE + 0xFF) {
      in = Encodings.fromUtf16(Arrays.copyOf(buffer, end), in);
      end = 0;
      endsInReturn = false;
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
