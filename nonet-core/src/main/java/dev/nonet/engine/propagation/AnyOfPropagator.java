package dev.nonet.engine.propagation;

import dev.nonet.model.Checkpoint;
import java.util.Arrays;
import java.util.List;

/**
 * Constructive disjunction: tries each option on a copy of the candidates, and keeps those that at
 * least one option leaves.
 */
final class AnyOfPropagator extends Propagator {
  /**
   * One way to meet the choice.
   *
   * @param limitedCells the cells that it restricts outright, each to its mask of {@code limits}
   */
  @SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
  record Option(int[] limitedCells, long[] limits, Propagator[] propagators) {}

  /** The copy. Choices that are nested equally deep can share one. */
  static final class Trial extends Domains {
    private boolean hasChanged;

    Trial(int cellCount) {
      super(new long[cellCount]);
    }

    @Override
    protected boolean narrow(int cell, long mask) {
      masks[cell] = mask;
      hasChanged = true;
      return mask != 0;
    }
  }

  private final Option[] options;
  private final Trial trial;
  private final Checkpoint checkpoint;
  private final long[] supported;

  AnyOfPropagator(int[] cells, List<Option> options, Trial trial, Checkpoint checkpoint) {
    super(cells, Cost.COSTLY);
    this.options = options.toArray(new Option[0]);
    this.trial = trial;
    this.checkpoint = checkpoint;
    supported = new long[cells.length];
  }

  @Override
  public boolean propagate(Domains domains) {
    Arrays.fill(supported, 0);
    for (Option option : options) {
      if (isWithinLimits(option, domains.masks) && attempt(option, domains.masks)) {
        long unsupported = 0;
        for (int i = 0; i < cells.length; i++) {
          supported[i] |= trial.masks[cells[i]];
          unsupported |= domains.masks[cells[i]] & ~supported[i];
        }
        if (unsupported == 0) {
          return true;
        }
      }
    }
    for (int i = 0; i < cells.length; i++) {
      if (!domains.keep(cells[i], supported[i])) {
        return false;
      }
    }
    return true;
  }

  private static boolean isWithinLimits(Option option, long[] masks) {
    for (int i = 0; i < option.limitedCells.length; i++) {
      if ((masks[option.limitedCells[i]] & option.limits[i]) == 0) {
        return false;
      }
    }
    return true;
  }

  private boolean attempt(Option option, long[] masks) {
    for (int cell : cells) {
      trial.masks[cell] = masks[cell];
    }
    for (int i = 0; i < option.limitedCells.length; i++) {
      trial.masks[option.limitedCells[i]] &= option.limits[i];
    }
    do {
      checkpoint.pass((long) cells.length * option.propagators.length);
      trial.hasChanged = false;
      for (Propagator propagator : option.propagators) {
        if (!propagator.propagate(trial)) {
          return false;
        }
      }
    } while (trial.hasChanged && option.propagators.length > 1);
    return true;
  }
}
