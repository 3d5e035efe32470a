package dev.nonet.engine;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import java.util.List;
import java.util.Random;

/** Puzzles of every kind of layout and clue, with no solution, one, or a few hundred. */
public final class MixedPuzzles {
  private static final List<Layout> LAYOUTS =
      List.of(
          Layout.of(1),
          Layout.of(2),
          Layout.of(3),
          Layout.of(4),
          Layout.of(4).withDiagonals(),
          Layout.of(4).withExtraHouse(5, 6, 9, 10),
          Layout.of(5).withDiagonals(),
          Layout.of(5).withRegions("AAABBAABBBCCCDDCCEDDEEEED".chars().toArray()),
          Layout.of(6),
          Layout.ofBoxes(3, 2).withDiagonals(),
          Layout.of(7),
          Layout.of(8),
          Layout.CLASSIC,
          Layout.CLASSIC.withFallingDiagonal(),
          Layout.CLASSIC.withExtraHouse(10, 11, 12, 19, 20, 21, 28, 29, 30));

  private MixedPuzzles() {}

  /** Returns a puzzle of which brute force can list all solutions. */
  public static Puzzle small(Random random) {
    Layout layout = LAYOUTS.get(random.nextInt(LAYOUTS.size()));
    Grid solution = RandomPuzzles.solution(layout, random);
    int percent = (layout.size() <= 4 ? 0 : 4 * layout.size()) + random.nextInt(30);
    Grid givens = RandomPuzzles.keep(solution, layout.cellCount() * percent / 100, random);
    Puzzle puzzle = Puzzle.of(layout, givens);
    if (random.nextInt(4) == 0) {
      puzzle = puzzle.withCandidates(mostlyAround(solution, random));
    }
    return random.nextInt(3) == 0 ? RandomPuzzles.miswritten(puzzle, random) : puzzle;
  }

  private static Candidates mostlyAround(Grid solution, Random random) {
    return Candidates.of(
        solution.size(),
        (cell, value) -> random.nextInt(100) < (value == solution.value(cell) ? 99 : 75));
  }
}
