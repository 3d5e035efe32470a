package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import java.util.stream.IntStream;

/** The groups hold the same values, position by position. */
final class Clone extends LocalKind {
  Clone() {
    super("clone", "clone");
  }

  @Override
  void validate(Form form) {
    form.noNumber().groupsOfOneLength();
  }

  @Override
  public String demand(Rule rule) {
    return "its groups hold the same values in the same order";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    int length = rule.groups()[0].length;
    return IntStream.range(0, values.length).allMatch(i -> values[i] == values[i % length]);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int length = rule.groups()[0].length;
    out.pairs(rule.cells(), length, length, (a, b) -> a == b);
  }
}
