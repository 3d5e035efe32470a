package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;

/** Different values, with a sum if the cage shows one. */
final class Cage extends LocalKind {
  static final Cage KILLER = new Cage("cage", "cage");
  static final Cage PLAIN = new Cage("all-different", "group");

  private Cage(String id, String noun) {
    super(id, noun);
  }

  @Override
  void validate(Form form) {
    form.cells(1).eachCellOnce();
    if (this == PLAIN) {
      form.noNumber();
    } else if (hasSum(form.rule())) {
      form.number("a sum", 1);
    }
  }

  private static boolean hasSum(Rule rule) {
    return rule.numbers().length > 0;
  }

  @Override
  public String demand(Rule rule) {
    return "its values differ" + (hasSum(rule) ? " and sum to " + rule.numbers()[0] : "");
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return allDiffer(values)
        && (!hasSum(rule) || sum(values, 0, values.length) == rule.numbers()[0]);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    out.distinct(rule.cells());
    if (hasSum(rule)) {
      out.sum(rule.cells(), rule.numbers()[0]);
    }
  }
}
