package dev.nonet.web.http;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Bounds the work in flight. Nobody knows beforehand how long a puzzle takes, so each request
 * starts in a short slot, and must move to a long one if it lasts. Slow puzzles can then fill only
 * the long slots, and quick ones still get through.
 */
final class AdmissionControl {
  private static final long MILLIS_IN_THE_QUEUE = 1000;

  private final Semaphore shortSlots;
  private final Semaphore longSlots;

  AdmissionControl(int each) {
    shortSlots = new Semaphore(each, true);
    longSlots = new Semaphore(each);
  }

  /** Waits briefly for a short slot, or refuses. */
  Slot take() {
    try {
      if (shortSlots.tryAcquire(MILLIS_IN_THE_QUEUE, TimeUnit.MILLISECONDS)) {
        return new Slot();
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
    throw Refusal.busy();
  }

  /** The right of one request to work. */
  final class Slot implements AutoCloseable {
    private boolean isLong;
    private boolean isLost;

    /** Moves to a long slot, and returns whether work may go on. */
    boolean lengthen() {
      if (!isLong && !isLost) {
        isLong = longSlots.tryAcquire();
        isLost = !isLong;
        if (isLong) {
          shortSlots.release();
        }
      }
      return isLong;
    }

    /** Returns whether a long slot was needed, and none was free. */
    boolean isLost() {
      return isLost;
    }

    @Override
    public void close() {
      (isLong ? longSlots : shortSlots).release();
    }
  }
}
