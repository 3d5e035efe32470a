package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.engine.bands.BandSearch;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import dev.nonet.transform.Transformation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Invents full grids, with regions and cages if those are wanted. Not thread-safe. */
final class SolutionFactory {
  /**
   * The solver tries low values first. Removing one candidate in so many, at random, varies its
   * grids.
   */
  private static final int CANDIDATES_FOR_ONE_TAKEN = 6;

  private static final int WORK_FOR_A_CELL = 400;

  private final GeneratorSettings settings;
  private final Puzzle blank;

  private final BandSearch bands = BandSearch.hasty();
  private final byte[] start = new byte[81];

  SolutionFactory(GeneratorSettings settings) {
    this.settings = settings;
    this.blank = blank(settings.layout);
  }

  private static Puzzle blank(Layout layout) {
    return Puzzle.of(layout, Grid.empty(layout.size()));
  }

  /** Refuses a layout that is quickly seen to have no solution, such as a 3x3 with diagonals. */
  static void requireFillable(GeneratorSettings settings) {
    Solver brief = Solver.create().withLimits(Limits.NONE.withWork(WORK_FOR_A_CELL));
    if (!settings.isClassic() && brief.count(blank(settings.layout), 1).verdict() == Verdict.NONE) {
      throw new IllegalArgumentException("no grid keeps all the houses of this layout");
    }
  }

  /**
   * The boxes on a diagonal do not see each other, so any digits there can be completed. A random
   * symmetry then removes the solver's bias towards low digits.
   */
  SolvedLayout classic(SeededRandom random) {
    do {
      for (int box = 0; box < 3; box++) {
        int[] digits = random.permutation(9);
        for (int place = 0; place < 9; place++) {
          start[30 * box + place / 3 * 9 + place % 3] = (byte) (digits[place] + 1);
        }
      }
    } while (!bands.search(start, 1, null) || bands.count() == 0);
    int[] values = new int[start.length];
    Arrays.setAll(values, cell -> bands.solution(0)[cell]);
    Transformation shuffle =
        Transformation.random(
            blank, random.below(Integer.MAX_VALUE), random.below(Integer.MAX_VALUE));
    return new SolvedLayout(blank, shuffle.apply(Grid.of(values)));
  }

  /** Returns null if this attempt came to nothing, as it may for regions that cannot be filled. */
  @Nullable SolvedLayout next(SeededRandom random, Limits limits) {
    if (settings.isClassic()) {
      return classic(random);
    }
    boolean isJigsaw = settings.has(Variant.JIGSAW);
    Layout layout = isJigsaw ? RegionPartition.invent(settings.layout, random) : settings.layout;
    Candidates most =
        Candidates.of(layout.size(), (cell, value) -> random.below(CANDIDATES_FOR_ONE_TAKEN) > 0);
    Grid filled =
        Solver.create()
            .withLimits(limits.withWork((long) WORK_FOR_A_CELL * layout.cellCount()))
            .solveFirst(blank(layout).withCandidates(most))
            .solution()
            .orElse(null);
    if (filled == null) {
      return null;
    }
    int[] names = random.permutation(layout.size());
    Grid solution = Grid.of(Arrays.stream(filled.values()).map(v -> names[v - 1] + 1).toArray());
    Puzzle puzzle = blank(layout);
    if (settings.has(Variant.KILLER)) {
      puzzle = puzzle.withRules(CagePartition.invent(solution, random));
    }
    return new SolvedLayout(puzzle, solution);
  }
}
