package dev.nonet.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import dev.nonet.solve.Solver;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VariantSymmetriesTest {
  private static final Set<String> REFUSED =
      Set.of(
          "column-indexer", "row-indexer", "box-indexer", "dutch-flatmates", "formula", "repeat");

  static Stream<Layout> layouts() {
    return Stream.of(
        Layout.CLASSIC.withDiagonals(),
        Layout.CLASSIC.withRisingDiagonal(),
        Layout.CLASSIC.withWindows(),
        Layout.CLASSIC.withDisjointGroups(),
        Layout.CLASSIC.withWindows().withDiagonals(),
        Layout.of(4).withDiagonals(),
        Layout.of(5).withDiagonals(),
        Layout.of(6).withDiagonals(),
        Layout.of(6).withDisjointGroups(),
        Layout.of(4).withExtraHouse(0, 6, 9, 15),
        Layout.of(5).withRegions("AAABBAABBBCCCDDCCDDDEEEEE".chars().toArray()));
  }

  private static Puzzle canonical(Puzzle puzzle) {
    return Transformation.toCanonical(puzzle, Limits.NONE).orElseThrow().apply(puzzle);
  }

  private static void verify(Puzzle puzzle, Grid grid, int copies) {
    Puzzle canonical = canonical(puzzle);
    for (int copy = 0; copy < copies; copy++) {
      Transformation change = Transformation.random(puzzle, grid.hashCode(), copy);
      Puzzle image = change.apply(puzzle);
      assertThat(Checker.isSolution(image, change.apply(grid)))
          .as("%s as %s", puzzle, image)
          .isEqualTo(Checker.isSolution(puzzle, grid));
      assertThat(canonical(image)).isEqualTo(canonical);
    }
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void housesAreKept(Layout layout) {
    Puzzle empty = Puzzle.of(layout, Grid.empty(layout.size()));
    Grid solution = Solver.create().solveFirst(empty).solution().orElseThrow();
    for (int givens : new int[] {0, layout.size()}) {
      verify(empty.withGivens(RandomPuzzles.keep(solution, givens, new Random(1))), solution, 8);
    }
  }

  /** This also takes up each new type of rule, which may have to be listed as oriented. */
  @ParameterizedTest
  @MethodSource("dev.nonet.puzzle.Rule#ids")
  void rulesAreKeptOrRefused(String id) {
    Random random = new Random(id.hashCode());
    for (int round = 0; round < 9; round++) {
      Layout layout = Layout.of(List.of(4, 6, 9).get(round % 3));
      if (RandomRules.exist(id, layout)) {
        Grid grid = RandomPuzzles.solution(layout, random);
        Puzzle puzzle =
            Puzzle.of(layout, RandomPuzzles.keep(grid, round, random))
                .withRule(RandomRules.keptBy(grid, layout, id, random));
        if (isRefused(puzzle.rules().get(0))) {
          assertThatIllegalArgumentException().isThrownBy(() -> canonical(puzzle));
        } else {
          verify(puzzle, grid, 5);
        }
      }
    }
  }

  private static boolean isRefused(Rule rule) {
    return REFUSED.contains(rule.id())
        || rule.parts().stream().anyMatch(VariantSymmetriesTest::isRefused);
  }

  /** These few hold in no random grid, so each gets a grid that keeps it. */
  @Test
  void rulesOfTheWholeGridAreKept() {
    for (String id :
        List.of(
            "anti-knight", "anti-king", "anti-consecutive", "global-entropy", "global-modular")) {
      Puzzle empty = Puzzle.of(Grid.empty(9)).withRule(Rule.parse(9, id));
      verify(empty, Solver.create().solveFirst(empty).solution().orElseThrow(), 8);
    }
  }

  @Test
  void theGroupsHaveTheirKnownSizes() {
    assertThat(arrangements(Layout.CLASSIC.withDiagonals())).isEqualTo(96);
    assertThat(arrangements(Layout.CLASSIC.withDisjointGroups())).isEqualTo(2 * 36 * 36);
    assertThat(arrangements(Layout.CLASSIC.withWindows())).isEqualTo(2 * 8 * 8);
  }

  private static int arrangements(Layout layout) {
    Set<String> all = new HashSet<>();
    new VariantArrangements(layout, SymmetryGroup.of(Puzzle.of(layout, Grid.empty(9))))
        .anyMatch(next -> !all.add(Arrays.toString(next.sources())));
    return all.size();
  }

  @Test
  void theSpellingOfRulesDoesNotMatterButTheirMeaningDoes() {
    assertThat(canonical(with("cage 5 r1c1 r1c2", "whisper r2c1-r2c3")))
        .isEqualTo(canonical(with("whisper r3c2-r1c2", "cage 5 r2c1 r1c1")));
    assertThat(canonical(with("thermo r1c1-r1c3")))
        .isNotEqualTo(canonical(with("thermo r1c3-r1c1")));
  }

  private static Puzzle with(String... rules) {
    return Puzzle.of(Grid.empty(9))
        .withRules(Stream.of(rules).map(it -> Rule.parse(9, it)).toList());
  }
}
