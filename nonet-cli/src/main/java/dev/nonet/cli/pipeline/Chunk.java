package dev.nonet.cli.pipeline;

import dev.nonet.answer.InputRecord;
import dev.nonet.answer.option.OptionStyle;
import dev.nonet.cli.io.Failures;
import dev.nonet.format.Entry;
import dev.nonet.format.PuzzleReader;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.PuzzleBatch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records of one source that follow each other. A plain classic line takes only a slot of the
 * batch; any other record has an entry, and a slot too if it is classic. Reusable.
 */
public final class Chunk {
  /** The slot of a record that is not in the batch. */
  public static final int NO_SLOT = -1;

  private PuzzleBatch batch = new PuzzleBatch(1);
  private long[] lines = {};
  private int[] slots = {};
  private @Nullable Entry[] entries = {};
  private int size;
  private int entryCount;
  private String source = "";

  /** What the reading had to say after these records, about the source as a whole. */
  final List<String> errors = new ArrayList<>();

  final List<String> warnings = new ArrayList<>();

  /** Its place in the order of the output. */
  long number;

  /** The number of records in the run before it. */
  long recordsBefore;

  /** The number of lines in the run up to its end. */
  long linesThrough;

  /** Whether the end of the input is known to follow. */
  boolean isLast;

  void reset(int capacity) {
    if (lines.length != capacity) {
      batch = new PuzzleBatch(capacity);
      lines = new long[capacity];
      slots = new int[capacity];
      entries = new Entry[capacity];
      entryCount = 0;
    }
    clear();
  }

  void clear() {
    if (entryCount > 0) {
      Arrays.fill(entries, null);
    }
    batch.clear();
    errors.clear();
    warnings.clear();
    size = 0;
    entryCount = 0;
  }

  void setSource(String name) {
    source = name;
  }

  /** Adds the plain lines that come next, and returns whether there were any. */
  boolean addLines(PuzzleReader reader) throws IOException {
    int added = reader.fill(batch);
    if (size + added > lines.length) {
      lines = Arrays.copyOf(lines, size + added);
      slots = Arrays.copyOf(slots, size + added);
      entries = Arrays.copyOf(entries, size + added);
    }
    for (int back = added; back > 0; back--) {
      lines[size] = reader.line() + 1 - back;
      slots[size++] = batch.size() - back;
    }
    return added > 0;
  }

  void add(Entry entry, boolean wantsSlot) {
    Position position = entry.position().orElse(null);
    slots[size] = NO_SLOT;
    if (wantsSlot && position != null && position.puzzle().isClassic()) {
      slots[size] = batch.size();
      batch.add(position.puzzle());
    }
    lines[size] = entry.line();
    entries[size++] = entry;
    entryCount++;
  }

  boolean isFull() {
    return size >= batch.capacity();
  }

  int entryCount() {
    return entryCount;
  }

  /** Returns the number of records. */
  public int size() {
    return size;
  }

  public PuzzleBatch batch() {
    return batch;
  }

  /** Returns where a record stands in the batch, or {@link #NO_SLOT}. */
  public int slot(int index) {
    return slots[index];
  }

  /** Returns how many records in a row are a line of 81 digits or dots and nothing else. */
  public int countPlainLines(int first, int most) {
    int end = Math.min(size, first + most);
    int index = entryCount == 0 ? end : first;
    while (index < end && entries[index] == null) {
      index++;
    }
    return index - first;
  }

  long lastLine() {
    return size == 0 ? 0 : lines[size - 1];
  }

  /** Has a record answered. One that fills the heap is answered again, with that as its problem. */
  public void answerOne(int index, Job.Worker worker, OutputPage page) {

    try {
      worker.take(item(index, null), page);
    } catch (OutOfMemoryError tooLarge) {
      worker.take(item(index, Failures.describe(tooLarge)), page);
    }
  }

  InputRecord item(int index, @Nullable String failure) {
    Entry entry = entries[index];
    Position position =
        entry == null ? Position.of(batch.get(slots[index])) : entry.position().orElse(null);
    String problem = failure != null || entry == null ? failure : entry.problem().orElse(null);
    boolean isFirst = recordsBefore + index == 0;
    return new InputRecord(
        source, lines[index], isFirst, entry, position, problem, OptionStyle.FLAGS);
  }
}
