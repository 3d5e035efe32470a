package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.rules.type.RuleContext;
import java.util.ArrayList;
import java.util.List;

/** Turns the rules of a puzzle into constraints. */
public final class Compilation {
  private Compilation() {}

  /** Returns the constraints of all rules of a puzzle, in the order of the rules. */
  public static List<Constraint> of(Puzzle puzzle) {
    return of(puzzle, () -> {});
  }

  /** Likewise, and runs an action before each rule, which may end the work by throwing. */
  public static List<Constraint> of(Puzzle puzzle, Runnable beforeRule) {
    List<Constraint> constraints = new ArrayList<>();
    RuleContext context = RuleTypes.context(puzzle);
    for (Rule rule : puzzle.rules()) {
      beforeRule.run();
      constraints.addAll(context.compile(rule));
    }
    return constraints;
  }
}
