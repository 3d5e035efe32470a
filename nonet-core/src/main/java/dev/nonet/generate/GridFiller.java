package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import dev.nonet.solve.Solver;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds random solutions with the solver, which left to itself always finds the same one. */
final class GridFiller {
  static final int WORK_FOR_A_CELL = 400;

  /** A rule that takes more than this to satisfy is dropped, since another will do as well. */
  private static final int WORK_FOR_A_CELL_TO_REFILL = 4;

  /** Removing one candidate in so many, at random, varies the grids of a layout. */
  private static final int CANDIDATES_FOR_ONE_TAKEN = 6;

  private static final int CELLS_FOR_ONE_KEPT = 12;

  private final SeededRandom random;
  private final Limits limits;

  GridFiller(SeededRandom random, Limits limits) {
    this.random = random;
    this.limits = limits;
  }

  /** Returns null if this attempt came to nothing, as it may for regions that cannot be filled. */
  @Nullable Grid fill(Puzzle puzzle) {
    Shape shape = puzzle.layout().shape();
    boolean isLoose =
        puzzle.rules().isEmpty()
            && puzzle.candidates().isEmpty()
            && puzzle.givens().filledCount() <= shape.valueCount();
    Grid filled = isLoose ? withFewerCandidates(puzzle) : withRandomGivens(puzzle);
    if (filled == null) {
      return null;
    }
    // The solver tries low values first, which renaming hides wherever the rules allow it.
    int[] names = random.permutation(shape.valueCount());
    Grid renamed =
        Grid.of(shape, IntStream.of(filled.values()).map(v -> names[v - 1] + 1).toArray());
    return Checker.isSolution(puzzle, renamed) ? renamed : filled;
  }

  private @Nullable Grid withFewerCandidates(Puzzle puzzle) {
    Candidates most =
        Candidates.of(
            puzzle.layout().shape(),
            (cell, value) ->
                random.below(CANDIDATES_FOR_ONE_TAKEN) > 0 || puzzle.givens().value(cell) != 0);
    return first(puzzle.withCandidates(most), WORK_FOR_A_CELL);
  }

  /** Under rules, fewer candidates would often leave no solution. */
  private @Nullable Grid withRandomGivens(Puzzle puzzle) {
    Grid givens = puzzle.givens();
    Grid solution = null;
    for (int i = 0; i < givens.size(); i++) {
      int cell = random.below(puzzle.layout().cellCount());
      Grid more = givens.with(cell, 1 + random.below(givens.size()));
      Grid found =
          givens.value(cell) == 0
              ? first(puzzle.withGivens(more), WORK_FOR_A_CELL_TO_REFILL)
              : null;
      if (found != null) {
        givens = more;
        solution = found;
      }
    }
    return solution != null
        ? solution
        : Solver.create().withLimits(limits).solveFirst(puzzle).solution().orElse(null);
  }

  /** Returns a solution that takes a few values from a grid, or null if none is soon found. */
  @Nullable Grid refill(Puzzle puzzle, Grid former) {
    int[] givens = puzzle.givens().values();
    for (int cell = 0; cell < givens.length; cell++) {
      givens[cell] = random.below(CELLS_FOR_ONE_KEPT) == 0 ? former.value(cell) : givens[cell];
    }
    return first(puzzle.withGivens(Grid.of(former.shape(), givens)), WORK_FOR_A_CELL_TO_REFILL);
  }

  /** Returns whether a solution is soon found. */
  boolean canFill(Puzzle puzzle) {
    return first(puzzle, WORK_FOR_A_CELL_TO_REFILL) != null;
  }

  private @Nullable Grid first(Puzzle puzzle, long workForACell) {
    return Solver.create()
        .withLimits(limits.withWork(workForACell * puzzle.layout().cellCount()))
        .solveFirst(puzzle)
        .solution()
        .orElse(null);
  }
}
