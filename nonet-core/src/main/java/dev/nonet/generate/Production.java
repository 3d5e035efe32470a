package dev.nonet.generate;

import dev.nonet.engine.Budget;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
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

/** One call of a generator: hands lots of puzzle numbers to workshops, and delivers in order. */
final class Production {
  /** From 9x9 up, a billion puzzles hold a repeat less often than once in a trillion runs. */
  private static final int LARGEST_SIZE_THAT_REPEATS = 8;

  private static final long NANOS_FOR_A_LOT = TimeUnit.MILLISECONDS.toNanos(300);
  private static final int LARGEST_LOT = 4096;

  private final Wishes wishes;
  private final Consumer<? super Generated> action;
  private final Queue<Workshop> idle = new ConcurrentLinkedQueue<>();
  private final Deque<Future<Workshop.Lot>> orders = new ArrayDeque<>();
  private final Set<Puzzle> seen = new HashSet<>();
  private long missing;
  private long ordered;
  private long nextNumber;
  private int lotSize = 1;

  /** Runs while only repeats come, as they will once a small grid has no more to give. */
  private @Nullable Budget drought;

  Production(Wishes wishes, long count, Consumer<? super Generated> action) {
    this.wishes = wishes;
    this.missing = count;
    this.action = action;
  }

  Stop run() {
    ExecutorService pool = wishes.threads > 1 ? Executors.newFixedThreadPool(wishes.threads) : null;
    try {
      Stop stop = null;
      while (stop == null && missing > 0) {
        // With threads, twice as many lots, so that one slow puzzle leaves none of them idle.
        while (orders.size() < (pool == null ? 1 : 2 * wishes.threads) && ordered < missing) {
          order(pool == null ? Runnable::run : pool);
        }
        stop = deliver(orders.remove().get());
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

  private void order(Executor executor) {
    long first = nextNumber;
    int size = (int) Math.min(lotSize, missing - ordered);
    nextNumber += size;
    ordered += size;
    FutureTask<Workshop.Lot> task = new FutureTask<>(() -> make(first, size));
    orders.add(task);
    executor.execute(task);
  }

  private Workshop.Lot make(long first, int size) {
    Workshop workshop = idle.poll();
    workshop = workshop == null ? new Workshop(wishes) : workshop;
    Workshop.Lot lot = workshop.make(first, size);
    idle.add(workshop);
    return lot;
  }

  /** Returns the limit that has been reached, if any. */
  private @Nullable Stop deliver(Workshop.Lot lot) {
    int size = lot.puzzles().size();
    ordered -= size;
    long fitting = size * NANOS_FOR_A_LOT / Math.max(1, lot.nanos());
    lotSize = (int) Math.max(1, Math.min(Math.min(fitting, 4L * lotSize), LARGEST_LOT));
    for (Generated made : lot.puzzles()) {
      if (wishes.layout.size() > LARGEST_SIZE_THAT_REPEATS || seen.add(made.puzzle())) {
        action.accept(made);
        missing--;
        drought = null;
      } else {
        drought = drought == null ? new Budget(wishes.limits) : drought;
        if (!drought.spend(1)) {
          return drought.stop();
        }
      }
    }
    return lot.stop();
  }
}
