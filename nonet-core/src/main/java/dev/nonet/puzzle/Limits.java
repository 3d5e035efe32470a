package dev.nonet.puzzle;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * When to give up on a puzzle. Time and work count afresh for each puzzle. Interrupting the working
 * thread always cancels, and leaves its interrupt flag set.
 *
 * <pre>{@code
 * Limits limits = Limits.NONE.withTime(Duration.ofSeconds(10)).withCancellation(button::isPressed);
 * }</pre>
 */
public final class Limits {
  /** No limit. */
  public static final Limits NONE = new Limits(null, Long.MAX_VALUE, null);

  private final @Nullable Duration time;
  private final long work;
  private final @Nullable BooleanSupplier cancelled;

  private Limits(@Nullable Duration time, long work, @Nullable BooleanSupplier cancelled) {
    this.time = time;
    this.work = work;
    this.cancelled = cancelled;
  }

  /**
   * Returns these limits with a limit on elapsed time.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public Limits withTime(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("a time limit cannot be negative: " + time);
    }
    return new Limits(time, work, cancelled);
  }

  /**
   * Returns these limits with a limit on work, which unlike time gives the same outcome on every
   * machine. A unit is roughly one guess of a search; later releases may need more or fewer.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public Limits withWork(long units) {
    if (units < 0) {
      throw new IllegalArgumentException("a work limit cannot be negative: " + units);
    }
    return new Limits(time, units, cancelled);
  }

  /** Returns these limits with a quick test, polled by the working thread, for giving up. */
  public Limits withCancellation(BooleanSupplier cancelled) {
    return new Limits(time, work, Objects.requireNonNull(cancelled));
  }

  /** Returns the limit on elapsed time, if there is one. */
  public Optional<Duration> time() {
    return Optional.ofNullable(time);
  }

  /** Returns the limit on work, if there is one. */
  public OptionalLong work() {
    return work == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(work);
  }

  /** Returns whether the calling thread is interrupted or the cancellation test holds. */
  public boolean isCancelled() {
    return Thread.currentThread().isInterrupted()
        || (cancelled != null && cancelled.getAsBoolean());
  }
}
