package dev.nonet.model;

import java.util.function.BooleanSupplier;

/**
 * Makes work that has no partial result, such as building tables or drawing, honour limits. Its
 * loops say roughly how much they do, and an exception unwinds them once a limit is reached. For
 * one thread.
 */
public final class Checkpoint {
  /** Enough steps, of a few nanoseconds each, for a look at the clock to cost nothing. */
  private static final int STEPS_BETWEEN_POLLS = 1 << 15;

  private final BooleanSupplier mayGoOn;
  private long steps;

  /** Creates a checkpoint that asks a test now and then. */
  public Checkpoint(BooleanSupplier mayGoOn) {
    this.mayGoOn = mayGoOn;
  }

  /** Returns a checkpoint that never stops the work. */
  public static Checkpoint unlimited() {
    return new Checkpoint(() -> true);
  }

  /** Counts some steps of work, and throws {@link LimitReached} if the work must end. */
  public void pass(long moreSteps) {
    steps += moreSteps;
    if (steps >= STEPS_BETWEEN_POLLS) {
      poll();
    }
  }

  /** Throws {@link LimitReached} if the work must end. For steps of unknown length. */
  public void poll() {
    steps = 0;
    if (!mayGoOn.getAsBoolean()) {
      throw new LimitReached();
    }
  }

  /** Whoever creates a checkpoint catches this, so it never leaves the library. */
  public static final class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1;

    private LimitReached() {
      super(null, null, false, false);
    }
  }
}
