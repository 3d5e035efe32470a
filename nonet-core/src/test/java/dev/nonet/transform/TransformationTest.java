package dev.nonet.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TransformationTest {
  private static final List<Layout> LAYOUTS =
      List.of(
          Layout.of(1),
          Layout.of(4),
          Layout.of(5),
          Layout.of(6),
          Layout.ofBoxes(4, 2),
          Layout.of(9));

  private static Grid canonical(Puzzle puzzle) {
    return Transformation.toCanonical(puzzle, Limits.NONE).orElseThrow().apply(puzzle.givens());
  }

  private static Puzzle any(Layout layout, Random random) {
    return RandomPuzzles.solvable(layout, random.nextInt(layout.cellCount() + 1), random);
  }

  @Property(tries = 200, seed = "1")
  void equivalentPuzzlesHaveOneCanonicalForm(@ForAll long seed) {
    Random random = new Random(seed);
    Puzzle puzzle = any(LAYOUTS.get(random.nextInt(LAYOUTS.size())), random);
    puzzle = random.nextInt(4) == 0 ? RandomPuzzles.miswritten(puzzle, random) : puzzle;
    Puzzle copy = Transformation.random(puzzle, seed, 0).apply(puzzle);
    assertThat(canonical(copy)).isEqualTo(canonical(puzzle));
  }

  /** A 4x4 has 128 arrangements of its cells, which 3,000 random ones do not fail to cover. */
  @Property(tries = 40, seed = "2")
  void theCanonicalFormIsTheLeastOfAll(@ForAll long seed) {
    Puzzle puzzle = any(Layout.of(4), new Random(seed));
    int[] least =
        LongStream.range(0, 3000)
            .mapToObj(i -> Transformation.random(puzzle, seed, i).apply(puzzle.givens()))
            .map(TransformationTest::namedInOrder)
            .min(Arrays::compare)
            .orElseThrow();
    assertThat(canonical(puzzle).values()).isEqualTo(least);
  }

  /** A 6x6 has 3,456 arrangements, and its stacks may be blank in several rows. */
  @Property(tries = 10, seed = "4")
  void soItIsWithThreeStacks(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.solvable(Layout.ofBoxes(3, 2), 9, new Random(seed));
    int[] least =
        LongStream.range(0, 40_000)
            .mapToObj(i -> Transformation.random(puzzle, seed, i).apply(puzzle.givens()))
            .map(TransformationTest::namedInOrder)
            .min(Arrays::compare)
            .orElseThrow();
    assertThat(canonical(puzzle).values()).isEqualTo(least);
  }

  private static int[] namedInOrder(Grid grid) {
    List<Integer> seen = new ArrayList<>(List.of(0));
    Arrays.stream(grid.values()).distinct().filter(value -> value != 0).forEach(seen::add);
    return Arrays.stream(grid.values()).map(seen::indexOf).toArray();
  }

  @Property(tries = 50, seed = "3")
  void solutionsStaySolutions(@ForAll long seed) {
    Random random = new Random(seed);
    Layout layout = LAYOUTS.get(random.nextInt(LAYOUTS.size()));
    Grid solution = RandomPuzzles.solution(layout, random);
    Puzzle puzzle = Puzzle.of(layout, RandomPuzzles.keep(solution, layout.size(), random));
    Puzzle sukaku =
        puzzle.withCandidates(Candidates.of(layout.size(), (c, v) -> v <= solution.value(c)));
    Transformation shuffle = Transformation.random(sukaku, seed, 1);
    assertThat(Checker.isSolution(shuffle.apply(sukaku), shuffle.apply(solution))).isTrue();
    Transformation least = Transformation.toCanonical(puzzle, Limits.NONE).orElseThrow();
    assertThat(Checker.isSolution(least.apply(puzzle), least.apply(solution))).isTrue();
  }

  @Test
  void emptyGridsAreQuickAndFullOnesObeyTheLimits() {
    assertThat(canonical(Puzzle.of(Grid.empty(64)))).isEqualTo(Grid.empty(64));
    Puzzle full = Puzzle.of(RandomPuzzles.solution(Layout.of(25), new Random(1)));
    assertThat(Transformation.toCanonical(full, Limits.NONE.withWork(1000))).isEmpty();
  }

  @Test
  void refusesWhatItWouldBreak() {
    Puzzle diagonal = Puzzle.of(Layout.CLASSIC.withDiagonals(), Grid.empty(9));
    Transformation classic = Transformation.random(Puzzle.of(Grid.empty(9)), 1, 1);
    assertThatIllegalArgumentException().isThrownBy(() -> classic.apply(diagonal));
    Puzzle indexed = diagonal.withRule(Rule.parse(9, "row-indexer r1c1"));
    assertThatIllegalArgumentException().isThrownBy(() -> Transformation.random(indexed, 1, 1));
  }
}
