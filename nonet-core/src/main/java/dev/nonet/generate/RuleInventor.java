package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.global.NegativeRule;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Places the rules of one puzzle, knowing only their signatures. It draws a figure where there is
 * room, with its symmetric images. A rule that takes a clue reads it off the solution. Any other
 * must hold in the solution, or the solver must find a new solution in which it does.
 */
final class RuleInventor {
  /** So many figures of one size are tried on the solution before the solver is asked. */
  private static final int FIGURES_TO_TRY = 40;

  private static final int MOST_FAILURES = 10;

  /** A figure with its images, and the rules on them. */
  private record Placement(List<Figure> figures, List<Rule> rules) {}

  private final GeneratorSettings settings;
  private final GridFiller filler;
  private final SeededRandom random;
  private final Shape grid;
  private final RandomFigures figures;
  private final FigureSpace space;
  private final RuleFitter fitter;
  private Puzzle puzzle;
  private Grid solution;

  /** Starts from a puzzle that has only the rules of the whole grid, and one of its solutions. */
  RuleInventor(
      GeneratorSettings settings,
      Puzzle start,
      Grid solution,
      GridFiller filler,
      SeededRandom random) {
    this.settings = settings;
    this.puzzle = start;
    this.solution = solution;
    this.filler = filler;
    this.random = random;
    grid = start.layout().shape();
    figures = new RandomFigures(grid, random);
    space = new FigureSpace(grid);
    fitter = new RuleFitter(start.layout(), random);
  }

  /** Returns the ids of the marks that a negative rule wants shown wherever they hold. */
  static List<String> marksOf(RuleType type) {
    return type instanceof NegativeRule negative ? negative.marks() : List.of();
  }

  SolvedLayout invent() {
    List<RuleType> negatives =
        settings.ruleTypes().stream().filter(type -> !marksOf(type).isEmpty()).toList();
    List<String> complete =
        negatives.stream().flatMap(type -> marksOf(type).stream()).distinct().toList();
    // Those that may change the solution come first, while no clue ties it down.
    List<List<RuleType>> drawn =
        settings.variants.stream()
            .filter(variant -> variant != Variant.KILLER)
            .map(Variant::types)
            .map(types -> types.stream().filter(it -> !complete.contains(it.id())).toList())
            .filter(types -> !types.isEmpty() && RandomFigures.canDraw(types.get(0).shape()))
            .sorted(Comparator.comparing(it -> RuleFitter.takesClue(it.get(0).signature(grid))))
            .toList();
    int sharing = drawn.size() + (settings.has(Variant.KILLER) ? 1 : 0);
    for (List<RuleType> types : drawn) {
      int alone = RandomFigures.percentToCover(types.get(0).shape()) * grid.gridCellCount() / 100;
      cover(types, sharing == 1 ? alone : alone * 5 / (4 * sharing));
    }
    List<Rule> rules = new ArrayList<>(puzzle.rules());
    rules.addAll(allMarks(complete));
    negatives.forEach(type -> rules.add(Rule.of(grid, type.id(), new int[0])));
    if (settings.has(Variant.KILLER)) {
      rules.addAll(CagePartition.invent(solution, settings.symmetry, random));
    }
    rules.sort(
        Comparator.comparing(Rule::id)
            .thenComparing(Rule::cells, (one, other) -> Arrays.compare(one, other)));
    return new SolvedLayout(puzzle.withRules(rules), solution, space.markedCells());
  }

  private void cover(List<RuleType> types, int cells) {
    int covered = 0;
    int failures = 0;
    while (covered < Math.max(1, cells) && failures < MOST_FAILURES * grid.grids().size()) {
      Placement placed = place(types.get(random.below(types.size())));
      if (placed == null) {
        failures++;
        continue;
      }
      for (Figure figure : placed.figures()) {
        space.take(figure);
        covered += figure.cells.length;
      }
    }
  }

  /** Adds a rule with its images to the puzzle, unless no place is found. */
  private @Nullable Placement place(RuleType type) {
    int size = figures.size(type.signature(grid));
    Placement broken = null;
    for (int i = 0; i < FIGURES_TO_TRY; i++) {
      Placement next = propose(type, size);
      if (next != null && next.rules().stream().allMatch(it -> fitter.holds(it, solution))) {
        puzzle = with(next);
        return next;
      }
      broken = broken == null ? next : broken;
    }
    Grid other = broken == null ? null : filler.refill(with(broken), solution);
    if (broken == null || other == null) {
      return null;
    }
    puzzle = with(broken);
    solution = other;
    return broken;
  }

  private @Nullable Placement propose(RuleType type, int size) {
    RuleShape shape = type.shape();
    int start = shape.isOutside() ? random.below(grid.gridCellCount()) : space.roomyCell(random);
    Figure figure = figures.at(start, shape, size);
    List<Figure> all = figure == null ? List.of() : figure.withImages(settings.symmetry, grid);
    if (all.isEmpty() || !space.hasRoomFor(all)) {
      return null;
    }
    List<Rule> rules = new ArrayList<>();
    for (Figure each : isOneRule(type) ? List.of(joined(type, all)) : all) {
      Rule rule = fitter.fit(type, each, solution);
      if (rule == null) {
        return null;
      }
      rules.add(rule);
    }
    return new Placement(all, rules);
  }

  /** Cells that bear the same mark are listed in one rule, as counting circles must be. */
  private boolean isOneRule(RuleType type) {
    return type.shape() == RuleShape.CELLS && !RuleFitter.takesClue(type.signature(grid));
  }

  private Figure joined(RuleType type, List<Figure> more) {
    Stream<int[]> earlier =
        puzzle.rules().stream().filter(rule -> rule.id().equals(type.id())).map(Rule::cells);
    Stream<int[]> cells = Stream.concat(earlier, more.stream().map(figure -> figure.cells));
    return new Figure(RuleShape.CELLS, cells.flatMapToInt(IntStream::of).sorted().toArray());
  }

  private Puzzle with(Placement placement) {
    RuleType type = RuleTypes.of(placement.rules().get(0));
    List<Rule> rules = new ArrayList<>(puzzle.rules());
    rules.removeIf(rule -> isOneRule(type) && rule.id().equals(type.id()));
    rules.addAll(placement.rules());
    return puzzle.withRules(rules);
  }

  /** Returns a mark for each edge on which one of these holds. */
  private List<Rule> allMarks(List<String> ids) {
    List<Rule> marks = new ArrayList<>();
    for (int cell = 0; cell < grid.gridCellCount(); cell++) {
      for (int next : Runs.neighbours(grid, cell)) {
        int[] edge = {cell, next};
        if (cell < next) {
          ids.stream()
              .map(id -> Rule.of(grid, id, new int[0], edge))
              .filter(mark -> fitter.holds(mark, solution))
              .findFirst()
              .ifPresent(marks::add);
        }
      }
    }
    return marks;
  }
}
