package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.model.Geometry;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the rule that a solution keeps on a figure, by asking the type's own check. */
final class RuleFitter {
  private static final int LISTS_TO_TRY = 60;
  private static final int LONGEST_LIST = 4;
  private static final int FILLINGS_TO_TRY = 40;

  private final Puzzle blank;
  private final Shape grid;
  private final Peers peers;
  private final SeededRandom random;

  RuleFitter(Layout layout, SeededRandom random) {
    this.blank = Puzzle.of(layout, Grid.empty(layout.shape()));
    this.grid = layout.shape();
    this.peers = Geometry.of(layout).peers();
    this.random = random;
  }

  /** Returns whether a type takes numbers that are read off the solution, as a sum is. */
  static boolean takesClue(Signature signature) {
    return signature.numbers().mostCount() > 0 && signature.numbers().defaults().isEmpty();
  }

  boolean holds(Rule rule, Grid values) {
    RuleContext context = RuleTypes.context(blank.withRule(rule));
    return context.fault(rule, values).length == 0;
  }

  /**
   * Returns the rule on a figure, or null if there is none worth having. If the type takes a clue,
   * the solution keeps the rule. Otherwise it may not.
   */
  @Nullable Rule fit(RuleType type, Figure figure, Grid solution) {
    Signature signature = type.signature(grid);
    NumberRange range = signature.numbers();
    Rule rule;
    if (!takesClue(signature)) {
      rule = ruleOrNull(type, new int[0], figure);
    } else if (range.mostCount() == 1) {
      rule = withNumber(type, range, figure, solution);
    } else {
      rule = withList(type, range, figure, solution);
    }
    return rule == null || followsFromHouses(rule, figure) ? null : rule;
  }

  private @Nullable Rule withNumber(
      RuleType type, NumberRange range, Figure figure, Grid solution) {
    int most = Math.min(range.most(), IntStream.of(figure.cells).map(solution::value).sum());
    for (int offset : random.permutation(Math.max(0, most - range.least() + 1))) {
      Rule rule = ruleOrNull(type, new int[] {range.least() + offset}, figure);
      if (rule != null && holds(rule, solution)) {
        return rule;
      }
    }
    return null;
  }

  /** Tries lists of different numbers, most of which stand in the cells. */
  private @Nullable Rule withList(RuleType type, NumberRange range, Figure figure, Grid solution) {
    int[] own = IntStream.of(figure.cells).map(solution::value).toArray();
    for (int i = 0; i < LISTS_TO_TRY; i++) {
      int[] numbers = new int[2 + random.below(Math.min(range.mostCount(), LONGEST_LIST) - 1)];
      Arrays.setAll(
          numbers,
          unused ->
              random.below(4) > 0
                  ? own[random.below(own.length)]
                  : 1 + random.below(grid.valueCount()));
      if (range.meaning().equals(NumberRange.VALUES)) {
        Arrays.sort(numbers);
      }
      boolean differ = IntStream.of(numbers).distinct().count() == numbers.length;
      Rule rule = differ ? ruleOrNull(type, numbers, figure) : null;
      if (rule != null && holds(rule, solution)) {
        return rule;
      }
    }
    return null;
  }

  private @Nullable Rule ruleOrNull(RuleType type, int[] numbers, Figure figure) {
    try {
      return Rule.of(grid, type.id(), numbers, figure.groups);
    } catch (IllegalArgumentException beyondTheSignature) {
      return null;
    }
  }

  /** Spots a rule that says nothing, such as a region sum line within one box, by sampling. */
  private boolean followsFromHouses(Rule rule, Figure figure) {
    // Other shapes may look at cells that they do not list, which the samples leave blank.
    if (figure.shape != RuleShape.LINE && figure.shape != RuleShape.CAGE) {
      return false;
    }
    for (int i = 0; i < FILLINGS_TO_TRY; i++) {
      int[] values = new int[grid.cellCount()];
      for (int cell : figure.cells) {
        values[cell] =
            IntStream.of(random.permutation(grid.valueCount()))
                .map(digit -> digit + 1)
                .filter(
                    value ->
                        IntStream.of(figure.cells)
                            .noneMatch(other -> values[other] == value && peers.sees(cell, other)))
                .findFirst()
                .orElse(0);
      }
      if (!holds(rule, Grid.of(grid, values))) {
        return false;
      }
    }
    return true;
  }
}
