package dev.nonet.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Some rules work out their own cells, and the checker and the solver share that work. Here each is
 * defined a second time, by coordinates, and tried on every solution of a plain puzzle.
 */
class RuleDefinitionsTest {
  private static final Plain LATIN = Plain.of(Puzzle.of(Layout.ofBoxes(1, 5), Grid.empty(5)));
  private static final Plain BOXED =
      Plain.of(Puzzle.of(Grid.of(Arrays.copyOf(new int[] {2, 4, 5, 1, 3, 6}, 36))));

  private record Plain(Puzzle puzzle, List<Grid> solutions) {
    static Plain of(Puzzle puzzle) {
      List<Grid> solutions = new ArrayList<>();
      Solver.create().forEachSolution(puzzle, Long.MAX_VALUE, solutions::add);
      return new Plain(puzzle, solutions);
    }

    @Override
    public String toString() {
      return puzzle.layout().toString();
    }
  }

  private interface Pair {
    boolean holds(int first, int second);
  }

  static Stream<Arguments> definitions() {
    return Stream.of(
        rule(LATIN, "anti-knight", grid -> never(grid, 1, 2, (a, b) -> a == b)),
        rule(LATIN, "anti-king", grid -> never(grid, 1, 1, (a, b) -> a == b)),
        rule(LATIN, "anti-consecutive", grid -> never(grid, 0, 1, (a, b) -> a == b + 1)),
        rule(LATIN, "negative-white 3", grid -> never(grid, 0, 1, (a, b) -> a == b + 3)),
        rule(LATIN, "negative-black", grid -> never(grid, 0, 1, (a, b) -> a == 2 * b)),
        rule(BOXED, "negative-xv", grid -> never(grid, 0, 1, (a, b) -> a + b == 5 || a + b == 10)),
        rule(
            LATIN,
            "minimum r1c5",
            grid -> at(grid, 1, 5) < Math.min(at(grid, 1, 4), at(grid, 2, 5))),
        rule(
            LATIN,
            "maximum r3c1 r4c1",
            grid ->
                at(grid, 3, 1) > Math.max(at(grid, 2, 1), at(grid, 3, 2))
                    && at(grid, 4, 1) > Math.max(at(grid, 5, 1), at(grid, 4, 2))),
        rule(LATIN, "column-indexer r2c4", grid -> at(grid, 2, at(grid, 2, 4)) == 4),
        rule(LATIN, "row-indexer r2c4", grid -> at(grid, at(grid, 2, 4), 4) == 2),
        rule(
            BOXED,
            "box-indexer r4c5",
            grid -> at(grid, 3 + (at(grid, 4, 5) - 1) / 3, 4 + (at(grid, 4, 5) - 1) % 3) == 5),
        rule(
            BOXED,
            "region-sum r2c3 r3c3 r4c3 r4c4",
            grid ->
                at(grid, 2, 3) == at(grid, 3, 3) + at(grid, 4, 3)
                    && at(grid, 2, 3) == at(grid, 4, 4)));
  }

  @ParameterizedTest(name = "{1} on {0}")
  @MethodSource("definitions")
  void theSolverFindsTheGridsThatKeepTheRule(Plain plain, String line, Predicate<Grid> isKept) {
    Puzzle puzzle = plain.puzzle().withRule(Rule.parse(plain.puzzle().layout().size(), line));
    Set<Grid> found = new HashSet<>();
    Solver.create().forEachSolution(puzzle, Long.MAX_VALUE, found::add);
    assertThat(found).isNotEmpty();
    assertThat(plain.solutions().stream().filter(grid -> isKept.test(grid) != found.contains(grid)))
        .isEmpty();
  }

  private static Arguments rule(Plain plain, String line, Predicate<Grid> isKept) {
    return arguments(plain, line, isKept);
  }

  /** Rows and columns count from 1, as in the rules' lines. */
  private static int at(Grid grid, int row, int column) {
    return grid.value((row - 1) * grid.size() + column - 1);
  }

  /**
   * Returns whether no two cells that lie so many rows and columns apart, either way, are a pair.
   */
  private static boolean never(Grid grid, int shorter, int longer, Pair pair) {
    int size = grid.size();
    for (int first = 0; first < size * size; first++) {
      for (int second = 0; second < size * size; second++) {
        int rows = Math.abs(first / size - second / size);
        int columns = Math.abs(first % size - second % size);
        if (Math.min(rows, columns) == shorter
            && Math.max(rows, columns) == longer
            && pair.holds(grid.value(first), grid.value(second))) {
          return false;
        }
      }
    }
    return true;
  }
}
