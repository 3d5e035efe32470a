package dev.nonet.logic.board;

import dev.nonet.model.Bits;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the digits that have support in one constraint: those with which its cells can be filled.
 * It reads the constraint as an automaton along its cells, so that one search serves all rules.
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
  }

  long[] supported() {
    return supported;
  }

  int caseCount() {
    return cases.size();
  }

  boolean gaveUp() {
    return cases.size() > MAX_CASES;
  }

  /**
   * Takes the digits left for each of the cells that are still to be filled, which are the last.
   */
  boolean canFinish(long state, long[] rest) {
    if (rest.length == 0 || gaveUp()) {
      return true;
    }
    long[] key = Arrays.copyOf(rest, rest.length + 1);
    key[rest.length] = state;
    Boolean known = cases.get(new MaskKey(key));
    if (known != null) {
      return known;
    }
    int position = cells.length - rest.length;
    long possible = 0;
    for (int digit : Bits.each(rest[0])) {
      long next = automaton.next(state, position, values.value(digit));
      if (next != Automaton.REJECT && canFinish(next, after(rest, digit))) {
        possible |= Bits.of(digit);
      }
    }
    supported[position] |= possible;
    cases.put(new MaskKey(key), possible != 0);
    return possible != 0;
  }

  void collect(long state, long[] rest, int[] way, List<int[]> found, int most) {
    if (rest.length == 0) {
      found.add(way.clone());
      return;
    }
    int position = cells.length - rest.length;
    for (int digit : Bits.each(rest[0])) {
      long next = automaton.next(state, position, values.value(digit));
      long[] later = after(rest, digit);
      if (found.size() <= most && next != Automaton.REJECT && canFinish(next, later) && !gaveUp()) {
        way[position] = digit;
        collect(next, later, way, found, most);
      }
    }
  }

  /** Returns what the later cells have left once the first of these holds a digit. */
  private long[] after(long[] rest, int digit) {
    int position = cells.length - rest.length;
    long[] later = Arrays.copyOfRange(rest, 1, rest.length);
    for (int i = 0; i < later.length && peers != null; i++) {
      int other = cells[position + 1 + i];
      if (other == cells[position]) {
        later[i] &= Bits.of(digit);
      } else if (allDiffer || peers.sees(cells[position], other)) {
        later[i] &= ~Bits.of(digit);
      }
    }
    return later;
  }
}
