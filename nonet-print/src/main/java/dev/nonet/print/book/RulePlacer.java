package dev.nonet.print.book;

import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays rules on a full grid by trial, knowing only their signatures. No two share a cell. */
final class RulePlacer {
  private static final int TRIALS = 3000;
  private static final int LARGEST_CLUE = 45;

  private final Puzzle empty;
  private final Shape shape;
  private final Grid solution;
  private final Random random;
  private final Set<Object> taken = new HashSet<>();

  RulePlacer(Puzzle empty, Grid solution, Random random) {
    this.empty = empty;
    this.solution = solution;
    this.random = random;
    shape = solution.shape();
  }

  /**
   * Returns rules of one type that the grid keeps, about as dense as some models are in theirs.
   *
   * @param marksAllEdges whether every edge that can bear the mark must
   */
  List<Rule> place(List<Rule> models, boolean marksAllEdges) {
    Rule model = models.get(0);
    RuleShape form = RuleTypes.of(model).shape();
    int modelCells = model.shape().gridCellCount();
    long covered = models.stream().flatMapToInt(it -> Arrays.stream(it.cells())).distinct().count();
    boolean fills = marksAllEdges || (form == RuleShape.CAGE && covered == modelCells);
    int wanted = fills ? TRIALS : Math.max(2, models.size() * shape.cellCount() / modelCells);
    List<Rule> placed = new ArrayList<>();
    for (int trial = 0; trial < TRIALS && placed.size() < wanted; trial++) {
      // Long rules are kept by chance less often than short ones, so they get the first trials.
      int[][] groups = groups(form, 4 - (fills ? 4 : 2) * trial / TRIALS);
      List<?> places = places(form, groups, marksAllEdges);
      if (!places.isEmpty() && places.stream().noneMatch(taken::contains)) {
        Optional<Rule> kept =
            numbers(model, groups).flatMap(it -> kept(model, it, groups)).findFirst();
        kept.ifPresent(placed::add);
        kept.ifPresent(it -> taken.addAll(places));
      }
    }
    return placed;
  }

  /** Returns what a rule would take up, or nothing if its cells will not do. */
  private static List<?> places(RuleShape form, int[][] groups, boolean sharesCells) {
    List<Integer> cells = Arrays.stream(groups).flatMapToInt(Arrays::stream).boxed().toList();
    if (cells.contains(Shape.NO_CELL) || Set.copyOf(cells).size() < cells.size()) {
      return List.of();
    }
    if (form.isOutside()) {
      return cells.size() < 2 ? List.of() : List.of(cells.get(0), Set.copyOf(cells));
    }
    return sharesCells ? List.of(Set.copyOf(cells)) : cells;
  }

  private int[][] groups(RuleShape form, int length) {
    int cell = random.nextInt(shape.cellCount());
    int line = random.nextInt(shape.rowCount());
    int down = random.nextInt(2);
    return switch (form) {
      case CELLS -> new int[][] {random.ints(3, 0, shape.cellCount()).toArray()};
      case CAGE -> new int[][] {walk(Math.max(Math.min(2, length), length - random.nextInt(3)))};
      case EDGE -> new int[][] {walk(2)};
      case CORNER ->
          new int[][] {
            {cell, shape.step(cell, 0, 1), shape.step(cell, 1, 0), shape.step(cell, 1, 1)}
          };
      case ROW_OR_COLUMN ->
          new int[][] {
            Runs.toEdge(shape, shape.cellAt(line * (1 - down), line * down), down, 1 - down)
          };
      case DIAGONAL ->
          new int[][] {
            Runs.toEdge(shape, shape.cellAt(line * down, line * (1 - down)), 1, 2 * down - 1)
          };
      case GROUPS, EQUAL_GROUPS -> new int[][] {walk(2), walk(2)};
      case PILL_AND_LINE -> {
        int[] path = walk(5);
        yield new int[][] {Arrays.copyOf(path, 2), Arrays.copyOfRange(path, 2, path.length)};
      }
      default -> new int[][] {walk(length)};
    };
  }

  /** Returns cells of which each shares a side with the last. They may repeat. */
  private int[] walk(int length) {
    int[] path = new int[length];
    path[0] = random.nextInt(shape.cellCount());
    for (int i = 1; i < length; i++) {
      int[] next = Runs.neighbours(shape, path[i - 1]);
      path[i] = next[random.nextInt(next.length)];
    }
    return path;
  }

  /** Returns the numbers to try: a setting as the model has it, or else clues. */
  private Stream<int[]> numbers(Rule model, int[][] groups) {
    NumberRange range = RuleTypes.of(model).signature(model.shape()).numbers();
    int[] numbers = model.numbers();
    if (numbers.length == 0 || !range.defaults().isEmpty()) {
      return Stream.of(range.isDefault(numbers) ? new int[0] : numbers);
    }
    if (range.mostCount() == 1) {
      int start = random.nextInt(LARGEST_CLUE);
      return IntStream.range(0, LARGEST_CLUE).mapToObj(i -> new int[] {(start + i) % LARGEST_CLUE});
    }
    return Stream.of(
        Arrays.stream(groups[0]).limit(numbers.length).map(solution::value).sorted().toArray());
  }

  private Stream<Rule> kept(Rule model, int[] numbers, int[][] groups) {
    try {
      Rule rule = Rule.of(shape, model.id(), numbers, groups);
      return Checker.isSolution(empty.withRule(rule), solution) ? Stream.of(rule) : Stream.empty();
    } catch (IllegalArgumentException unsuitable) {
      return Stream.empty();
    }
  }
}
