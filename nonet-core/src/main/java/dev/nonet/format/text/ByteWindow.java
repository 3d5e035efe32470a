package dev.nonet.format.text;

import static dev.nonet.puzzle.packed.LineCodec.BLOCK;

import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.packed.LineCodec;
import dev.nonet.puzzle.packed.PackedPuzzles;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a stream that have come and are not yet taken. Lines of 81 cells go from here
 * straight to a batch, and all else is decoded for a {@link TextInput}.
 *
 * <p>Offsets count code units: bytes, or pairs of bytes in UTF-16. All that formats are framed by
 * is ASCII, which is one unit in either.
 */
public final class ByteWindow implements Closeable {
  /** The most units in a line or a record. A 64x64 with every candidate takes 750,000. */
  static final int MAX_RECORD = 1 << 21;

  private static final int CELLS = 81;

  /** A spreadsheet keeps 15 digits of a number, which may start anywhere in the first row. */
  private static final int LAST_ROUNDED_CELL = 24;

  private InputStream in;
  private Charset charset = StandardCharsets.UTF_8;
  private int unit = 1;
  private byte[] buffer;
  private int start;
  private int end;
  private boolean begun;
  private boolean ended;
  private boolean endsInReturn;
  private @Nullable GzipInput gzip;
  private long linesTaken;
  private final int[] lineStarts = new int[BLOCK + 1];

  /** Creates a window on a stream, and reads nothing yet. */
  public ByteWindow(InputStream in) {
    this.in = in;
    int size = in instanceof ByteArrayInputStream bytes ? bytes.available() + 8 : 1 << 16;
    this.buffer = new byte[Math.min(size, 1 << 16)];
  }

  public static ByteWindow of(String text) {
    return new ByteWindow(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
  }

  /** Returns the number of lines taken so far. */
  public long linesTaken() {
    return linesTaken;
  }

  /** Returns whether all input is taken, waiting until that is known. */
  public boolean isExhausted() throws IOException {
    return at(0) < 0;
  }

  /** Returns whether the input ended early, because its archive is damaged. */
  public boolean isCutShort() {
    return gzip != null && gzip.isDamaged();
  }

  /** Moves lines of 81 digits or dots to a batch, and waits for none but the first. */
  public int takeClassicLines(PuzzleBatch batch) throws IOException {
    int before = batch.size();
    while (!batch.isFull() && unit == 1) {
      takeLinesWithoutRules(batch);
      if (batch.isFull() || end - start > CELLS || holdsLineEnd()) {
        break;
      }
      if ((batch.size() > 0 && !isReady()) || !readMore()) {
        break;
      }
    }
    boolean isLastLine = ended && end - start == CELLS && !mayBeRounded(start);
    if (isLastLine && !batch.isFull()) {
      PackedPuzzles puzzles = PackedPuzzles.of(batch);
      puzzles.lines.putLine(0, buffer, start);
      start = puzzles.addLines(1, true) == 1 ? end : start;
    }
    linesTaken += batch.size() - before;
    return batch.size() - before;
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
      int added = puzzles.addLines(lines, true);
      start = lineStarts[added];
      if (added < wanted) {
        return;
      }
    }
  }

  /** Puts a line in a block if it has 81 bytes before any spaces and no rule follows. */
  private boolean putLine(LineCodec block, int line, boolean allHasCome) {
    int at = lineStarts[line];
    int after = at + CELLS + 1;
    while (after <= end && buffer[after - 1] == ' ') {
      after++;
    }
    if (after > end || !isLineEnd(buffer[after - 1]) || mayBeRounded(at)) {
      return false;
    }
    if (after == end || !startsCells(after)) {
      int next = textAfter(after);
      if (next == end ? !allHasCome : !startsCells(next)) {
        return false;
      }
      after += buffer[after - 1] == '\r' && after < end && buffer[after] == '\n' ? 1 : 0;
    }
    block.putLine(line, buffer, at);
    lineStarts[line + 1] = after;
    return true;
  }

