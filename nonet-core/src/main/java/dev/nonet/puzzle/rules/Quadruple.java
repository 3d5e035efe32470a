package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** The cells around a corner hold each of the numbers at least as often as it is listed. */
final class Quadruple extends LocalKind {
  private static final int CORNERS = 4;

  Quadruple() {
    super("quad", "quadruple");
  }

  @Override
  void validate(Form form) {
    Rule rule = form.rule();
    int count = rule.numbers().length;
    form.cells(1)
        .eachCellOnce()
        .require(rule.cells().length <= CORNERS, "takes the four cells around a corner")
        .require(count >= 1 && count <= CORNERS, "takes from 1 to 4 values, but has " + count);
    for (int value : rule.numbers()) {
      form.require(
          value >= 1 && value <= rule.size(),
          "takes values from 1 to " + rule.size() + ", not " + value);
    }
  }

  @Override
  public String demand(Rule rule) {
    StringJoiner values = new StringJoiner(", ", "its cells hold ", "");
    Arrays.stream(rule.numbers()).forEach(value -> values.add(Integer.toString(value)));
    return values.toString();
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    List<Integer> rest = new ArrayList<>(Arrays.stream(values).boxed().toList());
    for (Integer wanted : rule.numbers()) {
      if (!rest.remove(wanted)) {
        return false;
      }
    }
    return true;
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int[] wanted = rule.numbers();
    int last = rule.cells().length - 1;
    out.line(
        rule.cells(),
        (found, position, value) -> {
          long more = tick(wanted, found, value);
          return position < last || Long.bitCount(more) == wanted.length ? more : Automaton.REJECT;
        });
  }

  /** The state has a bit for each listed number that has been found. */
  private static long tick(int[] wanted, long found, int value) {
    for (int i = 0; i < wanted.length; i++) {
      if (wanted[i] == value && (found & (1L << i)) == 0) {
        return found | (1L << i);
      }
    }
    return found;
  }
}
