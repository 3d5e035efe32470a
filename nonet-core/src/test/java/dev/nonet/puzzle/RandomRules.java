package dev.nonet.puzzle;

import java.util.Arrays;
import java.util.Random;

/**
 * Seeded rules for tests. Shapes are drawn blindly until one is valid, so any new kind is covered.
 */
public final class RandomRules {
  private static final int TRIES = 60;

  private RandomRules() {}

  /** Returns a rule that the grid keeps, if one turns up soon, and otherwise one that it breaks. */
  public static Rule keptBy(Grid solution, Layout layout, String id, Random random) {
    Puzzle puzzle = Puzzle.of(layout, solution);
    Rule rule = any(layout.size(), id, random);
    for (int i = 0;
        i < TRIES && rule.kind().fault(rule, puzzle.withRule(rule), solution).length > 0;
        i++) {
      rule =
          i % 20 == 19 || rule.numbers().length == 0
              ? any(layout.size(), id, random)
              : renumbered(rule, random);
    }
    return rule;
  }

  private static Rule renumbered(Rule rule, Random random) {
    while (true) {
      try {
        return Rule.of(rule.size(), rule.id(), numbers(rule.size(), random), rule.groups());
      } catch (IllegalArgumentException malformed) {
        // Draw again.
      }
    }
  }

  /** Returns whether rules of a kind mean anything with this layout. */
  public static boolean exist(String id, Layout layout) {
    return switch (id) {
      case "entropic" -> layout.size() % 3 == 0;
      case "pill-arrow" -> layout.size() <= 9;
      case "region-sum", "box-indexer" -> layout.houses().size() >= 3 * layout.size();
      default -> true;
    };
  }

  /** Returns a valid rule of a kind. */
  public static Rule any(int size, String id, Random random) {
    while (true) {
      int[][] groups = new int[random.nextInt(4)][];
      Arrays.setAll(groups, group -> cells(size, random));
      try {
        return Rule.of(size, id, numbers(size, random), groups);
      } catch (IllegalArgumentException malformed) {
        // Draw again.
      }
    }
  }

  private static int[] numbers(int size, Random random) {
    int count = random.nextInt(5) == 0 ? 2 + random.nextInt(3) : random.nextInt(2);
    return random.ints(count, 0, 1 + size * (1 + random.nextInt(4))).toArray();
  }

  /** A whole line, part of a diagonal, or a king's walk that may cross itself. */
  private static int[] cells(int size, Random random) {
    int shape = random.nextInt(5);
    int[] cells = new int[shape == 0 ? size : 1 + random.nextInt(Math.min(size, 6))];
    if (shape == 0) {
      int line = random.nextInt(size);
      boolean across = random.nextBoolean();
      int from = random.nextBoolean() ? 0 : size - 1;
      Arrays.setAll(
          cells, i -> across ? line * size + Math.abs(from - i) : Math.abs(from - i) * size + line);
    } else if (shape == 1) {
      Arrays.setAll(cells, i -> i * size + cells.length - 1 - i);
    } else {
      cells[0] = random.nextInt(size * size);
      for (int i = 1; i < cells.length; i++) {
        int step = (random.nextInt(3) - 1) * size + random.nextInt(3) - 1;
        cells[i] = Math.floorMod(cells[i - 1] + (step == 0 ? 2 : step), size * size);
      }
    }
    return cells;
  }
}
