package dev.nonet.engine.variant;

import dev.nonet.engine.Masks;
import dev.nonet.puzzle.constraint.Line;

/** A line with too many states to keep unrolled. It is unrolled afresh when few cells are open. */
record LongLine(Line line) implements Propagator {
  private static final int MAX_OPEN_CELLS = 10;

  /** More than the longest line has cells, so a line that is decided is always judged. */
  private static final int MAX_EDGES = 10_000;

  @Override
  public int[] cells() {
    return line.cells();
  }

  @Override
  public boolean isCostly() {
    return true;
  }

  @Override
  public boolean propagate(Domains domains) {
    int open = 0;
    for (int cell : line.cells()) {
      open += Masks.isSingle(domains.masks[cell]) ? 0 : 1;
    }
    Layers layers = open > MAX_OPEN_CELLS ? null : Layers.of(line, domains.masks, MAX_EDGES);
    return layers == null || layers.propagate(domains);
  }
}
