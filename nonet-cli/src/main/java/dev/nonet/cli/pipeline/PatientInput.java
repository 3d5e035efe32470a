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
 * rules may be waiting for the answer. The end of the input ends the wait at once.
 */
final class PatientInput extends InputStream {
  private static final long PATIENCE = TimeUnit.MILLISECONDS.toNanos(300);

  /** A grid with so few givens is hardly a whole puzzle. */
  private static final long PATIENCE_WITH_SPARSE_GRID = TimeUnit.SECONDS.toNanos(3);

  private static final int BLANKS_PER_GIVEN = 4;

  /** By now the input has shown whether it has rules. */
  private static final int START = 1 << 14;

  private final InputStream in;
  private int bytesSeen;
  private int blanks;
  private int givens;
  private long waited;

  /** The read of one byte that another thread is making, since only a read can tell the end. */
  private @Nullable FutureTask<Integer> pending;

  PatientInput(InputStream in) {
    this.in = in;
  }

  /** Counts the end of the input as a byte, since a read would not wait for it. */
  @Override
  public int available() throws IOException {
    long patience = (blanks > BLANKS_PER_GIVEN * givens ? PATIENCE_WITH_SPARSE_GRID : PATIENCE) - waited;
    if (pending == null) {
      int ready = in.available();
      if (ready > 0 || bytesSeen == 0 || bytesSeen >= START || patience <= 0) {
        return ready;
      }
      pending = new FutureTask<>(new OneByte(in));
      Thread reader = new Thread(pending, "nonet-input");
      reader.setDaemon(true);
      reader.start();
    }
    long start = System.nanoTime();
    try {
      pending.get(Math.max(0, patience), TimeUnit.NANOSECONDS);
      return 1;
    } catch (TimeoutException silence) {
      bytesSeen = START;
      waited = PATIENCE_WITH_SPARSE_GRID;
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
    return count;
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
