package dev.nonet.engine.variant;

import dev.nonet.engine.Masks;
import dev.nonet.engine.Trail;
import dev.nonet.engine.search.Space;
import java.util.ArrayList;
import java.util.List;

/**
 * A grid in the course of a search under rules. It runs the propagators until none has more to say,
 * and proposes guesses where contradictions have lately arisen.
 */
public final class RuleBoard extends Domains implements Space {
  private final int[][] peers;
  private final Trail trail;
  private final Blame blame;
  private Propagator[] propagators = {};
  private Agenda agenda;

  /** The cells that are decided but whose peers have not heard of it. */
  private final int[] decided;

  private int decidedCount;
  private int lastRestricted;
  private boolean failed;

  /** Starts with the network's candidates. Call {@link #propagate} next. */
  public RuleBoard(Network network) {
    super(network.candidates());
    peers = network.peersOfCell();
    trail = new Trail(masks);
    blame = new Blame(masks.length);
    List<Propagator> all = new ArrayList<>(network.ofRules());
    for (Propagator propagator : all) {
      blame.onConstraint(propagator.cells());
    }
    for (int house = 0; house < network.houses().count(); house++) {
      all.add(new FullHouse(network.houses().cells(house), peers));
    }
    agenda = enlist(all);
    decided = new int[masks.length];
    for (int cell = 0; cell < masks.length; cell++) {
      failed |= masks[cell] == 0;
      if (Masks.isSingle(masks[cell])) {
        decided[decidedCount++] = cell;
      }
    }
  }

  /** Takes on more propagators, which must follow from those that it has. */
  public void adopt(List<Propagator> more) {
    agenda = enlist(more);
  }

  private Agenda enlist(List<Propagator> more) {
    List<Propagator> all = new ArrayList<>(List.of(propagators));
    all.addAll(more);
    propagators = all.toArray(new Propagator[0]);
    return new Agenda(propagators, masks.length);
  }

  @Override
  protected boolean narrow(int cell, long mask) {
    if (mask == 0) {
      return false;
    }
    trail.set(cell, mask);
    agenda.wake(cell);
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
      int next = agenda.next();
      if (next == Agenda.NONE) {
        return true;
      }
      if (!propagators[next].propagate(this)) {
        failed = true;
        blame.onConstraint(propagators[next].cells());
      }
    }
    blame.onGuess(lastRestricted);
    return false;
  }

  @Override
  public int cellToGuess() {
    int cell = blame.worst(masks);
    return cell < 0 ? NO_CELL : cell;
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
    return Masks.values(masks);
  }

  @Override
  public int mark() {
    return trail.mark();
  }

  @Override
  public void undo(int mark) {
    trail.undo(mark);
    agenda.clear();
    decidedCount = 0;
    failed = false;
  }
}
