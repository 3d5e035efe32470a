package dev.nonet.engine.hybrid;

import dev.nonet.engine.Outcome;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** Sukakus with few solutions or none, in which a search meets many dead ends. */
final class StallingPuzzles {
  private static final List<Layout> LAYOUTS =
      List.of(
          Layout.of(6).withDiagonals(),
          Layout.of(8),
          Layout.CLASSIC,
          Layout.CLASSIC.withRisingDiagonal(),
          Layout.of(10),
          Layout.of(12));

  private StallingPuzzles() {}

  /** Adds candidates to a solution until it has company, and may then take all solutions away. */
  static Puzzle next(Random random) {
    Layout layout = LAYOUTS.get(random.nextInt(LAYOUTS.size()));
    int size = layout.size();
    Grid planted = RandomPuzzles.solution(layout, random);
    BitSet added = new BitSet();
    Candidates.Filter allowed =
        (cell, value) -> value == planted.value(cell) || added.get(cell * size + value - 1);
    Puzzle empty = Puzzle.of(layout, Grid.empty(size));
    Puzzle puzzle;
    Outcome outcome;
    do {
      random.ints(2L * size, 0, size * size * size).forEach(added::set);
      puzzle = empty.withCandidates(Candidates.of(size, allowed));
      outcome = Outcome.of(new SearchEngine(), puzzle, Long.MAX_VALUE);
    } while (outcome.grids().size() < 50 && outcome.run().guesses() < 500);
    if (random.nextBoolean()) {
      return puzzle;
    }
    int spoilt = random.nextInt(layout.cellCount());
    BitSet used = new BitSet();
    outcome.grids().forEach(grid -> used.set(grid.value(spoilt)));
    return empty.withCandidates(
        Candidates.of(
            size,
            (cell, value) -> allowed.allows(cell, value) && !(cell == spoilt && used.get(value))));
  }
}
