package dev.nonet.solve;

import java.time.Duration;

/** What a search cost. The counts compare strategies, and may change between releases. */
public final class Effort {
  private final long guesses;
  private final long backtracks;
  private final long nanos;

  Effort(long guesses, long backtracks, long nanos) {
    this.guesses = guesses;
    this.backtracks = backtracks;
    this.nanos = nanos;
  }

  /** Returns how often a value was tried without proof. */
  public long guesses() {
    return guesses;
  }

  /** Returns how often a guess was taken back. */
  public long backtracks() {
    return backtracks;
  }

  /** Returns the elapsed time. */
  public Duration time() {
    return Duration.ofNanos(nanos);
  }

  @Override
  public String toString() {
    return guesses + " guesses, " + backtracks + " backtracks, " + time();
  }
}
