package dev.nonet.engine.propagation;

/**
 * Cells hold exactly the values of one of several sets, as in a killer cage or on a renban line.
 * Each set is tried like a small house, with a round of naked and hidden singles.
 */
public final class ValueSetsPropagator extends Propagator {
  private final long[] sets;
  private final PointingEliminations pointing;

  // For each undecided cell: which it is, its candidates, and those that some set has a use for.
  private final int[] open;
  private final long[] candidates;
  private final long[] supported;

  /** The values that some cell has no use for yet. A set without any can add no support. */
  private long unsupported;

  ValueSetsPropagator(int[] cells, long[] sets, PointingEliminations pointing) {
    super(cells, Cost.CHEAP);
    this.sets = sets;
    this.pointing = pointing;
    open = new int[cells.length];
    candidates = new long[cells.length];
    supported = new long[cells.length];
  }

  /** Returns the sets, each as a mask. */
  public long[] sets() {
    return sets;
  }

  @Override
  public boolean propagate(Domains domains) {
    long placed = 0;
    long union = 0;
    int count = 0;
    for (int cell : cells) {
      long mask = domains.masks[cell];
      boolean decided = (mask & (mask - 1)) == 0;
      union |= mask;
      placed |= decided ? mask : 0;
      open[count] = cell;
      candidates[count] = mask;
      supported[count] = 0;
      count += decided ? 0 : 1;
    }
    if (Long.bitCount(placed) + count != cells.length) {
      return false;
    }
    long required = -1;
    boolean possible = false;
    unsupported = union;
    for (long set : sets) {
      boolean fits = ((placed & ~set) | (set & ~union)) == 0;
      if (fits && ((set & unsupported) | (required & ~set)) != 0 && support(set & ~placed, count)) {
        required &= set;
        possible = true;
        if (unsupported == 0 && required == placed) {
          return true;
        }
      }
    }
    for (int i = 0; possible && i < count; i++) {
      possible = domains.keep(open[i], supported[i]);
    }
    return possible && pointing.apply(domains, required & ~placed);
  }

  /** Notes where the values could stand in the open cells, unless they plainly cannot fill them. */
  private boolean support(long values, int count) {
    long once = 0;
    long twice = 0;
    long naked = 0;
    long clash = 0;
    for (int i = 0; i < count; i++) {
      long mask = candidates[i] & values;
      if (mask == 0) {
        return false;
      }
      long single = (mask & (mask - 1)) == 0 ? mask : 0;
      twice |= once & mask;
      once |= mask;
      clash |= naked & single;
      naked |= single;
    }
    if (clash != 0) {
      return false;
    }
    long lacking = 0;
    for (int i = 0; i < count; i++) {
      long mask = candidates[i] & values;
      long hidden = mask & ~twice;
      long left = (mask & (mask - 1)) == 0 ? mask : mask & ~naked;
      if (left == 0 || (hidden & (hidden - 1)) != 0) {
        return false;
      }
      supported[i] |= hidden != 0 ? hidden : left;
      lacking |= candidates[i] & ~supported[i];
    }
    unsupported = lacking;
    return true;
  }
}
