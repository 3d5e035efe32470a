package dev.nonet.format;

import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.registry.RecordReader;
import dev.nonet.format.text.ByteWindow;
import dev.nonet.puzzle.PuzzleBatch;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of an input one by one, in bounded memory. A bad record is an entry with a
 * problem and costs no other. A complete record is returned without waiting for the next. Not
 * thread-safe.
 *
 * <pre>{@code
 * try (PuzzleReader reader = PuzzleReader.open(in, ReadOptions.DEFAULT)) {
 *   for (Optional<Entry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
 *     System.out.println(entry.get());
 *   }
 * }
 * }</pre>
 */
public final class PuzzleReader implements Closeable {
  private final ByteWindow input;
  private final ReadOptions options;

  /** Made on demand, so that an input of clean lines never loads the other readers. */
  private @Nullable RecordReader records;

  /** How many records went into batches before there was a reader of records. */
  private long batched;

  private PuzzleReader(InputStream in, ReadOptions options) {
    this.input = new ByteWindow(in);
    this.options = options;
  }

  /**
   * Returns a reader of text, which may be packed with gzip. The stream needs no buffer. Where a
   * line might go on with what comes next, the reader asks the stream whether more is available.
   */
  public static PuzzleReader open(InputStream in, ReadOptions options) {
    return new PuzzleReader(Objects.requireNonNull(in), Objects.requireNonNull(options));
  }

  /** Returns the next record, or nothing at the end. An input without any yields one problem. */
  public Optional<Entry> next() throws IOException {
    if (records == null) {
      if (batched > 0 && input.isExhausted() && !input.isCutShort()) {
        return Optional.empty();
      }
      records = new RecordReader(input, options);
      records.countBatched(batched);
    }
    EntryBuilder record = records.next();
    return record == null ? Optional.empty() : Optional.of(new Entry(record));
  }

  /**
   * Appends the lines of exactly 81 digits or dots that come next, without allocating. It waits for
   * input only while the batch is empty.
   *
   * @return how many it added; if none, though the batch has room, call {@link #next()}
   */
  public int fill(PuzzleBatch batch) throws IOException {
    if (!options.allowsClassicLines() || (records != null && !records.isBetweenLines())) {
      return 0;
    }
    int added = input.takeClassicLines(batch);
    if (records == null) {
      batched += added;
    } else {
      records.countBatched(added);
    }
    return added;
  }

  /** Returns the number of the last line consumed: after {@link #fill}, that of its last puzzle. */
  public long line() {
    return input.linesTaken();
  }

  /** Returns warnings about the input as a whole, such as a wrong count. Ask after its end. */
  public List<String> warnings() {
    return records == null ? List.of() : records.warnings();
  }

  /** Closes the stream. */
  @Override
  public void close() throws IOException {
    input.close();
  }
}
