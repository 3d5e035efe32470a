package dev.nonet.web.http;

import dev.nonet.answer.Reasons;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The work for one request, on its own thread. It ends with its time, its seat or its client. */
public final class Job {
  private static final long NANOS_IN_A_SHORT_SEAT = TimeUnit.MILLISECONDS.toNanos(400);
  private static final long NANOS_BETWEEN_LOOKS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final int LARGEST_SIZE_THAT_IS_QUICK = 25;

  private final Seats.Seat seat;
  private final Departure departure;
  private final long nanosAllowed;
  private final long start = System.nanoTime();
  private long nextLook = NANOS_BETWEEN_LOOKS;
  private boolean isOver;

  Job(Seats.Seat seat, Departure departure, Duration time) {
    this.seat = seat;
    this.departure = departure;
    this.nanosAllowed = time.isZero() ? Long.MAX_VALUE : time.toNanos();
  }

  /** Returns limits that all the calls of this request share. */
  public Limits limits() {
    return Limits.NONE.withCancellation(this::isOver);
  }

  /** Refuses at once to search a large grid if no long seat is free. */
  public void expect(Layout layout) {
    if (layout.size() > LARGEST_SIZE_THAT_IS_QUICK && !seat.lengthen()) {
      throw Refusal.busy();
    }
  }

  /** Refuses to go on if the job is over, for work that has no answer to give in part. */
  public void requireTime() {
    if (isOver()) {
      throw seat.isLost()
          ? Refusal.busy()
          : new Refusal(Refusal.UNSUITABLE, "timeout", Reasons.OUT_OF_TIME);
    }
  }

  private boolean isOver() {
    long elapsed = System.nanoTime() - start;
    isOver |= elapsed > nanosAllowed;
    if (!isOver && elapsed > nextLook) {
      nextLook = elapsed + NANOS_BETWEEN_LOOKS;
      isOver = departure.hasHappened() || (elapsed > NANOS_IN_A_SHORT_SEAT && !seat.lengthen());
    }
    return isOver;
  }
}
