package dev.nonet.engine.propagation;

/** The candidates of each cell, as propagators see them. */
public abstract class Domains {
  /** A mask for each cell, never empty. Only {@link #narrow} changes it. */
  protected final long[] masks;

  /** Starts with these masks, and keeps the array. */
  protected Domains(long[] masks) {
    this.masks = masks;
  }

  /** Removes all candidates of a cell but these, and returns false if that would leave none. */
  public final boolean keep(int cell, long allowed) {
    long mask = masks[cell];
    return (mask & ~allowed) == 0 || narrow(cell, mask & allowed);
  }

  final boolean keep(int[] cells, long allowed) {
    for (int cell : cells) {
      if (!keep(cell, allowed)) {
        return false;
      }
    }
    return true;
  }

  final long union(int[] cells) {
    long union = 0;
    for (int cell : cells) {
      union |= masks[cell];
    }
    return union;
  }

  /** Gives a cell fewer candidates, or returns false if the mask is empty. */
  protected abstract boolean narrow(int cell, long mask);
}
