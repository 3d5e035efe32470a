package dev.nonet.puzzle;

/** Why work on a puzzle ended, apart from what it found. Later releases may add reasons. */
public final class Stop {
  /** Nothing was left to do: a search has seen every solution. */
  public static final Stop FINISHED = new Stop("finished", false);

  /** As many results were found as were asked for. There may be more. */
  public static final Stop ENOUGH = new Stop("enough", false);

  /** A method that does not guess could deduce nothing more. */
  public static final Stop STUCK = new Stop("stuck", false);

  /** The limit on time was reached. */
  public static final Stop OUT_OF_TIME = new Stop("out-of-time", true);

  /** The limit on work was reached. */
  public static final Stop OUT_OF_WORK = new Stop("out-of-work", true);

  /** The thread was interrupted, or the cancellation test held. */
  public static final Stop CANCELLED = new Stop("cancelled", true);

  private final String id;
  private final boolean byLimits;

  private Stop(String id, boolean byLimits) {
    this.id = id;
    this.byLimits = byLimits;
  }

  /** Returns a word for this reason that never changes. */
  public String id() {
    return id;
  }

  /** Returns whether {@link Limits} cut the work short: time, work or cancellation. */
  public boolean isCutShort() {
    return byLimits;
  }

  @Override
  public String toString() {
    return id;
  }
}
