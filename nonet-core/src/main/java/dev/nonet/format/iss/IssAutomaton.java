package dev.nonet.format.iss;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.puzzle.rules.custom.StateTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The code of an {@code NFA} item: base 64 of these fields, each from its most significant bit. A
 * symbol is the digit of a value, or the number of values for a break.
 *
 * <pre>
 * 2  whether moves come as lists (0) or as masks (1)
 * 4  B - 1, where B is the width of a state
 * 4  K - 1, where K is the number of symbols
 * B  S: the first S states are starts
 * B  how many states after those accept
 * S  the mask of the starts that accept
 * 4  for lists, the width of a count
 *    for each state: a count, and a symbol and a target for each move,
 *    or a mask of K bits, and a target for each symbol in it
 * </pre>
 */
final class IssAutomaton {
  /** What it costs to put a state in a set, in the unit of looking at one move. */
  private static final int WORK_OF_A_STATE = 20;

  private final byte[] bytes;
  private int position;

  private final List<Integer> starts = new ArrayList<>();
  private final BitSet accepting = new BitSet();

  /** For each state, the symbol and the target of each move in turn. */
  private final List<int[]> moves = new ArrayList<>();

  /** Decodes an automaton. An empty code accepts nothing. */
  IssAutomaton(String code) {
    bytes = decode(code);
    if (bytes.length == 0) {
      return;
    }
    int layout = take(2);
    require(layout < 2, "its code is of an unknown kind");
    int stateWidth = take(4) + 1;
    int symbolCount = take(4) + 1;
    int startCount = take(stateWidth);
    IntStream.range(0, startCount).forEach(starts::add);
    accepting.set(startCount, startCount + take(stateWidth));
    for (int start = startCount - 1; start >= 0; start--) {
      accepting.set(start, take(1) == 1);
    }
    int headWidth = layout == 0 ? take(4) : symbolCount;
    while (headWidth > 0 && position + headWidth <= bytes.length * Byte.SIZE) {
      int head = take(headWidth);
      int[] own = new int[2 * (layout == 0 ? head : Integer.bitCount(head))];
      for (int i = 0; i < own.length; i += 2, head &= head - 1) {
        own[i] = layout == 0 ? take(width(symbolCount - 1)) : Integer.numberOfTrailingZeros(head);
        own[i + 1] = take(stateWidth);
      }
      moves.add(own);
    }
  }

  static byte[] decode(String code) {
    try {
      return Base64.getUrlDecoder().decode(code.replace("=", ""));
    } catch (IllegalArgumentException damaged) {
      throw new PuzzleFormatException("its code is cut short, or is not base 64");
    }
  }

  private int take(int width) {
    require(position + width <= bytes.length * Byte.SIZE, "its code is cut short");
    int number = 0;
    for (int end = position + width; position < end; position++) {
      number = number << 1 | (bytes[position / Byte.SIZE] >> (7 - position % Byte.SIZE) & 1);
    }
    return number;
  }

  private static int width(int largest) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(largest);
  }

  List<Integer> starts() {
    return starts;
  }

  boolean accepts(List<Integer> states) {
    return states.stream().anyMatch(accepting::get);
  }

  /**
   * Returns in order the states that a symbol leads to from any of these, and tells the work it
   * took. Most automata have many states and are in few at a time, so a set is a list.
   */
  List<Integer> next(List<Integer> states, int symbol, IntConsumer work) {
    Set<Integer> next = new TreeSet<>();
    for (int from : states) {
      int[] own = from < moves.size() ? moves.get(from) : new int[0];
      work.accept(own.length);
      for (int i = 0; i < own.length; i += 2) {
        if (own[i] == symbol) {
          work.accept(WORK_OF_A_STATE);
          next.add(own[i + 1]);
        }
      }
    }
    return List.copyOf(next);
  }

  /** Returns the code of a table, with masks. The states that accept must follow the start. */
  static String encode(StateTable table, int valueCount) {
    int[] order =
        IntStream.range(0, table.stateCount())
            .boxed()
            .sorted(Comparator.comparing(state -> state > 0 && !table.isAccepting(state)))
            .mapToInt(state -> state)
            .toArray();
    int[] numbers = new int[order.length];
    IntStream.range(0, order.length).forEach(number -> numbers[order[number]] = number);
    int width = width(order.length);
    StringBuilder bits = new StringBuilder("01");
    put(bits, width - 1, 4);
    put(bits, valueCount - 1, 4);
    put(bits, 1, width);
    put(bits, (int) IntStream.range(1, order.length).filter(table::isAccepting).count(), width);
    put(bits, table.isAccepting(0) ? 1 : 0, 1);
    for (int state : order) {
      int[] digits =
          IntStream.range(0, valueCount).filter(digit -> table.next(state, digit) >= 0).toArray();
      put(bits, Arrays.stream(digits).map(digit -> 1 << digit).sum(), valueCount);
      Arrays.stream(digits).forEach(digit -> put(bits, numbers[table.next(state, digit)], width));
    }
    put(bits, 0, -bits.length() & 7);
    byte[] bytes = new byte[bits.length() / Byte.SIZE];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Integer.parseInt(bits, i * Byte.SIZE, (i + 1) * Byte.SIZE, 2);
    }
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  private static void put(StringBuilder bits, int number, int width) {
    for (int bit = width - 1; bit >= 0; bit--) {
      bits.append(number >> bit & 1);
    }
  }
}
