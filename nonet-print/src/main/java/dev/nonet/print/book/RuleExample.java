package dev.nonet.print.book;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.draw.DrawingContent;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A small puzzle with one solution, for a page of rules. The solver fills a grid, rules are laid
 * where that grid keeps them, and givens are taken away.
 */
record RuleExample(Puzzle puzzle, Grid solution) {
  static final int SIZE = 6;

  private static final int ATTEMPTS = 4;

  /** Work, unlike time, gives the same example on every machine. */
  private static final Solver SOLVER = Solver.create().withLimits(Limits.NONE.withWork(100_000));

  /**
   * Returns an example with rules like those of some puzzles, if one is found that can be drawn.
   *
   * @param models for each type of rule, all that one puzzle has of it
   */
  static Optional<RuleExample> find(Layout layout, List<List<Rule>> models) {
    if (!models.stream()
        .allMatch(it -> RuleTypes.of(it.get(0)).signature(layout.shape()).suits(layout))) {
      return Optional.empty();
    }
    Random random =
        new Random(
            layout.houses().size()
                + models.stream().mapToInt(it -> it.get(0).id().hashCode()).sum());
    List<Rule> globals = new ArrayList<>();
    List<List<Rule>> locals = new ArrayList<>();
    for (List<Rule> model : models) {
      Rule first = model.get(0);
      if (RuleTypes.of(first).shape() == RuleShape.GLOBAL) {
        globals.add(Rule.of(layout.shape(), first.id(), first.numbers()));
      } else {
        locals.add(model);
      }
    }
    Puzzle empty = Puzzle.of(layout, Grid.empty(layout.shape()));
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      // A global rule beside marks says that all of them are given, and so holds once they are.
      Grid solution = anySolution(locals.isEmpty() ? empty.withRules(globals) : empty, random);
      if (solution == null) {
        return Optional.empty();
      }
      List<Rule> rules = new ArrayList<>(globals);
      RulePlacer placer = new RulePlacer(empty, solution, random);
      locals.forEach(model -> rules.addAll(placer.place(model, !globals.isEmpty())));
      Puzzle ruled = empty.withRules(rules);
      if (rules.stream().map(Rule::id).distinct().count() == models.size()
          && Checker.isSolution(ruled, solution)
          && !DrawingContent.of(Position.of(ruled)).scene(Checkpoint.unlimited()).namesCells()) {
        return Optional.of(new RuleExample(withFewGivens(ruled, solution, random), solution));
      }
    }
    return Optional.empty();
  }

  /** Some givens are drawn by lot, since the solver's first solution is a regular pattern. */
  private static @Nullable Grid anySolution(Puzzle empty, Random random) {
    Puzzle puzzle = empty;
    Grid solution = SOLVER.solveFirst(empty).solution().orElse(null);
    Layout layout = empty.layout();
    for (int i = 0; solution != null && i < 3 * layout.size(); i++) {
      Grid givens =
          puzzle
              .givens()
              .with(random.nextInt(layout.cellCount()), 1 + random.nextInt(layout.size()));
      Optional<Grid> found = SOLVER.solveFirst(puzzle.withGivens(givens)).solution();
      if (found.isPresent()) {
        puzzle = puzzle.withGivens(givens);
        solution = found.get();
      }
    }
    return solution;
  }

  /** Enough givens stay for a beginner. */
  private static Puzzle withFewGivens(Puzzle ruled, Grid solution, Random random) {
    int cellCount = ruled.layout().cellCount();
    int fewest = cellCount / (ruled.rules().isEmpty() ? 2 : 4);
    Grid givens = solution;
    for (int cell : random.ints(0, cellCount).distinct().limit(cellCount).toArray()) {
      Grid fewer = givens.with(cell, 0);
      if (givens.filledCount() > fewest
          && SOLVER.solve(ruled.withGivens(fewer)).verdict() == Verdict.UNIQUE) {
        givens = fewer;
      }
    }
    return ruled.withGivens(givens);
  }
}
