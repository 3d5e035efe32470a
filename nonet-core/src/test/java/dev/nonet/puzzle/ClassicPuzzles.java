package dev.nonet.puzzle;

import dev.nonet.engine.Outcome;
import dev.nonet.engine.search.SearchEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded classic 9x9 puzzles for the engines that take nothing else. */
public final class ClassicPuzzles {
  private ClassicPuzzles() {}

  /** Returns a unique puzzle from which few givens could be taken, so that many need guesses. */
  public static Puzzle unique(Random random) {
    Puzzle puzzle = Puzzle.of(RandomPuzzles.solution(Layout.CLASSIC, random));
    int stride = 1 + 3 * random.nextInt(27);
    for (int i = 0; i < 81; i++) {
      Puzzle fewer = puzzle.withGivens(puzzle.givens().with(i * stride % 81, 0));
      if (Outcome.of(new SearchEngine(), fewer, 2).run().solutions() == 1) {
        puzzle = fewer;
      }
    }
    return puzzle;
  }

  /** Returns puzzles that are unique, ambiguous, unsolvable, full and nearly empty, mixed. */
  public static List<Puzzle> mixed(int count, Random random) {
    List<Puzzle> puzzles = new ArrayList<>();
    Puzzle unique = unique(random);
    while (puzzles.size() < count) {
      puzzles.add(
          switch (random.nextInt(8)) {
            case 0 -> unique = unique(random);
            case 1, 2 -> RandomPuzzles.miswritten(unique, random);
            case 3, 4 -> unique.withGivens(RandomPuzzles.keep(unique.givens(), 76, random));
            case 5 -> RandomPuzzles.solvable(Layout.CLASSIC, 28 + random.nextInt(12), random);
            case 6 -> RandomPuzzles.solvable(Layout.CLASSIC, random.nextInt(82), random);
            default ->
                RandomPuzzles.miswritten(
                    RandomPuzzles.solvable(Layout.CLASSIC, 78 + random.nextInt(4), random), random);
          });
    }
    return puzzles;
  }

  /** Returns a batch that holds just these puzzles. */
  public static PuzzleBatch batchOf(List<Puzzle> puzzles) {
    PuzzleBatch batch = new PuzzleBatch(puzzles.size() + 1);
    puzzles.forEach(batch::add);
    return batch;
  }
}