  /** A formula may start with a number too, but soon has a sign or a space. */
  private boolean startsCells(int from) {
    for (int at = from; at < from + 4 && at < end; at++) {
      if (buffer[at] < '.' || buffer[at] > '9' || buffer[at] == '/') {
        return false;
      }
    }
    return true;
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

  /** A line that ends in so many zeros needs a warning, for which a batch has no room. */
  private boolean mayBeRounded(int line) {
    int at = line + CELLS - 1;
    while (at >= line + LAST_ROUNDED_CELL && buffer[at] == '0') {
      at--;
    }
    return at < line + LAST_ROUNDED_CELL;
  }

  private boolean holdsLineEnd() {
    for (int at = start; at < end; at++) {
      if (isLineEnd(buffer[at])) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLineEnd(int character) {
    return character == '\n' || character == '\r';
  }

  /** Returns a unit that is not yet taken, or -1 beyond the end. */
  int at(int offset) throws IOException {
    while (buffered() <= offset) {
      if (!readMore()) {
        return -1;
      }
    }
    if (unit == 1) {
      return buffer[start + offset] & 0xFF;
    }
    int high = start + 2 * offset + (charset.equals(StandardCharsets.UTF_16LE) ? 1 : 0);
    return (buffer[high] & 0xFF) << 8 | (buffer[2 * (start + 2 * offset) + 1 - high] & 0xFF);
  }

  /** Returns the number of units that can be looked at without reading. */
  int buffered() {
    return (end - start) >> (unit - 1);
  }

  /** Returns whether a unit can be looked at without waiting. */
  boolean hasArrived(int offset) throws IOException {
    while (buffered() <= offset && isReady()) {
      readMore();
    }
    return offset < buffered();
  }

  /** Returns the number of units that end a line here, or 0. */
  int lineEndLength(int offset) throws IOException {
    int first = offset < buffered() ? at(offset) : -1;
    // Among bytes, readMore drops a line feed that comes late, so none need be waited for.
    boolean pair = first == '\r' && (unit > 1 || offset + 1 < buffered()) && at(offset + 1) == '\n';
    return pair ? 2 : isLineEnd(first) ? 1 : 0;
  }

  /** Takes units that have been looked at, among which so many lines end. */
  void take(int units, int lines) {
    start += unit * units;
    linesTaken += lines;
  }

  /** Takes all that is left, for a reader that wants bytes or for none. */
  InputStream takeRest() {
    InputStream rest = new SequenceInputStream(copyOfBuffer(), in);
    ended = true;
    return rest;
  }

  private InputStream copyOfBuffer() {
    InputStream copy = new ByteArrayInputStream(Arrays.copyOfRange(buffer, start, end));
    start = end;
    return copy;
  }

  /** Turns bytes into text. What is not UTF-8 was most likely saved by an old Windows program. */
  String text(int from, int to) {
    String text = text(from, to, charset);
    boolean isForeign =
        unit == 1 && text.indexOf('\uFFFD') >= 0 && text.getBytes(charset).length != to - from;
    return isForeign ? text(from, to, Charset.forName("windows-1252")) : text;
  }

  private String text(int from, int to, Charset encoding) {
    return new String(buffer, start + unit * from, unit * (to - from), encoding);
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
    boolean splitPair = endsInReturn && unit == 1 && count > 0 && buffer[end] == '\n';
    endsInReturn = count > 0 ? buffer[end + count - 1] == '\r' : endsInReturn;
    if (splitPair) {
      System.arraycopy(buffer, end + 1, buffer, end, --count);
    }
    end += count;
    if (!begun && end > 0) {
      begun = true;
      readMark();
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

  /** Obeys the mark at the start: that of gzip, or a byte-order mark. */
  private void readMark() throws IOException {
    if (at(0) == 0x1F && at(1) == 0x8B && gzip == null) {
      gzip = new GzipInput(copyOfBuffer(), in);
      in = gzip.stream();
      begun = false;
      endsInReturn = false;
    } else if (at(0) == 0xEF && at(1) == 0xBB && at(2) == 0xBF) {
      start += 3;
    } else if (at(0) >= 0xFE && at(0) + at(1) == 0xFE + 0xFF) {
      charset = at(0) == 0xFE ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
      start += 2;
      unit = 2;
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
