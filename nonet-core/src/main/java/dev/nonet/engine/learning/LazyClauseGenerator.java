package dev.nonet.engine.learning;

import dev.nonet.engine.IntList;
import dev.nonet.engine.propagation.Domains;
import dev.nonet.engine.propagation.Propagator;
import dev.nonet.engine.propagation.PropagatorQueue;
import dev.nonet.model.Bits;
import dev.nonet.model.Checkpoint;

/**
 * Lazy clause generation: lets CDCL use the propagators of a setter's rules. A propagator concludes
 * only from its own cells, so the reason for all that it removes is what those cells have lost.
 */
final class LazyClauseGenerator extends Domains {
  private final ExactCover cover;
  private final Assignment assignment;
  private final Propagator[] propagators;
  private final PropagatorQueue queue;
  private final long[] atStart;
  private final int[] cellOfVariable;
  private final long[] valueOfVariable;

  /** The reasons in force, end to end, each as its length and its literals. */
  private final IntList reasons = new IntList();

  /** For each reason, its address and the level at which it was given. */
  private final IntList levels = new IntList();

  /** The variables that the running propagator has ruled out. */
  private final IntList removed = new IntList();

  /** The cell that it would have left without a candidate, if any. */
  private final IntList emptied = new IntList();

  LazyClauseGenerator(
      ExactCover cover, Assignment assignment, Propagator[] propagators, Checkpoint checkpoint) {
    super(cover.candidates().clone());
    this.cover = cover;
    this.assignment = assignment;
    this.propagators = propagators;
    atStart = cover.candidates();
    queue = new PropagatorQueue(propagators, masks.length, checkpoint);
    cellOfVariable = new int[cover.variableCount()];
    valueOfVariable = new long[cover.variableCount()];
    for (int cell = 0; cell < masks.length; cell++) {
      for (long rest = cover.open(cell); rest != 0; rest &= rest - 1) {
        int variable = cover.variable(cell, Long.lowestOneBit(rest));
        cellOfVariable[variable] = cell;
        valueOfVariable[variable] = Long.lowestOneBit(rest);
      }
    }
  }

  /** Notes that a variable has become false. */
  void exclude(int variable) {
    masks[cellOfVariable[variable]] &= ~valueOfVariable[variable];
    queue.wake(cellOfVariable[variable]);
  }

  /** Notes that a variable is no longer false. */
  void readmit(int variable) {
    masks[cellOfVariable[variable]] |= valueOfVariable[variable];
  }

  @Override
  protected boolean narrow(int cell, long mask) {
    if (mask == 0) {
      emptied.add(cell);
      return false;
    }
    for (long lost = masks[cell] & ~mask; lost != 0; lost &= lost - 1) {
      removed.add(cover.variable(cell, Long.lowestOneBit(lost)));
    }
    masks[cell] = mask;
    return true;
  }

  /**
   * Runs propagators until one implies literals or fills in a conflict. All literals so far must
   * have been followed up.
   */
  void propagate(IntList conflict) {
    for (int next = queue.next(); next != PropagatorQueue.NONE; next = queue.next()) {
      removed.size = 0;
      emptied.size = 0;
      boolean consistent = propagators[next].propagate(this);
      // The masks mirror the assignment, in which these variables are not yet false.
      for (int i = 0; i < removed.size; i++) {
        readmit(removed.items[i]);
      }
      if (!consistent) {
        explainConflict(propagators[next], conflict);
        return;
      }
      if (removed.size > 0) {
        implyRemovals(propagators[next]);
        return;
      }
    }
  }

  private void explainConflict(Propagator propagator, IntList conflict) {
    for (int cell : propagator.cells()) {
      addLosses(cell, conflict);
    }
    for (int i = 0; i < emptied.size; i++) {
      addLosses(emptied.items[i], conflict);
    }
    if (conflict.size == 0) {
      // An empty reason means a conflict at level 0, for which any literal can stand.
      conflict.add(0);
    }
  }

  private void implyRemovals(Propagator propagator) {
    int address = reasons.size;
    reasons.add(0);
    for (int cell : propagator.cells()) {
      addLosses(cell, reasons);
    }
    reasons.items[address] = reasons.size - address - 1;
    levels.add(address);
    levels.add(assignment.level());
    for (int i = 0; i < removed.size; i++) {
      assignment.imply(
          Literals.negative(removed.items[i]), Antecedents.of(Antecedents.RULE, address));
    }
  }

  /** Adds false literals that say what a cell has lost. One is enough if it is decided. */
  private void addLosses(int cell, IntList clause) {
    long lost = atStart[cell] & ~masks[cell];
    if (lost != 0 && Bits.isSingle(masks[cell])) {
      clause.add(Literals.negative(cover.variable(cell, masks[cell])));
      return;
    }
    for (; lost != 0; lost &= lost - 1) {
      clause.add(Literals.positive(cover.variable(cell, Long.lowestOneBit(lost))));
    }
  }

  /** Appends the literals of a reason to a list. */
  void copy(int address, IntList target) {
    for (int i = 1; i <= reasons.items[address]; i++) {
      target.add(reasons.items[address + i]);
    }
  }

  /** Forgets the reasons given above a level, at which no propagator was due. */
  void backUpTo(int level) {
    queue.clear();
    while (levels.size > 0 && levels.items[levels.size - 1] > level) {
      levels.size -= 2;
      reasons.size = levels.items[levels.size];
    }
  }
}
