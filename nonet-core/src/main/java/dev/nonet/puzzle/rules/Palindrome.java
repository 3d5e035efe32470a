package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Relation;
import java.util.stream.IntStream;

/** The line reads the same both ways. */
final class Palindrome extends LocalKind {
  Palindrome() {
    super("palindrome", "palindrome");
  }

  @Override
  void validate(Form form) {
    form.noNumber().cells(2);
  }

  @Override
  public String demand(Rule rule) {
    return "it reads the same both ways";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return IntStream.range(0, values.length)
        .allMatch(i -> values[i] == values[values.length - 1 - i]);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int[] cells = rule.cells();
    Relation equal = out.relation((a, b) -> a == b);
    for (int i = 0; i < cells.length / 2; i++) {
      out.pair(cells[i], cells[cells.length - 1 - i], equal);
    }
  }
}
