package dev.nonet.logic.board;

import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ways to fill the cells of one constraint. Every kind of constraint is read as an automaton
 * along its cells, so that one search serves all rules.
 */
public final class Ways {
  /** No person would go through more cases. Beyond this, every digit counts as possible. */
  private static final int MAX_CASES = 20_000;

  private static final int MAX_CELLS = 128;

  private final int[] cells;
  private final Automaton automaton;
  private final @Nullable RuleBook book;
  private final long[] supported;
  private final Map<LongBuffer, Boolean> cases = new HashMap<>();

  /** Without a book, digits may repeat wherever the constraint itself lets them. */
  private Ways(@Nullable RuleBook book, Constraint constraint, long[] digits) {
    this.book = book;
    cells = constraint.cells();
    automaton = automaton(constraint, digits);
    supported = new long[cells.length];
  }

  static long[] supported(RuleBook book, Constraint constraint, long[] digits) {
    if (digits.length > MAX_CELLS) {
      return digits;
    }
    Ways ways = new Ways(book, constraint, digits);
    ways.canFinish(0, digits);
    if (ways.gaveUp()) {
      ways = new Ways(null, constraint, digits);
      ways.canFinish(0, digits);
    }
    return ways.gaveUp() ? digits : ways.supported;
  }

  /** Returns each way as the digit of each cell, or none if there are more than so many. */
  public static List<int[]> list(RuleBook book, Constraint constraint, long[] digits, int most) {
    Ways ways = new Ways(book, constraint, digits);
    List<int[]> found = new ArrayList<>();
    if (digits.length <= MAX_CELLS) {
      ways.collect(0, digits, new int[digits.length], found, most);
    }
    return ways.gaveUp() || found.size() > most ? List.of() : found;
  }

  private boolean gaveUp() {
    return cases.size() > MAX_CASES;
  }

  /**
   * Takes the digits left for each of the cells that are still to be filled, which are the last.
   */
  private boolean canFinish(long state, long[] rest) {
    if (rest.length == 0 || gaveUp()) {
      return true;
    }
    long[] key = Arrays.copyOf(rest, rest.length + 1);
    key[rest.length] = state;
    Boolean known = cases.get(LongBuffer.wrap(key));
    if (known != null) {
      return known;
    }
    int position = cells.length - rest.length;
    long possible = 0;
    for (int digit : Bits.each(rest[0])) {
      long next = automaton.next(state, position, digit + 1);
      if (next != Automaton.REJECT && canFinish(next, after(rest, digit))) {
        possible |= Bits.of(digit);
      }
    }
    supported[position] |= possible;
    cases.put(LongBuffer.wrap(key), possible != 0);
    return possible != 0;
  }

  private void collect(long state, long[] rest, int[] way, List<int[]> found, int most) {
    if (rest.length == 0) {
      found.add(way.clone());
      return;
    }
    int position = cells.length - rest.length;
    for (int digit : Bits.each(rest[0])) {
      long next = automaton.next(state, position, digit + 1);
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
    for (int i = 0; i < later.length && book != null; i++) {
      int other = cells[position + 1 + i];
      if (other == cells[position]) {
        later[i] &= Bits.of(digit);
      } else if (book.differ(cells[position], other)) {
        later[i] &= ~Bits.of(digit);
      }
    }
    return later;
  }

  private static Automaton automaton(Constraint constraint, long[] digits) {
    if (constraint instanceof Line line) {
      return line.automaton();
    }
    if (constraint instanceof Sum sum) {
      return adding(sum, digits);
    }
    if (constraint instanceof Allowed allowed) {
      return (state, position, value) -> Bits.has(allowed.mask(), value - 1) ? 0 : Automaton.REJECT;
    }
    if (constraint instanceof Pair pair) {
      return (first, position, value) ->
          position == 0 || pair.relation().allows((int) first, value) ? value : Automaton.REJECT;
    }
    // The book keeps the cells of the other kinds apart.
    return constraint instanceof ValueSets sets
        ? within(sets.masks())
        : (state, position, value) -> 0;
  }

  /**
   * The state is the set of digits so far. The 64th alone would look like REJECT, so it is
   * forgotten.
   */
  private static Automaton within(long[] masks) {
    return (state, position, value) -> {
      long held = state | Bits.of(value - 1);
      return Arrays.stream(masks).anyMatch(mask -> (held & ~mask) == 0)
          ? held & Long.MAX_VALUE
          : Automaton.REJECT;
    };
  }

  /** The state is the sum so far. It is rejected as soon as the total is out of reach. */
  private static Automaton adding(Sum sum, long[] digits) {
    long[] least = new long[digits.length + 1];
    long[] most = new long[digits.length + 1];
    for (int i = digits.length - 1; i >= 0; i--) {
      long low = (Bits.first(digits[i]) + 1L) * sum.weights()[i];
      long high = (Bits.last(digits[i]) + 1L) * sum.weights()[i];
      least[i] = least[i + 1] + Math.min(low, high);
      most[i] = most[i + 1] + Math.max(low, high);
    }
    return (state, position, value) -> {
      long next = state + (long) value * sum.weights()[position];
      long missing = sum.total() - next;
      return missing >= least[position + 1] && missing <= most[position + 1]
          ? next
          : Automaton.REJECT;
    };
  }
}
