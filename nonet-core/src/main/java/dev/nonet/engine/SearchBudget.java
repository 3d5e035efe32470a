package dev.nonet.engine;

import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Stop;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What is left of the {@link Limits} for one puzzle. Its clock starts when it is created. */
public final class SearchBudget {
  /** Reading the clock costs about as much as a cheap unit of work, so it is read this rarely. */
  private static final int UNITS_BETWEEN_POLLS = 16;

  private static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE);

  private final Limits limits;
  private final long start = System.nanoTime();
  private final long nanosAllowed;
  private final long workAllowed;
  private long work;
  private long nextPoll;
  private @Nullable Stop stop;

  /** Starts to count against these limits. */
  public SearchBudget(Limits limits) {
    this.limits = limits;
    this.nanosAllowed = nanosAllowed(limits);
    this.workAllowed = limits.work().orElse(Long.MAX_VALUE);
  }

  /** Returns the limit on time in nanoseconds, or the largest long if there is none. */
  public static long nanosAllowed(Limits limits) {
    Duration time = limits.time().orElse(FOREVER);
    return time.compareTo(FOREVER) < 0 ? time.toNanos() : Long.MAX_VALUE;
  }

  /** Counts units of work, and returns whether they may be done. */
  public boolean spend(long units) {
    work += units;
    if (work > workAllowed && stop == null) {
      stop = Stop.OUT_OF_WORK;
    }
    if (work < nextPoll) {
      return stop == null;
    }
    nextPoll = work + UNITS_BETWEEN_POLLS;
    return poll();
  }

  /** Looks at the clock and for a cancellation now, and returns whether work may go on. */
  public boolean poll() {
    if (stop == null && limits.isCancelled()) {
      stop = Stop.CANCELLED;
    } else if (stop == null && elapsedNanos() > nanosAllowed) {
      stop = Stop.OUT_OF_TIME;
    }
    return stop == null;
  }

  /** Returns the limit that has been reached, if any. */
  public @Nullable Stop stop() {
    return stop;
  }

  /** Returns the units of work counted so far. */
  public long spent() {
    return work;
  }

  /** Returns the time since the start. */
  public long elapsedNanos() {
    return System.nanoTime() - start;
  }
}
