package dev.nonet.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Steps are sound in every shape and under every rule. {@code -Drounds=50} draws more puzzles. */
class IrregularPuzzlesTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 1);
  private static final int LONGEST_TEXT = 2000;

  /** Listing every chain that has other steps inside is slow, so only small grids get those. */
  private static final Set<String> HELPED =
      Set.of("dynamic-forcing-chain-plus", "nested-forcing-chain");

  private static final Explainer EVERY = Explainer.create().withTechniques(Technique.all());
  private static final Explainer UNHELPED =
      Explainer.create()
          .withTechniques(
              Technique.all().stream().filter(it -> !HELPED.contains(it.id())).toList());

  static List<Layout> small() {
    return RandomPuzzles.irregularLayouts();
  }

  static List<Layout> medium() {
    return List.of(
        Layout.of(Shape.of(6, 9)),
        Layout.of(Shape.of(9, 9).withValues(0, 8)),
        Layout.of(Shape.of(6, 6).withValues(1, 9)),
        Layout.of(Shape.of(6, 6).withValues(0, 6).withLayer("shade", 6, 3)),
        Layout.of(Shape.overlapping(6, new int[] {0, 0}, new int[] {2, 0}, new int[] {4, 3})));
  }

  static List<Layout> large() {
    return List.of(
        overlapping(0, 0, 6, 6),
        overlapping(0, 0, 0, 3, 3, 0, 3, 3),
        overlapping(0, 0, 0, 12, 6, 6, 12, 0, 12, 12));
  }

  private static Layout overlapping(int... corners) {
    int[][] pairs = new int[corners.length / 2][];
    Arrays.setAll(pairs, i -> Arrays.copyOfRange(corners, 2 * i, 2 * i + 2));
    return Layout.of(Shape.overlapping(9, pairs));
  }

  @ParameterizedTest
  @MethodSource({"small", "medium", "large"})
  void withoutRules(Layout layout) {
    for (int round = 0; round < ROUNDS; round++) {
      Random random = new Random(round);
      Grid solution = solution(layout, random);
      Puzzle puzzle = thinned(Puzzle.of(layout, solution), random);
      assertThat(audit(puzzle, List.of(solution), random).isSolved()).as("%s", puzzle).isTrue();
      if (layout.cellCount() < 100) {
        Puzzle loose = loosened(puzzle, random);
        audit(loose, Audit.solutions(loose), random);
      }
    }
  }

  /**
   * With spare values, a puzzle with one solution is nearly full. Few candidates and no givens make
   * for many more patterns, which must leave every candidate that some solution has.
   */
  @Tag("heavy")
  @ParameterizedTest
  @MethodSource({"small", "medium"})
  void inALooseSukaku(Layout layout) {
    for (int round = 0; round < 3 * ROUNDS; round++) {
      Random random = new Random(round);
      Grid solution = solution(layout, random);
      int wrongPerCell = 1 + round % 3;
      Candidates clues =
          Candidates.of(
              layout.shape(),
              (cell, rank) ->
                  solution.value(cell) == rank || random.nextInt(layout.size()) < wrongPerCell);
      Puzzle puzzle =
          Puzzle.of(layout, RandomPuzzles.keep(solution, 0, random)).withCandidates(clues);
      Candidates kept = Solver.create().trueCandidates(puzzle).confirmed();
      for (Step step :
          (layout.cellCount() < 30 ? EVERY : UNHELPED).allHints(Position.of(puzzle)).steps()) {
        assertThat(step.eliminations())
            .as("%s", step)
            .noneMatch(it -> kept.contains(it.cell(), it.value()));
        assertThat(step.placements())
            .allMatch(it -> Arrays.equals(kept.values(it.cell()), new int[] {it.value()}));
      }
    }
  }

  /** The types are dealt out among the puzzles, so that each small layout meets all of them. */
  @Tag("heavy")
  @ParameterizedTest
  @MethodSource({"small", "medium", "large"})
  void underRules(Layout layout) {
    for (int round = 0; round < ROUNDS; round++) {
      Random random = new Random(round + 1000L * layout.cellCount());
      List<String> ids = new ArrayList<>(Rule.ids());
      ids.removeIf(id -> !RandomRules.exist(id, layout));
      Collections.shuffle(ids, random);
      int perPuzzle = small().contains(layout) ? 10 : 30;
      int dealt = small().contains(layout) ? ids.size() : perPuzzle;
      for (int from = 0; from < dealt; from += perPuzzle) {
        Grid solution = solution(layout, random);
        Puzzle full = Puzzle.of(layout, solution);
        List<Rule> rules =
            ids.stream()
                .skip(from)
                .limit(perPuzzle)
                .map(id -> RandomRules.keptBy(solution, layout, id, random))
                .filter(rule -> Checker.isSolution(full.withRule(rule), solution))
                .toList();
        Puzzle puzzle = thinned(full.withRules(rules), random);
        // Now and then a larger puzzle needs a trial within a trial, though none of round 0 does.
        boolean mayStall = round > 0 && !small().contains(layout);
        Explanation explanation = audit(puzzle, List.of(solution), random);
        assertThat(explanation.isSolved() || mayStall).as("%s", puzzle).isTrue();
        if (from == perPuzzle) {
          Puzzle loose = loosened(puzzle, random);
          audit(loose, Audit.solutions(loose), random);
        }
      }
    }
  }

  /**
   * Trying values at random gets lost in overlapping grids, so the solver finishes a few givens.
   */
  private static Grid solution(Layout layout, Random random) {
    if (layout.shape().grids().size() == 1) {
      return RandomPuzzles.solution(layout, random);
    }
    Puzzle puzzle = Puzzle.of(layout, Grid.of(layout.shape(), new int[layout.cellCount()]));
    for (int i = 0; i < layout.cellCount() / 6; i++) {
      Puzzle more = RandomPuzzles.miswritten(puzzle, random);
      puzzle = Solver.create().solveFirst(more).solution().isPresent() ? more : puzzle;
    }
    return Solver.create().solveFirst(puzzle).solution().orElseThrow();
  }

  /** Takes givens away while one solution is left. Large grids keep more, to stay quick. */
  private static Puzzle thinned(Puzzle full, Random random) {
    List<Integer> cells =
        new ArrayList<>(IntStream.range(0, full.layout().cellCount()).boxed().toList());
    Collections.shuffle(cells, random);
    Puzzle puzzle = full;
    for (int cell : cells.subList(0, Math.min(cells.size(), 20 + cells.size() * 3 / 4))) {
      Puzzle fewer = puzzle.withGivens(puzzle.givens().with(cell, 0));
      puzzle = Solver.create().solve(fewer).verdict() == Verdict.UNIQUE ? fewer : puzzle;
    }
    return puzzle;
  }

  private static Puzzle loosened(Puzzle puzzle, Random random) {
    Grid givens = puzzle.givens();
    for (int i = 0; i < 5; i++) {
      givens = givens.with(random.nextInt(puzzle.layout().cellCount()), 0);
    }
    return puzzle.withGivens(givens);
  }

  /** Audits the path, and all that any technique finds at one point along it. */
  private static Explanation audit(Puzzle puzzle, List<Grid> solutions, Random random) {
    Explanation explanation = Explainer.create().explain(Position.of(puzzle));
    List<Position> positions = new ArrayList<>(List.of(explanation.start()));
    for (Step step : explanation.steps()) {
      Position position = positions.get(positions.size() - 1);
      Audit.assertSound(step, position, solutions);
      assertThat(step.text()).hasSizeLessThan(LONGEST_TEXT);
      positions.add(step.applyTo(position));
    }
    int cells = puzzle.layout().cellCount();
    // In a large grid, a late position keeps the list short.
    Position position =
        positions.get(random.nextInt(cells > 100 ? positions.size() / 2 : 0, positions.size()));
    Set<List<Object>> audited = new HashSet<>();
    for (Step step : (cells < 30 ? EVERY : UNHELPED).allHints(position).steps()) {
      if (audited.add(List.of(step.technique(), step.rating()))) {
        Audit.assertSound(step, position, solutions);
      }
      Audit.assertAgrees(step, solutions);
    }
    return explanation;
  }
}
