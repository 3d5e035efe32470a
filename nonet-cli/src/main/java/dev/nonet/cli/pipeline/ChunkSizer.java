package dev.nonet.cli.pipeline;

import java.util.concurrent.TimeUnit;

/**
 * Sizes chunks by how long the last ones took: large enough to keep the lanes of the fast engine
 * full, and small enough that slow puzzles are shared among threads and answered as they come.
 */
final class ChunkSizer {
  private static final long NANOS_FOR_A_BATCH = TimeUnit.MILLISECONDS.toNanos(900);
  private static final long NANOS_FOR_SINGLES = TimeUnit.MILLISECONDS.toNanos(20);
  private static final int MOST_SINGLES = 1024;
  private static final int FIRST_BATCH = 1 << 14;
  private static final int SMALLEST_SHARE = 1 << 12;
  private static final int MOST_RECORDS = 1 << 17;

  /** A plain line's puzzle, results and answer, with room for the pages that wait their turn. */
  private static final int BYTES_FOR_A_RECORD = 1000;

  /** A record with an entry takes about as much memory as so many plain lines. */
  private static final int LINES_FOR_AN_ENTRY = 8;

  private static final int BYTES_IN_A_LINE = 128;

  private final boolean takesBatches;
  private final int threads;
  private final long recordsExpected;
  private final int mostRecords;
  private volatile int records;
  private volatile int singles = 1;

  ChunkSizer(int threads, Job job, long recordsExpected) {
    this.threads = threads;
    this.recordsExpected = recordsExpected;
    long affordable = Runtime.getRuntime().maxMemory() / threads / BYTES_FOR_A_RECORD;
    mostRecords = Integer.highestOneBit((int) Math.max(64, Math.min(MOST_RECORDS, affordable)));
    takesBatches = job.takesBatches();
    records =
        !takesBatches ? 1 : job.mayTakeLongOnOnePuzzle() ? 16 : Math.min(FIRST_BATCH, mostRecords);
  }

  /** Returns the most records for a chunk: fewer near the end, so that threads finish together. */
  int records(long recordsRead) {
    long left = recordsExpected - recordsRead;
    if (threads == 1 || left <= 0) {
      return records;
    }
    return (int) Math.min(records, Math.max(SMALLEST_SHARE, Long.highestOneBit(left / threads)));
  }

  /** Returns whether a chunk has its share of records, of slow ones among them, or of memory. */
  boolean isEnough(Chunk chunk, long bytesRead) {
    return chunk.isFull()
        || (takesBatches && chunk.size() - chunk.batch().size() >= singles)
        || chunk.entryCount() >= mostRecords / LINES_FOR_AN_ENTRY
        || (chunk.entryCount() > 0 && bytesRead >= (long) mostRecords * BYTES_IN_A_LINE);
  }

  /** Learns from a chunk that has been answered. */
  void learn(Chunk chunk, long nanos) {
    int outsideBatch = chunk.size() - chunk.batch().size();
    if (!takesBatches) {
      records = next(records, chunk.size(), nanos, NANOS_FOR_SINGLES, MOST_SINGLES);
    } else {
      records = next(records, chunk.size(), nanos, NANOS_FOR_A_BATCH, mostRecords);
      if (outsideBatch > 0) {
        singles = next(singles, outsideBatch, nanos, NANOS_FOR_SINGLES, MOST_SINGLES);
      }
    }
  }

  /** Powers of two spare the chunks most changes of size. */
  private int next(int limit, int done, long nanos, long nanosWanted, int most) {
    long fitting = done * nanosWanted / Math.max(1, nanos);
    if (nanos < nanosWanted) {
      fitting = Math.max(limit, Math.min(fitting, 8L * done));
    }
    return Integer.highestOneBit((int) Math.max(1, Math.min(fitting, Math.min(most, mostRecords))));
  }
}
