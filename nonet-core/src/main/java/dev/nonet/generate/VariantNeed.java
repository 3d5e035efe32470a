package dev.nonet.generate;

import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import dev.nonet.rate.scale.PlainRulePath;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tests whether a puzzle needs each of its variants: without any one, it must not be unique. */
final class VariantNeed {
  private final GeneratorSettings settings;
  private final Solver solver;

  VariantNeed(GeneratorSettings settings, Limits limits) {
    this.settings = settings;
    this.solver = Solver.create().withLimits(limits);
  }

  /** Returns how many parts the puzzle can do without. */
  int spareParts(Puzzle puzzle) {
    // So many givens, or such ratings, leave a rule nothing to do.
    if (settings.variants.isEmpty() || 2 * settings.fewestClues > settings.layout.cellCount()) {
      return 0;
    }
    int firstRuleStep = TechniqueId.NO_REPEAT.rating();
    boolean allowsRuleSteps =
        settings.ratings.contains(PlainRulePath.RATING)
            || settings.ratings.highest() >= firstRuleStep;
    boolean wantsOnlySingles =
        !settings.techniques.isEmpty()
            && settings.techniques.stream().allMatch(it -> it.rating() < firstRuleStep);
    List<Puzzle> lesser = new ArrayList<>();
    for (Variant variant : settings.variants) {
      if (variant.overlapsGrids()) {
        puzzle.layout().shape().grids().forEach(grid -> lesser.add(alone(grid, puzzle)));
      } else if (variant.addsHouses()) {
        lesser.add(withoutHouses(variant, puzzle));
      } else if (variant.hasRules() && allowsRuleSteps && !wantsOnlySingles) {
        lesser.add(
            puzzle.withRules(puzzle.rules().stream().filter(it -> !variant.owns(it)).toList()));
      }
    }
    return (int) lesser.stream().filter(this::mayBeUnique).count();
  }

  private boolean mayBeUnique(Puzzle puzzle) {
    Verdict verdict = solver.count(puzzle, 2).verdict();
    return verdict != Verdict.SEVERAL && verdict != Verdict.NONE;
  }

  private Puzzle withoutHouses(Variant left, Puzzle puzzle) {
    List<Variant> others = settings.variants.stream().filter(it -> it != left).toList();
    Layout layout = Variant.applyAll(others, settings.plainLayout);
    List<int[]> regions =
        puzzle.layout().houses(House.Kind.REGION).stream().map(House::cells).toList();
    return puzzle.withLayout(regions.isEmpty() ? layout : layout.withRegions(regions));
  }

  private static Puzzle alone(Shape.Area grid, Puzzle puzzle) {
    int size = grid.columnCount();
    int[] values = new int[size * size];
    Arrays.setAll(values, at -> puzzle.givens().value(grid.cellAt(at / size, at % size)));
    return Puzzle.of(Grid.of(values));
  }
}
