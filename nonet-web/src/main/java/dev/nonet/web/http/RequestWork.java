package dev.nonet.web.http;

import dev.nonet.answer.VerdictWording;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The work for one request, on its own thread. It ends with its time, its slot or its client. */
public final class RequestWork {
  private static final long NANOS_IN_A_SHORT_SLOT = TimeUnit.MILLISECONDS.toNanos(400);
  private static final long NANOS_BETWEEN_LOOKS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final int LARGEST_SIZE_THAT_IS_QUICK = 25;

  private final AdmissionControl.Slot slot;
  private final DisconnectWatcher disconnect;
  private final long nanosAllowed;
  private final long start = System.nanoTime();
  private long nextLook = NANOS_BETWEEN_LOOKS;
  private boolean isOver;

  RequestWork(AdmissionControl.Slot slot, DisconnectWatcher disconnect, Duration time) {
    this.slot = slot;
    this.disconnect = disconnect;
    this.nanosAllowed = time.isZero() ? Long.MAX_VALUE : time.toNanos();
  }

  /** Returns limits that all the calls of this request share. */
  public Limits limits() {
    return Limits.NONE.withCancellation(this::isOver);
  }

  /** Refuses at once to search a large grid if no long slot is free. */
  public void expect(Layout layout) {
    if (layout.size() > LARGEST_SIZE_THAT_IS_QUICK && !slot.lengthen()) {
      throw Refusal.busy();
    }
  }

  /** Refuses to go on if the work is over, for work that has no answer to give in part. */
  public void requireTime() {
    if (isOver()) {
      throw slot.isLost()
          ? Refusal.busy()
          : new Refusal(Refusal.UNSUITABLE, "timeout", VerdictWording.OUT_OF_TIME);
    }
  }

  private boolean isOver() {
    long elapsed = System.nanoTime() - start;
    isOver |= elapsed > nanosAllowed;
    if (!isOver && elapsed > nextLook) {
      nextLook = elapsed + NANOS_BETWEEN_LOOKS;
      isOver = disconnect.hasHappened() || (elapsed > NANOS_IN_A_SHORT_SLOT && !slot.lengthen());
    }
    return isOver;
  }
}
