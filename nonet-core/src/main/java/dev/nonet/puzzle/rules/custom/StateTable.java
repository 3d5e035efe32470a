package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.StateMachine;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A deterministic automaton as a table. In its text, bars part the states, which count from the
 * start, 0. A star marks those that accept, and each move gives values and their next state:
 *
 * <pre>* 2,4->0 1,3->1 | 2,4->1 1,3->0</pre>
 */
public final class StateTable {
  private static final int MAX_STATES = 20_000;
  private static final int NO_MOVE = -1;

  private final ValueRange values;

  /** For each state, the next one by digit. */
  private final List<int[]> moves = new ArrayList<>();

  private final BitSet accepting = new BitSet();

  private StateTable(ValueRange values) {
    this.values = values;
  }

  /** Tabulates all the states that a machine reaches, or throws if they are too many. */
  public static <S> StateTable of(ValueRange values, StateMachine<S> machine) {
    StateTable table = new StateTable(values);
    List<S> states = new ArrayList<>();
    Map<S, Integer> numbers = new HashMap<>();
    Function<S, Integer> add =
        state -> {
          table.addState(machine.accepts(state));
          states.add(state);
          return states.size() - 1;
        };
    numbers.computeIfAbsent(machine.start(), add);
    for (int state = 0; state < states.size(); state++) {
      for (int digit = 0; digit < values.count(); digit++) {
        S next = machine.next(states.get(state), values.value(digit)).orElse(null);
        table.moves.get(state)[digit] = next == null ? NO_MOVE : numbers.computeIfAbsent(next, add);
      }
    }
    return table;
  }

  static StateTable parse(ValueRange values, String text) {
    StateTable table = new StateTable(values);
    String[] states = text.split("\\|", -1);
    TableEntryReader reader = new TableEntryReader();
    for (String state : states) {
      boolean accepts = state.strip().startsWith("*");
      int[] row = table.addState(accepts);
      reader.read(
          state.strip().substring(accepts ? 1 : 0),
          (value, target) -> {
            int digit = values.checkedDigit(value);
            int from = table.moves.size() - 1;
            if (target >= states.length) {
              throw new IllegalArgumentException(
                  "state %s moves to state %s, but the last state is %s"
                      .formatted(from, target, states.length - 1));
            }
            if (row[digit] != NO_MOVE) {
              throw new IllegalArgumentException("state " + from + " has two moves for " + value);
            }
            row[digit] = target;
          });
    }
    return table;
  }

  private int[] addState(boolean accepts) {
    if (moves.size() == MAX_STATES) {
      throw new IllegalArgumentException("the automaton passes the limit of 20,000 states");
    }
    int[] row = new int[values.count()];
    Arrays.fill(row, NO_MOVE);
    accepting.set(moves.size(), accepts);
    moves.add(row);
    return row;
  }

  /** Returns the number of states. */
  public int stateCount() {
    return moves.size();
  }

  /** Returns the state after a digit, or a negative number if there is no such move. */
  public int next(int state, int digit) {
    return moves.get(state)[digit];
  }

  /** Returns whether a line may end in a state. */
  public boolean isAccepting(int state) {
    return accepting.get(state);
  }

  boolean accepts(int[] line) {
    int state = 0;
    for (int i = 0; i < line.length && state != NO_MOVE; i++) {
      state = moves.get(state)[values.digit(line[i])];
    }
    return state != NO_MOVE && accepting.get(state);
  }

  /** Returns the automaton for a line of so many cells. */
  Automaton along(int length) {
    return (state, position, value) -> {
      int next = moves.get((int) state)[values.digit(value)];
      boolean goesOn = next != NO_MOVE && (position < length - 1 || accepting.get(next));
      return goesOn ? next : Automaton.REJECT;
    };
  }

  @Override
  public String toString() {
    StringBuilder states = new StringBuilder();
    for (int state = 0; state < moves.size(); state++) {
      states.append(state == 0 ? "" : " |").append(accepting.get(state) ? " *" : "");
      int[] row = moves.get(state).clone();
      for (int first = 0; first < row.length; first++) {
        int target = row[first];
        for (int digit = first; digit < row.length && target != NO_MOVE; digit++) {
          if (row[digit] == target) {
            states.append(digit == first ? ' ' : ',').append(values.value(digit));
            row[digit] = NO_MOVE;
          }
        }
        if (target != NO_MOVE) {
          states.append("->").append(target);
        }
      }
    }
    // A table of one state that does nothing would be an empty text, so it gets a second.
    return states.length() == 0 ? "|" : states.toString().strip();
  }
}
