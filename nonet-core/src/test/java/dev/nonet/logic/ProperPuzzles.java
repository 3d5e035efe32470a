package dev.nonet.logic;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded puzzles with one solution, for tests. */
public final class ProperPuzzles {
  private static final int[] JIGSAW = {
    0, 0, 0, 0, 1, 1, 0, 0, 2, 1, 1, 1, 2, 2, 2, 2, 3, 1, 4, 2, 3, 3, 3, 3, 4, 4, 4, 3, 5, 5, 4, 4,
    5, 5, 5, 5
  };

  /** A layout of every sort. */
  public static final List<Layout> LAYOUTS =
      List.of(
          Layout.CLASSIC,
          Layout.CLASSIC.withDiagonals(),
          Layout.CLASSIC.withExtraHouse(10, 11, 12, 19, 20, 21, 28, 29, 30),
          Layout.of(4).withDiagonals(),
          Layout.of(6),
          Layout.of(6).withDiagonals(),
          Layout.of(6).withRegions(JIGSAW),
          Layout.of(7),
          Layout.of(8));

  private ProperPuzzles() {}

  /** Returns a puzzle from which no given can be taken. */
  public static Puzzle minimal(Layout layout, Random random) {
    return thinned(layout, layout.cellCount(), random);
  }

  /** Returns a solution from which so many cells have been tried for removal. */
  public static Puzzle thinned(Layout layout, int tries, Random random) {
    Puzzle puzzle = Puzzle.of(layout, RandomPuzzles.solution(layout, random));
    for (int cell : shuffled(layout.cellCount(), random).subList(0, tries)) {
      puzzle = ifUnique(puzzle.withGivens(puzzle.givens().with(cell, 0)), puzzle);
    }
    return puzzle;
  }

  /** Returns a puzzle with no givens, to whose cells no candidate can be added. */
  public static Puzzle sukaku(Layout layout, Random random) {
    int size = layout.size();
    Grid solution = RandomPuzzles.solution(layout, random);
    Puzzle puzzle =
        Puzzle.of(layout, Grid.of(layout.shape(), new int[layout.cellCount()]))
            .withCandidates(
                Candidates.of(layout.shape(), (cell, value) -> solution.value(cell) == value));
    for (int added : shuffled(layout.cellCount() * size, random)) {
      Candidates before = puzzle.candidates().orElseThrow();
      Candidates after =
          Candidates.of(
              layout.shape(),
              (cell, value) -> before.contains(cell, value) || cell * size + value - 1 == added);
      puzzle = ifUnique(puzzle.withCandidates(after), puzzle);
    }
    return puzzle;
  }

  private static Puzzle ifUnique(Puzzle puzzle, Puzzle otherwise) {
    return Solver.create().solve(puzzle).verdict() == Verdict.UNIQUE ? puzzle : otherwise;
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(order, random);
    return order;
  }
}
