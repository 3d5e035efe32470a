package dev.nonet.generate;

import dev.nonet.engine.SearchBudget;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call of a generator: hands batches of puzzle numbers to threads, and delivers in order. */
final class BatchScheduler {
  /** From 9x9 up, a billion puzzles hold a repeat less often than once in a trillion runs. */
  private static final int LARGEST_SIZE_THAT_REPEATS = 8;

  private static final long NANOS_PER_BATCH = TimeUnit.MILLISECONDS.toNanos(300);
  private static final int LARGEST_BATCH = 4096;

  private final List<GeneratorSettings> byLevel;

  /** For all that the levels share. */
  private final GeneratorSettings settings;

  private final boolean mayRepeat;
  private final Consumer<? super Generated> action;
  private final Queue<List<BatchGenerator>> idle = new ConcurrentLinkedQueue<>();
  private final Deque<Future<BatchGenerator.Batch>> pending = new ArrayDeque<>();
  private final Set<Puzzle> seen = new HashSet<>();

  /** A puzzle's number counts only different ones, so where they repeat, all are made. */
  private long toSkip;

  private long missing;
  private long pendingCount;
  private long nextNumber;
  private int batchSize = 1;

  /**
   * Limits a run of duplicates, which would never end once all puzzles of a small grid are made.
   */
  private @Nullable SearchBudget sinceLastNew;

  BatchScheduler(List<GeneratorSettings> byLevel, long count, Consumer<? super Generated> action) {
    this.byLevel = byLevel;
    this.settings = byLevel.get(0);
    this.mayRepeat = settings.layout.size() <= LARGEST_SIZE_THAT_REPEATS || settings.draft != null;
    this.nextNumber = mayRepeat ? 0 : settings.skipped;
    this.toSkip = mayRepeat && count > 0 ? settings.skipped : 0;
    this.missing = Math.min(count, Long.MAX_VALUE - toSkip) + toSkip;
    this.action = action;
  }

  Stop run() {
    ExecutorService pool =
        settings.threads > 1 ? Executors.newFixedThreadPool(settings.threads) : null;
    try {
      Stop stop = null;
      while (stop == null && missing > 0) {
        // With threads, twice as many batches, so that one slow puzzle leaves none of them idle.
        while (pending.size() < (pool == null ? 1 : 2 * settings.threads)
            && pendingCount < missing) {
          submit(pool == null ? Runnable::run : pool);
        }
        stop = deliver(pending.remove().get());
      }
      return stop == null ? Stop.ENOUGH : stop;
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      return Stop.CANCELLED;
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(failure.getCause());
    } finally {
      if (pool != null) {
        pool.shutdownNow();
      }
    }
  }

  private void submit(Executor executor) {
    long first = nextNumber;
    int size = (int) Math.min(batchSize, missing - pendingCount);
    nextNumber += size;
    pendingCount += size;
    FutureTask<BatchGenerator.Batch> task = new FutureTask<>(() -> make(first, size));
    pending.add(task);
    executor.execute(task);
  }

  private BatchGenerator.Batch make(long first, int size) {
    List<BatchGenerator> workers = idle.poll();
    workers = workers == null ? byLevel.stream().map(BatchGenerator::new).toList() : workers;
    int levels = workers.size();
    List<BatchGenerator.Batch> parts = new ArrayList<>();
    for (long number = first; number < first + Math.min(size, levels); number++) {
      int share = (int) ((first + size - number + levels - 1) / levels);
      parts.add(workers.get((int) (number % levels)).make(number / levels, share));
    }
    idle.add(workers);
    List<Generated> puzzles = new ArrayList<>();
    Stop stop = null;
    for (int at = 0; at < size && stop == null; at++) {
      BatchGenerator.Batch part = parts.get(at % levels);
      if (at / levels < part.puzzles().size()) {
        puzzles.add(part.puzzles().get(at / levels));
      } else {
        stop = Objects.requireNonNull(part.stop());
      }
    }
    long nanos = parts.stream().mapToLong(BatchGenerator.Batch::nanos).sum();
    return new BatchGenerator.Batch(puzzles, stop, nanos);
  }

  /** Returns the limit that has been reached, if any. */
  private @Nullable Stop deliver(BatchGenerator.Batch batch) {
    int size = batch.puzzles().size();
    pendingCount -= size;
    long fitting = size * NANOS_PER_BATCH / Math.max(1, batch.nanos());
    batchSize = (int) Math.max(1, Math.min(Math.min(fitting, 4L * batchSize), LARGEST_BATCH));
    for (Generated made : batch.puzzles()) {
      if (!mayRepeat || seen.add(made.puzzle())) {
        if (toSkip > 0) {
          toSkip--;
        } else {
          action.accept(made);
        }
        missing--;
        sinceLastNew = null;
      } else {
        sinceLastNew = sinceLastNew == null ? new SearchBudget(settings.limits) : sinceLastNew;
        if (!sinceLastNew.spend(1)) {
          return sinceLastNew.stop();
        }
      }
    }
    return batch.stop();
  }
}
