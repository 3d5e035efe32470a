package dev.nonet.print.draw;

import dev.nonet.model.Checkpoint;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.custom.AutomatonRule;
import dev.nonet.puzzle.rules.custom.StateTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An automaton for a reader who has only a pencil. On short lines it often comes down to a few
 * patterns such as (odd, any, 7–9), of what it allows or of what it forbids.
 */
final class AutomatonWords {
  /** More than about three lines of patterns are no easier to use than the moves. */
  private static final int LONGEST_PATTERNS = 220;

  private static final int LONGEST_LINE = 16;
  private static final int NONE = -1;

  private final StateTable table;
  private final ValueRange values;
  private final Checkpoint checkpoint;

  AutomatonWords(Rule rule, Checkpoint checkpoint) {
    this.table = AutomatonRule.TABLE.table(rule);
    this.values = ValueRange.of(rule.shape());
    this.checkpoint = checkpoint;
  }

  /** Returns what the values on lines of these lengths must be, or null if that takes long. */
  @Nullable String patterns(List<Integer> lengths) {
    String allowed = patterns(lengths, true);
    String forbidden = patterns(lengths, false);
    if (forbidden != null && (allowed == null || forbidden.length() < allowed.length())) {
      return forbidden.isEmpty() ? "are free" : "are never " + forbidden;
    }
    return allowed == null ? null : allowed.isEmpty() ? "cannot be chosen" : "are " + allowed;
  }

  private @Nullable String patterns(List<Integer> lengths, boolean accepted) {
    StringJoiner all = new StringJoiner(" or ");
    for (int length : lengths) {
      if (length > LONGEST_LINE) {
        return null;
      }
      addPatterns(all, classes(length, accepted), 0, 0, new ArrayList<>());
    }
    return all.length() > LONGEST_PATTERNS ? null : all.toString();
  }

  /** Returns the next state. A value without a move leads to one more, which is never left. */
  private int next(int state, int digit) {
    int next = state == table.stateCount() ? NONE : table.next(state, digit);
    return next < 0 ? table.stateCount() : next;
  }

  /**
   * Returns, for each number of cells read and each state, the first state from which the same
   * rests of a line are wanted, or {@link #NONE} if none is. Values that lead to one class share a
   * word.
   */
  private int[][] classes(int length, boolean accepted) {
    int[][] classes = new int[length + 1][table.stateCount() + 1];
    Arrays.setAll(classes[length], state -> table.isAccepting(state) == accepted ? 0 : NONE);
    for (int read = length - 1; read >= 0; read--) {
      Map<List<Integer>, Integer> firstByMoves = new HashMap<>();
      for (int state = 0; state < classes[read].length; state++) {
        checkpoint.poll();
        List<Integer> moves = new ArrayList<>();
        for (int digit = 0; digit < values.count(); digit++) {
          moves.add(classes[read + 1][next(state, digit)]);
        }
        firstByMoves.putIfAbsent(moves, moves.stream().allMatch(it -> it == NONE) ? NONE : state);
        classes[read][state] = firstByMoves.getOrDefault(moves, NONE);
      }
    }
    return classes;
  }

  private void addPatterns(
      StringJoiner all, int[][] classes, int read, int state, List<String> start) {
    if (read == classes.length - 1) {
      all.add("(" + String.join(", ", start) + ")");
    } else if (all.length() <= LONGEST_PATTERNS) {
      byTarget(digit -> classes[read + 1][next(state, digit)])
          .forEach(
              (target, word) -> {
                start.add(word);
                addPatterns(all, classes, read + 1, target, start);
                start.remove(read);
              });
    }
  }

  /** Returns the states in which a line may end, as in {@code 0 or 3}. */
  String ends() {
    StringJoiner ends = new StringJoiner(" or ", "state ", "").setEmptyValue("no state");
    states().filter(table::isAccepting).forEach(state -> ends.add(Integer.toString(state)));
    return ends.toString();
  }

  /** Returns a sentence for each state. */
  String moves() {
    return states().mapToObj(this::movesFrom).collect(Collectors.joining(". "));
  }

  private IntStream states() {
    return IntStream.range(0, table.stateCount());
  }

  private String movesFrom(int state) {
    StringJoiner moves = new StringJoiner(", ").setEmptyValue("no value may follow");
    byTarget(digit -> table.next(state, digit))
        .forEach(
            (next, word) -> moves.add(word + (next == state ? " stays" : " leads to " + next)));
    return "In state " + state + ", " + moves;
  }

  /** Returns for each state that some digit leads to a word for all such digits. */
  private Map<Integer, String> byTarget(IntUnaryOperator target) {
    checkpoint.poll();
    Map<Integer, String> words = new LinkedHashMap<>();
    IntStream.range(0, values.count())
        .map(target)
        .filter(next -> next >= 0)
        .distinct()
        .forEach(next -> words.put(next, word(it -> target.applyAsInt(values.digit(it)) == next)));
    return words;
  }

  private int[] valuesThat(IntPredicate test) {
    return IntStream.rangeClosed(values.lowest(), values.highest()).filter(test).toArray();
  }

  private String word(IntPredicate test) {
    int[] own = valuesThat(test);
    int[] others = valuesThat(test.negate());
    if (others.length == 0) {
      return "any";
    }
    if (own.length > 2 && Arrays.equals(own, valuesThat(value -> value % 2 == own[0] % 2))) {
      return own[0] % 2 == 0 ? "even" : "odd";
    }
    if (own.length > 2 && own[own.length - 1] - own[0] == own.length - 1) {
      return own[0] + "–" + own[own.length - 1];
    }
    return others.length == 1 && own.length > 2
        ? "not " + others[0]
        : Arrays.stream(own).mapToObj(Integer::toString).collect(Collectors.joining("/"));
  }
}
