package dev.nonet.logic.demand;

import dev.nonet.model.Bits;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the digits that have support in one constraint: those with which its cells can be filled.
 * It reads the constraint as an automaton along its cells, so that one search serves all rules.
 *
 * <p>A case is one array: the automaton's state, and then the digits that are left to each of the
 * cells still to be filled, which are the last.
 */
final class SupportSearch {
  /** No person would go through more cases. Beyond this, every digit counts as possible. */
  private static final int MAX_CASES = 20_000;

  private final int[] cells;
  private final ValueRange values;
  private final Automaton automaton;
  private final @Nullable Peers peers;

  /** Within an option of a choice, cells that must differ are no peers. */
  private final boolean allDiffer;

  private final long[] start;
  private final long[] supported;
  private final Map<MaskKey, Boolean> cases = new HashMap<>();

  /** Without peers, digits may repeat wherever the automaton lets them. */
  SupportSearch(ValueRange values, @Nullable Peers peers, Constraint constraint, long[] digits) {
    this.values = values;
    this.peers = peers;
    cells = constraint.cells();
    automaton = constraint.accept(new AutomatonTranslator(values, digits));
    allDiffer = constraint instanceof Distinct || constraint instanceof ValueSets;
    supported = new long[cells.length];
    start = new long[1 + digits.length];
    System.arraycopy(digits, 0, start, 1, digits.length);
  }

  /** Returns the digits that each cell keeps, or null if there are too many cases. */
  long @Nullable [] supported() {
    canFinish(start);
    return gaveUp() ? null : supported;
  }

  /** Returns each way to fill the cells, or null if there are too many ways or cases. */
  @Nullable List<int[]> ways(int most) {
    List<int[]> found = new ArrayList<>();
    collect(start, new int[cells.length], found, most);
    return gaveUp() || found.size() > most ? null : found;
  }

  int caseCount() {
    return cases.size();
  }

  private boolean gaveUp() {
    return cases.size() > MAX_CASES;
  }

  private boolean canFinish(long[] now) {
    if (now.length == 1 || gaveUp()) {
      return true;
    }
    MaskKey key = new MaskKey(now);
    Boolean known = cases.get(key);
    if (known != null) {
      return known;
    }
    long possible = 0;
    for (long rest = now[1]; rest != 0; rest &= rest - 1) {
      long[] next = after(now, Bits.first(rest));
      possible |= next != null && canFinish(next) ? Long.lowestOneBit(rest) : 0;
    }
    supported[position(now)] |= possible;
    cases.put(key, possible != 0);
    return possible != 0;
  }

  private void collect(long[] now, int[] way, List<int[]> found, int most) {
    if (now.length == 1) {
      found.add(way.clone());
      return;
    }
    for (int digit : Bits.each(now[1])) {
      long[] next = after(now, digit);
      if (found.size() <= most && next != null && canFinish(next) && !gaveUp()) {
        way[position(now)] = digit;
        collect(next, way, found, most);
      }
    }
  }

  /** Returns the index of the cell that a case fills next. */
  private int position(long[] now) {
    return cells.length + 1 - now.length;
  }

  /** Returns the case once the next cell holds a digit, or null if the automaton rejects that. */
  private long @Nullable [] after(long[] now, int digit) {
    int position = position(now);
    long state = automaton.next(now[0], position, values.value(digit));
    if (state == Automaton.REJECT) {
      return null;
    }
    long[] next = Arrays.copyOfRange(now, 1, now.length);
    next[0] = state;
    for (int i = 1; i < next.length && peers != null; i++) {
      int other = cells[position + i];
      if (other == cells[position]) {
        next[i] &= Bits.of(digit);
      } else if (allDiffer || peers.sees(cells[position], other)) {
        next[i] &= ~Bits.of(digit);
      }
    }
    return next;
  }
}
