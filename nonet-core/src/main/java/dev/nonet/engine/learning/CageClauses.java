package dev.nonet.engine.learning;

import dev.nonet.engine.IntList;
import dev.nonet.engine.propagation.Propagator;
import dev.nonet.engine.propagation.ValueSetsPropagator;
import dev.nonet.model.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * States cages as clauses, with a variable for each combination and for each digit that a cage may
 * hold. A learned clause can then say "this cage has no 7", where a propagator's reason would have
 * to list what each of its cells has lost.
 */
final class CageClauses {
  /** With more combinations, the clauses cost more than they save, and the propagator stays. */
  private static final int MAX_COMBINATIONS = 20;

  private static final int MAX_CLAUSES = 300_000;

  private final ExactCover cover;
  private final List<IntList> clauses = new ArrayList<>();
  private final List<Propagator> others = new ArrayList<>();
  private int variableCount;

  /** Encodes those of the propagators that are cages. Their cells must be known to differ. */
  CageClauses(ExactCover cover, Propagator[] propagators) {
    this.cover = cover;
    variableCount = cover.variableCount();
    for (Propagator propagator : propagators) {
      if (!(propagator instanceof ValueSetsPropagator cage && encode(cage))) {
        others.add(propagator);
      }
    }
  }

  /** Returns the number of variables, those of the cover included. */
  int variableCount() {
    return variableCount;
  }

  List<IntList> clauses() {
    return clauses;
  }

  /** Returns the propagators that are not encoded. */
  Propagator[] others() {
    return others.toArray(new Propagator[0]);
  }

  private boolean encode(ValueSetsPropagator cage) {
    long placed = 0;
    long open = 0;
    for (int cell : cage.cells()) {
      placed |= cover.candidates()[cell] & ~cover.open(cell);
      open |= cover.open(cell);
    }
    long[] sets = fitting(cage.sets(), placed, open);
    if (sets.length > MAX_COMBINATIONS || sets.length == 0 || clauses.size() > MAX_CLAUSES) {
      return false;
    }
    int firstSet = variableCount;
    variableCount += sets.length;
    IntList anySet = clause();
    for (int set = 0; set < sets.length; set++) {
      anySet.add(Literals.positive(firstSet + set));
    }
    for (int digit : Bits.each(open)) {
      int isHeld = Literals.positive(variableCount++);
      tieToCells(isHeld, cage.cells(), Bits.of(digit));
      IntList withDigit = clause(Literals.not(isHeld));
      IntList withoutDigit = clause(isHeld);
      for (int set = 0; set < sets.length; set++) {
        boolean has = Bits.has(sets[set], digit);
        (has ? withDigit : withoutDigit).add(Literals.positive(firstSet + set));
        clause(Literals.negative(firstSet + set), has ? isHeld : Literals.not(isHeld));
      }
    }
    return true;
  }

  private static long[] fitting(long[] sets, long placed, long open) {
    return Arrays.stream(sets).filter(set -> (set & ~open) == placed).toArray();
  }

  /** Says that a literal is true exactly if one of the cells holds a digit. */
  private void tieToCells(int isHeld, int[] cells, long digit) {
    IntList somewhere = clause(Literals.not(isHeld));
    for (int cell : cells) {
      if ((cover.open(cell) & digit) != 0) {
        somewhere.add(Literals.positive(cover.variable(cell, digit)));
        clause(Literals.negative(cover.variable(cell, digit)), isHeld);
      }
    }
  }

  private IntList clause(int... literals) {
    IntList clause = new IntList();
    Arrays.stream(literals).forEach(clause::add);
    clauses.add(clause);
    return clause;
  }
}
