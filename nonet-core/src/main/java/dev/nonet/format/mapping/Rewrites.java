package dev.nonet.format.mapping;

import dev.nonet.format.mapping.RuleTable.Rewrite;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.rules.RuleTypes;
import java.util.ArrayList;
import java.util.List;

/** Ways to say a rule by others, for a format that has no word for it. */
public final class Rewrites {
  private static final int[] NO_NUMBERS = {};

  private Rewrites() {}

  /** The same numbers and cells under another id. */
  public static Rewrite as(String id) {
    return (rule, puzzle) -> List.of(Rule.of(rule.shape(), id, rule.numbers(), rule.groups()));
  }

  /** The usual negative white dot rule, in a puzzle without dots. */
  public static List<Rule> antiConsecutive(Rule negative, Puzzle puzzle) {
    return List.of(Rule.of(negative.shape(), "anti-consecutive", NO_NUMBERS));
  }

  /** No rule at all, for one that every grid keeps. */
  public static List<Rule> nothing(Rule rule, Puzzle puzzle) {
    return List.of();
  }

  /** An {@code and} or a {@code repeat} as the rules that it stands for. */
  public static List<Rule> conjuncts(Rule rule, Puzzle puzzle) {
    return RuleTypes.of(rule).conjuncts(rule);
  }

  /** A pill of one cell as the circle of an arrow. */
  public static List<Rule> arrow(Rule pillArrow, Puzzle puzzle) {
    return List.of(Rule.of(pillArrow.shape(), "arrow", NO_NUMBERS, pillArrow.cells()));
  }

  /** A greater-than sign as a thermometer of two cells. */
  public static List<Rule> thermometer(Rule sign, Puzzle puzzle) {
    int[] cells = sign.cells();
    return List.of(Rule.of(sign.shape(), "thermo", NO_NUMBERS, new int[] {cells[1], cells[0]}));
  }

  /** A clone as one rule for each position in its groups, whose cells have the same value. */
  public static List<Rule> equalCells(Rule clone, Puzzle puzzle) {
    int[][] groups = clone.groups();
    List<Rule> rules = new ArrayList<>();
    for (int position = 0; position < groups[0].length; position++) {
      int[][] cells = new int[groups.length][];
      for (int group = 0; group < groups.length; group++) {
        cells[group] = new int[] {groups[group][position]};
      }
      rules.add(Rule.of(clone.shape(), "same-values", NO_NUMBERS, cells));
    }
    return rules;
  }

  /** A minimum or a maximum as a greater-than sign on each side across which it holds. */
  public static List<Rule> signs(Rule extremum, Puzzle puzzle) {
    int greater = extremum.id().equals("maximum") ? 0 : 1;
    List<Rule> signs = new ArrayList<>();
    for (Constraint side : RuleTypes.context(puzzle).compile(extremum)) {
      int[] cells = {side.cells()[greater], side.cells()[1 - greater]};
      signs.add(Rule.of(extremum.shape(), "greater", NO_NUMBERS, cells));
    }
    return signs;
  }
}
