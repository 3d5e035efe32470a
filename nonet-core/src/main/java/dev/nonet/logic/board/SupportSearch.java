package dev.nonet.logic.board;

import dev.nonet.model.Bits;
import dev.nonet.model.Connectivity;
import dev.nonet.model.Model;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the digits that have support in one constraint: those with which its cells can be filled.
 * It reads every primitive as an automaton along its cells, so that one search serves all rules.
 */
final class SupportSearch {
  /** No person would go through more cases. Beyond this, every digit counts as possible. */
  private static final int MAX_CASES = 20_000;

  private static final int MAX_CELLS = 128;

  private final int[] cells;
  private final ValueRange values;
  private final Automaton automaton;
  private final @Nullable Peers peers;
  private final long[] supported;
  private final Map<LongBuffer, Boolean> cases = new HashMap<>();

  /** Without peers, digits may repeat wherever the automaton lets them. */
  private SupportSearch(
      ValueRange values, @Nullable Peers peers, int[] cells, Automaton automaton) {
    this.values = values;
    this.peers = peers;
    this.cells = cells;
    this.automaton = automaton;
    supported = new long[cells.length];
  }

  static long[] supported(Model model, Constraint constraint, long[] digits) {
    if (constraint instanceof AnyOf choice) {
      return supportedByAny(model, choice, digits);
    }
    if (constraint instanceof Connected area) {
      long[] left = digits.clone();
      return new Connectivity(area).narrow(left) ? left : new long[digits.length];
    }
    if (digits.length > MAX_CELLS) {
      return digits;
    }
    Automaton automaton = constraint.accept(new AutomatonTranslator(model.values(), digits));
    int[] cells = constraint.cells();
    SupportSearch search = new SupportSearch(model.values(), model.peers(), cells, automaton);
    search.canFinish(0, digits);
    if (search.gaveUp()) {
      search = new SupportSearch(model.values(), null, cells, automaton);
      search.canFinish(0, digits);
    }
    return search.gaveUp() ? digits : search.supported;
  }

  private static long[] supportedByAny(Model model, AnyOf choice, long[] digits) {
    long[] union = new long[digits.length];
    for (List<Constraint> option : choice.options()) {
      long[] left = digits.clone();
      if (option.stream().allMatch(part -> narrow(model, part, choice.cells(), left))) {
        Arrays.setAll(union, i -> union[i] | left[i]);
      }
    }
    return union;
  }

  /** Narrows the digits of some cells, in ascending order, by a constraint on part of them. */
  private static boolean narrow(Model model, Constraint part, int[] cells, long[] digits) {
    int[] indexes =
        Arrays.stream(part.cells()).map(cell -> Arrays.binarySearch(cells, cell)).toArray();
    long[] own = Arrays.stream(indexes).mapToLong(index -> digits[index]).toArray();
    long[] left = part instanceof Distinct ? different(own) : supported(model, part, own);
    for (int i = 0; i < indexes.length; i++) {
      digits[indexes[i]] &= left[i];
    }
    return Arrays.stream(digits).allMatch(mask -> mask != 0);
  }

  /** Within an option, cells that must differ are no peers. */
  private static long[] different(long[] digits) {
    long[] left = digits.clone();
    for (int i = 0; i < digits.length; i++) {
      for (int j = 0; j < digits.length && Bits.isSingle(digits[i]); j++) {
        left[j] &= i == j ? -1L : ~digits[i];
      }
    }
    return left;
  }

  static List<int[]> fillings(Model model, Constraint constraint, long[] digits, int most) {
    if (constraint instanceof AnyOf
        || constraint instanceof Connected
        || digits.length > MAX_CELLS) {
      return List.of();
    }
    Automaton automaton = constraint.accept(new AutomatonTranslator(model.values(), digits));
    SupportSearch search =
        new SupportSearch(model.values(), model.peers(), constraint.cells(), automaton);
    List<int[]> found = new ArrayList<>();
    search.collect(0, digits, new int[digits.length], found, most);
    return search.gaveUp() || found.size() > most ? List.of() : found;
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
      long next = automaton.next(state, position, values.value(digit));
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
      } else if (peers.sees(cells[position], other)) {
        later[i] &= ~Bits.of(digit);
      }
    }
    return later;
  }
}
