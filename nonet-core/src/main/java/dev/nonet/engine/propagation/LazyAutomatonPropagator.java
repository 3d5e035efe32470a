package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.dimensions.ValueRange;

/** A line with too many states to keep unrolled. It is unrolled afresh when few cells are open. */
final class LazyAutomatonPropagator extends Propagator {
  private static final int MAX_OPEN_CELLS = 10;

  /** More than the longest line has cells, so a line that is decided is always judged. */
  private static final int MAX_EDGES = 10_000;

  private final Automaton automaton;
  private final ValueRange range;

  LazyAutomatonPropagator(Line line, ValueRange range) {
    super(line.cells(), Cost.COSTLY);
    automaton = line.automaton();
    this.range = range;
  }

  @Override
  public boolean propagate(Domains domains) {
    int open = 0;
    for (int cell : cells) {
      open += Bits.isSingle(domains.masks[cell]) ? 0 : 1;
    }
    LayeredGraph graph =
        open > MAX_OPEN_CELLS
            ? null
            : LayeredGraph.of(cells, automaton, range, domains.masks, MAX_EDGES);
    return graph == null || new AutomatonPropagator(cells, graph).propagate(domains);
  }
}
