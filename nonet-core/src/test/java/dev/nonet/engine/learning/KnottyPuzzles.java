package dev.nonet.engine.learning;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import java.util.List;
import java.util.Random;

/** Sukakus with few solutions or none, in which a search meets many dead ends. */
final class KnottyPuzzles {
  private static final List<Layout> LAYOUTS =
      List.of(
          Layout.of(6).withDiagonals(),
          Layout.of(8),
          Layout.CLASSIC,
          Layout.CLASSIC.withRisingDiagonal(),
          Layout.of(10),
          Layout.of(12));

  private KnottyPuzzles() {}

  static Puzzle next(Random random) {
    Layout layout = LAYOUTS.get(random.nextInt(LAYOUTS.size()));
    int size = layout.size();
    Grid solution = RandomPuzzles.solution(layout, random);
    boolean solvable = random.nextBoolean();
    int hundredthsPerCell = 350 + 8 * size + random.nextInt(40);
    Candidates candidates =
        Candidates.of(
            size,
            (cell, value) ->
                value == (solvable ? solution.value(cell) : 1 + cell * 7 % size)
                    || random.nextInt(100 * size) < hundredthsPerCell - 50);
    return Puzzle.of(layout, Grid.empty(size)).withCandidates(candidates);
  }
}
