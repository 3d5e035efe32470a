package dev.nonet.logic;

import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puzzles whose rules are drawn along neighbouring cells, as setters draw them, and so meet. */
final class MixedPuzzles {
  private static final int TRIES = 3000;

  /** A type of rule, and the most cells that it is given. */
  private static final List<String> KINDS =
      List.of(
          "thermo 4",
          "whisper 4",
          "renban 4",
          "arrow 4",
          "between 4",
          "entropic 5",
          "modular 5",
          "palindrome 5",
          "zipper 5",
          "region-sum 5",
          "white-dot 2",
          "black-dot 2",
          "v 2",
          "x 2",
          "cage 4",
          "greater 2");

  private static final List<String> UNDRAWN =
      List.of("sandwich", "x-sum", "skyscraper", "quad", "little-killer", "odd");

  private MixedPuzzles() {}

  /** Returns a puzzle without givens that has at least one solution. */
  static Puzzle drawn(Layout layout, int ruleCount, Random random) {
    Grid solution = RandomPuzzles.solution(layout, random);
    Puzzle bare = Puzzle.of(layout, Grid.empty(layout.size()));
    List<Rule> rules = new ArrayList<>();
    for (int i = 0; i < ruleCount; i++) {
      if (random.nextInt(5) == 0) {
        rules.add(
            RandomRules.keptBy(
                solution, layout, UNDRAWN.get(random.nextInt(UNDRAWN.size())), random));
        continue;
      }
      String[] kind = KINDS.get(random.nextInt(KINDS.size())).split(" ", 2);
      int length = Math.max(2, Integer.parseInt(kind[1]) - random.nextInt(2));
      Stream.generate(() -> walk(layout.size(), length, random))
          .limit(TRIES)
          .filter(cells -> cells.length == length)
          .map(cells -> rule(kind[0], cells, solution))
          .filter(rule -> Checker.isSolution(bare.withRule(rule), solution))
          .findFirst()
          .ifPresent(rules::add);
    }
    rules.removeIf(rule -> !Checker.isSolution(bare.withRule(rule), solution));
    return bare.withRules(rules);
  }

  private static Rule rule(String id, int[] cells, Grid solution) {
    int[] numbers =
        id.equals("cage") ? new int[] {IntStream.of(cells).map(solution::value).sum()} : new int[0];
    return Rule.of(solution.shape(), id, numbers, cells);
  }

  /** Returns fewer cells if the walk leaves the grid or meets itself. */
  private static int[] walk(int size, int length, Random random) {
    Set<Integer> cells = new LinkedHashSet<>();
    int row = random.nextInt(size);
    int column = random.nextInt(size);
    while (cells.size() < length
        && Math.min(row, column) >= 0
        && Math.max(row, column) < size
        && cells.add(row * size + column)) {
      int step = random.nextBoolean() ? 1 : -1;
      if (random.nextBoolean()) {
        row += step;
      } else {
        column += step;
      }
    }
    return cells.stream().mapToInt(Integer::intValue).toArray();
  }
}
