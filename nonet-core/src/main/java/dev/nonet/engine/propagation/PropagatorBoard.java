package dev.nonet.engine.propagation;

import dev.nonet.engine.Trail;
import dev.nonet.engine.search.SearchSpace;
import dev.nonet.model.Bits;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.List;

/**
 * A grid in the course of a search under rules. It runs the propagators to a fixpoint, and proposes
 * guesses by dom/wdeg.
 */
public final class PropagatorBoard extends Domains implements SearchSpace {
  private final ValueRange range;
  private final int[][] peers;
  private final Checkpoint checkpoint;
  private final Trail trail;
  private final ConflictScores scores;
  private Propagator[] propagators = {};
  private PropagatorQueue queue;

  /** The cells that are decided but whose digit has not yet been taken from their peers. */
  private final int[] decided;

  private int decidedCount;
  private int lastRestricted;
  private boolean failed;

  /** Starts with the network's candidates. Call {@link #propagate} next. */
  public PropagatorBoard(PropagatorNetwork network) {
    super(network.candidates());
    range = network.model().ranks();
    peers = network.tables.peersOfCell;
    checkpoint = network.tables.checkpoint;
    trail = new Trail(masks);
    Geometry geometry = network.model().geometry();
    List<int[]> houses = new ArrayList<>();
    for (int house : geometry.housesInLayoutOrder()) {
      if (geometry.isComplete(house)) {
        houses.add(geometry.cellsOf(house));
      }
    }
    scores = new ConflictScores(masks.length, houses.toArray(new int[0][]));
    List<Propagator> all = new ArrayList<>(network.ofRules);
    for (Propagator propagator : all) {
      scores.bumpConstraint(propagator.cells());
    }
    for (int[] cells : houses) {
      all.add(new HousePropagator(cells, network.tables.pointing(cells)));
    }
    queue = append(all);
    decided = new int[masks.length];
    for (int cell = 0; cell < masks.length; cell++) {
      failed |= masks[cell] == 0;
      if (Bits.isSingle(masks[cell])) {
        decided[decidedCount++] = cell;
      }
    }
  }

  /** Takes on more propagators, which must follow from those that it has. */
  public void addImplied(List<Propagator> more) {
    queue = append(more);
  }

  private PropagatorQueue append(List<Propagator> more) {
    List<Propagator> all = new ArrayList<>(List.of(propagators));
    all.addAll(more);
    propagators = all.toArray(new Propagator[0]);
    return new PropagatorQueue(propagators, masks.length, checkpoint);
  }

  @Override
  protected boolean narrow(int cell, long mask) {
    if (mask == 0) {
      return false;
    }
    trail.set(cell, mask);
    queue.wake(cell);
    if ((mask & (mask - 1)) == 0) {
      decided[decidedCount++] = cell;
    }
    return true;
  }

  @Override
  public void restrict(int cell, long allowed) {
    lastRestricted = cell;
    failed |= !keep(cell, allowed);
  }

  @Override
  public boolean propagate() {
    while (!failed) {
      if (decidedCount > 0) {
        int cell = decided[--decidedCount];
        failed = !keep(peers[cell], ~masks[cell]);
        continue;
      }
      int next = queue.next();
      if (next == PropagatorQueue.NONE) {
        return true;
      }
      if (!propagators[next].propagate(this)) {
        failed = true;
        scores.bumpConstraint(propagators[next].cells());
      }
      queue.skipLastIfIdempotent();
    }
    scores.bumpGuess(lastRestricted);
    return false;
  }

  @Override
  public int cellToGuess() {
    return scores.bestCell(masks);
  }

  @Override
  public long digitToGuess(int cell) {
    return scores.bestDigit();
  }

  @Override
  public long candidates(int cell) {
    return masks[cell];
  }

  @Override
  public long[] snapshot(int mark) {
    return trail.copyAt(mark);
  }

  @Override
  public int[] values() {
    return range.firstValues(masks);
  }

  @Override
  public int mark() {
    return trail.mark();
  }

  @Override
  public void undo(int mark) {
    trail.undo(mark);
    queue.clear();
    decidedCount = 0;
    failed = false;
  }
}
