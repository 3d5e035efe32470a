package dev.nonet.engine.hybrid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SearchRun;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the engine against all solutions of the houses alone, sifted by the checker. */
class VariantEngineTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 15);

  private static final Layout JIGSAW =
      Layout.of(5).withRegions("AAABBAABBBCCCDDCCDDDEEEEE".chars().toArray());

  /** The second calls the learner at every dead end. */
  private static final List<Engine> ENGINES = List.of(new VariantEngine(), new VariantEngine(0));

  private record Sample(Puzzle puzzle, List<Grid> grids) {
    static Sample of(Layout layout, int givens) {
      Puzzle puzzle = RandomPuzzles.solvable(layout, givens, new Random(givens));
      return new Sample(puzzle, solutions(new HybridEngine(), puzzle, Long.MAX_VALUE));
    }

    /** Takes givens away for as long as an exhaustive search finds few grids. */
    static Sample irregular(Layout layout) {
      for (int givens = layout.cellCount(); ; givens--) {
        Puzzle puzzle = RandomPuzzles.solvable(layout, givens, new Random(1));
        List<Grid> grids = RandomPuzzles.allFillings(puzzle);
        if (grids.size() > 150 || givens == 0) {
          return new Sample(puzzle, grids);
        }
      }
    }

    Rule rule(String id, Grid planted, Random random) {
      return RandomRules.keptBy(planted, puzzle.layout(), id, random);
    }

    Grid any(Random random) {
      return grids.get(random.nextInt(grids.size()));
    }

    void verify(List<Rule> rules) {
      Puzzle ruled = puzzle.withRules(rules);
      Set<Grid> expected = new HashSet<>(grids);
      expected.removeIf(grid -> !Checker.isSolution(ruled, grid));
      for (Engine engine : ENGINES) {
        List<Grid> found = solutions(engine, ruled, Long.MAX_VALUE);
        assertThat(found).as("%s", ruled).hasSameSizeAs(expected);
        assertThat(new HashSet<>(found)).as("%s", ruled).isEqualTo(expected);
      }
    }
  }

  private static final List<Sample> SAMPLES =
      Stream.concat(
              Stream.of(
                  Sample.of(Layout.of(3), 0),
                  Sample.of(Layout.of(4), 0),
                  Sample.of(Layout.ofBoxes(1, 4), 0),
                  Sample.of(JIGSAW, 3),
                  Sample.of(Layout.of(6), 8),
                  Sample.of(Layout.CLASSIC, 31)),
              RandomPuzzles.irregularLayouts().stream().map(Sample::irregular))
          .toList();

  private static List<Grid> solutions(Engine engine, Puzzle puzzle, long limit) {
    List<Grid> found = new ArrayList<>();
    engine.search(
        puzzle,
        new SearchRun(
            puzzle.layout().shape(), new SearchBudget(Limits.NONE), limit, limit, found::add));
    return found;
  }

  @ParameterizedTest
  @MethodSource("dev.nonet.puzzle.Rule#ids")
  void eachRuleKeepsExactlyTheGridsThatTheCheckerAccepts(String id) {
    Random random = new Random(id.hashCode());
    for (int round = 0; round < ROUNDS; round++) {
      Sample sample = SAMPLES.get(round % SAMPLES.size());
      if (RandomRules.exist(id, sample.puzzle.layout())) {
        sample.verify(List.of(sample.rule(id, sample.any(random), random)));
      }
    }
  }

  @Property(seed = "6", tries = 50)
  void rulesCombine(@ForAll long seed) {
    Random random = new Random(seed);
    Sample sample = SAMPLES.get(random.nextInt(SAMPLES.size()));
    Grid planted = sample.any(random);
    sample.verify(keptRules(planted, sample.puzzle.layout(), 6, random));
  }

  private static List<Rule> keptRules(Grid planted, Layout layout, int tries, Random random) {
    List<Rule> rules = new ArrayList<>();
    for (int i = 0; i < tries; i++) {
      String id = Rule.ids().get(random.nextInt(Rule.ids().size()));
      // On the largest grid, anti-taxicab passes the limit on constraints.
      if (RandomRules.exist(id, layout) && (layout.size() < 64 || !id.equals("anti-taxicab"))) {
        Rule rule = RandomRules.keptBy(planted, layout, id, random);
        if (Checker.isSolution(Puzzle.of(layout, planted).withRule(rule), planted)) {
          rules.add(rule);
        }
      }
    }
    return rules;
  }

  @Property(seed = "7", tries = 100)
  void equationsDerivedFromManySumsLoseNoSolution(@ForAll long seed) {
    Random random = new Random(seed);
    Sample sample = SAMPLES.get(random.nextInt(SAMPLES.size()));
    Grid planted = sample.any(random);
    Shape shape = planted.shape();
    int size = planted.size();
    List<Rule> sums = new ArrayList<>();
    for (int i = random.nextInt(size); i >= 0; i--) {
      int start = random.nextInt(shape.cellCount());
      int[] cells =
          random
              .ints(2 + random.nextInt(size), start, start + 2 * size)
              .map(cell -> cell % shape.cellCount())
              .toArray();
      int total =
          Arrays.stream(cells).map(cell -> ValueRange.of(shape).valueIn(planted, cell)).sum();
      sums.add(Rule.of(shape, "sum", new int[] {total}, cells));
    }
    sample.verify(sums);
  }

  /** Two values change places in the largest grid, one of them the highest bit of a mask. */
  @Test
  void rulesHoldAtTheLargestSize() {
    Random random = new Random(64);
    Layout layout = Layout.of(64);
    Grid planted = RandomPuzzles.solution(layout, random);
    Grid givens =
        Grid.of(Arrays.stream(planted.values()).map(value -> value > 62 ? 0 : value).toArray());
    Puzzle puzzle = Puzzle.of(layout, givens).withRules(keptRules(planted, layout, 60, random));
    assertThat(solutions(new VariantEngine(), puzzle, 5))
        .isNotEmpty()
        .allMatch(grid -> Checker.isSolution(puzzle, grid));
  }

  @Property(seed = "8", tries = 6)
  void learnerAndSearchAgreeOnOpenGrids(@ForAll long seed) {
    Random random = new Random(seed);
    Grid planted = RandomPuzzles.solution(Layout.CLASSIC, random);
    Puzzle puzzle =
        Puzzle.of(RandomPuzzles.keep(planted, 18, random))
            .withRules(keptRules(planted, Layout.CLASSIC, 25, random));
    List<Grid> found = solutions(new VariantEngine(0), puzzle, 300);
    assertThat(found)
        .isNotEmpty()
        .doesNotHaveDuplicates()
        .allMatch(grid -> Checker.isSolution(puzzle, grid));
    assertThat(found).hasSameSizeAs(solutions(new VariantEngine(), puzzle, 300));
  }
}
