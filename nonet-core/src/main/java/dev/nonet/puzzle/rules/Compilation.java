package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import java.util.ArrayList;
import java.util.List;

/** Turns the rules of a puzzle into constraints. */
public final class Compilation {
  private Compilation() {}

  /** Returns the constraints of all rules of a puzzle, in the order of the rules. */
  public static List<Constraint> of(Puzzle puzzle) {
    List<Constraint> constraints = new ArrayList<>();
    for (Rule rule : puzzle.rules()) {
      RuleTypes.of(rule).compile(rule, new ConstraintBuilder(puzzle, rule, constraints));
    }
    return constraints;
  }
}
