package dev.nonet.cli.pipeline;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A pipe that, at its start, waits a moment before it says that nothing more has come. Rules may
 * follow the first grid, and a reader cannot wait for them itself: whoever sent a puzzle without
 * rules may be waiting for the answer. Later it waits briefly after a line that may be a row, for a
 * program that writes row by row. The end of the input ends any wait at once.
 */
final class PipeInput extends InputStream {
  private static final long WAIT_AT_START = TimeUnit.MILLISECONDS.toNanos(300);

  /** A grid with so few givens is hardly a whole puzzle. */
  private static final long WAIT_WITH_SPARSE_GRID = TimeUnit.SECONDS.toNanos(3);

  /** A program sends the next row within this time, and a typist takes longer. */
  private static final long WAIT_WITH_ROW = TimeUnit.MILLISECONDS.toNanos(40);

  /** A line that ends in a longer word is a whole record. */
  private static final int LONGEST_ROW = 64;

  private static final int BLANKS_PER_GIVEN = 4;

  /** By now the input has shown whether it has rules. */
  private static final int START = 1 << 14;

  private final InputStream in;
  private int bytesSeen;
  private int blanks;
  private int givens;
  private long waited;
  private boolean awaitsRow;

  /** The read of one byte that another thread is making, since only a read can tell the end. */
  private @Nullable FutureTask<Integer> pending;

  PipeInput(InputStream in) {
    this.in = in;
  }

  /**
   * Returns whether a read would wait. To find that out, it waits only at the start of the input.
   */
  boolean isSilent() throws IOException {
    return available(0) == 0;
  }

  /** Counts the end of the input as a byte, since a read would not wait for it. */
  @Override
  public int available() throws IOException {
    int ready = available(awaitsRow ? WAIT_WITH_ROW : 0);
    awaitsRow &= ready > 0;
    return ready;
  }

  private int available(long leastWait) throws IOException {
    long atStart =
        (blanks > BLANKS_PER_GIVEN * givens ? WAIT_WITH_SPARSE_GRID : WAIT_AT_START) - waited;
    long nanos = Math.max(leastWait, bytesSeen < START ? atStart : 0);
    if (pending == null) {
      int ready = in.available();
      if (ready > 0 || bytesSeen == 0 || nanos <= 0) {
        return ready;
      }
      pending = new FutureTask<>(new OneByte(in));
      Thread reader = new Thread(pending, "nonet-input");
      reader.setDaemon(true);
      reader.start();
    }
    long start = System.nanoTime();
    try {
      pending.get(nanos, TimeUnit.NANOSECONDS);
      return 1;
    } catch (TimeoutException silence) {
      bytesSeen = START;
      return 0;
    } catch (ExecutionException | InterruptedException failure) {
      throw new IOException(failure.getMessage(), failure);
    } finally {
      waited += System.nanoTime() - start;
    }
  }

  @Override
  public int read() throws IOException {
    FutureTask<Integer> begun = pending;
    pending = null;
    try {
      return begun == null ? new OneByte(in).call() : begun.get();
    } catch (ExecutionException | InterruptedException failure) {
      throw new IOException(failure.getMessage(), failure);
    }
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count;
    if (pending == null || length == 0) {
      count = in.read(buffer, offset, length);
    } else {
      int next = read();
      buffer[offset] = (byte) next;
      count = next < 0 ? -1 : 1;
    }
    for (int at = offset; at < offset + count && bytesSeen < START; at++, bytesSeen++) {
      blanks += buffer[at] == '.' || buffer[at] == '0' || buffer[at] == '_' ? 1 : 0;
      givens += buffer[at] > '0' && buffer[at] <= '9' ? 1 : 0;
    }
    awaitsRow = mayEndInRow(buffer, offset, offset + count);
    return count;
  }

  private static boolean mayEndInRow(byte[] buffer, int from, int to) {
    int end = to;
    while (end > from && buffer[end - 1] <= ' ') {
      end--;
    }
    int start = end;
    while (start > from && end - start <= LONGEST_ROW && buffer[start - 1] > ' ') {
      start--;
    }
    return end - start <= LONGEST_ROW;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** A class rather than a lambda, which would slow the start. */
  private record OneByte(InputStream in) implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
      byte[] one = new byte[1];
      return in.read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }
  }
}
