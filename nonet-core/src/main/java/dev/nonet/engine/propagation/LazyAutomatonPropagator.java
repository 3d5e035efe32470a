package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.dimensions.ValueRange;

/** A line with too many states to keep unrolled. It is unrolled afresh when few cells are open. */
record LazyAutomatonPropagator(Line line, ValueRange range) implements Propagator {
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
      open += Bits.isSingle(domains.masks[cell]) ? 0 : 1;
    }
    LayeredGraph graph =
        open > MAX_OPEN_CELLS
            ? null
            : LayeredGraph.of(line.cells(), line.automaton(), range, domains.masks, MAX_EDGES);
    return graph == null || new AutomatonPropagator(line.cells(), graph).propagate(domains);
  }
}
