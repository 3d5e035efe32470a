package dev.nonet.cli.pipeline;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Counts the bytes of a stream, and gives notice before a read that may wait for long. */
final class WatchedInput extends FilterInputStream {
  /** A fast writer refills a pipe well within this time, so its batches stay full. */
  private static final long GRACE = TimeUnit.MILLISECONDS.toNanos(1);

  private static final long NAP = TimeUnit.MICROSECONDS.toNanos(20);

  private final boolean mayStall;
  private @Nullable Runnable whenStalled;
  private long bytesRead;

  WatchedInput(InputStream in, boolean mayStall) {
    super(mayStall ? new PipeInput(in) : in);
    this.mayStall = mayStall;
  }

  void whenStalled(Runnable action) {
    whenStalled = action;
  }

  long bytesRead() {
    return bytesRead;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (mayStall && whenStalled != null && staysSilent()) {
      whenStalled.run();
    }
    int count = in.read(buffer, offset, length);
    bytesRead += Math.max(0, count);
    return count;
  }

  private boolean staysSilent() throws IOException {
    long start = System.nanoTime();
    while (in instanceof PipeInput pipe && pipe.isSilent()) {
      if (System.nanoTime() - start > GRACE) {
        return true;
      }
      LockSupport.parkNanos(NAP);
    }
    return false;
  }
}
