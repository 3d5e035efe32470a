package dev.nonet.web.http;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Bounds the work in flight. Nobody knows beforehand how long a puzzle takes, so each request
 * starts in a short seat, and must move to a long one if it lasts. Slow puzzles can then fill only
 * the long seats, and quick ones still get through.
 */
final class Seats {
  private static final long MILLIS_IN_THE_QUEUE = 1000;

  private final Semaphore shortSeats;
  private final Semaphore longSeats;

  Seats(int each) {
    shortSeats = new Semaphore(each, true);
    longSeats = new Semaphore(each);
  }

  /** Waits briefly for a short seat, or refuses. */
  Seat take() {
    try {
      if (shortSeats.tryAcquire(MILLIS_IN_THE_QUEUE, TimeUnit.MILLISECONDS)) {
        return new Seat();
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
    throw Refusal.busy();
  }

  /** The right of one request to work. */
  final class Seat implements AutoCloseable {
    private boolean isLong;
    private boolean isLost;

    /** Moves to a long seat, and returns whether work may go on. */
    boolean lengthen() {
      if (!isLong && !isLost) {
        isLong = longSeats.tryAcquire();
        isLost = !isLong;
        if (isLong) {
          shortSeats.release();
        }
      }
      return isLong;
    }

    /** Returns whether a long seat was needed, and none was free. */
    boolean isLost() {
      return isLost;
    }

    @Override
    public void close() {
      (isLong ? longSeats : shortSeats).release();
    }
  }
}
