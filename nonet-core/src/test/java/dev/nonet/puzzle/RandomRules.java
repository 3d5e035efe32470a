package dev.nonet.puzzle;

import dev.nonet.puzzle.dimensions.Dimensions;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.Random;

/**
 * Seeded rules for tests, made from the signatures alone, so that a new type is covered by itself.
 * They are valid but wild: lines may jump and cross themselves, and groups may overlap.
 */
public final class RandomRules {
  private static final int TRIES = 60;
  private static final int MOST_CELLS = 6;

  private RandomRules() {}

  /** Returns a rule that the grid keeps, if one turns up soon, and otherwise one that it breaks. */
  public static Rule keptBy(Grid solution, Layout layout, String id, Random random) {
    Puzzle puzzle = Puzzle.of(layout, solution);
    int size = layout.size();
    NumberRange range = RuleTypes.byId(id).signature(Dimensions.square(size)).numbers();
    Rule rule = any(size, id, random);
    for (int i = 0;
        i < TRIES
            && rule.type().fault(rule, new RuleContext(puzzle.withRule(rule)), solution).length > 0;
        i++) {
      rule =
          i % 20 == 19 || rule.numbers().length == 0
              ? any(size, id, random)
              : Rule.of(size, id, numbers(range, size, random), rule.groups());
    }
    return rule;
  }

  /** Returns whether rules of a type mean anything with this layout. */
  public static boolean exist(String id, Layout layout) {
    return RuleTypes.byId(id).signature(Dimensions.of(layout)).suits(layout);
  }

  /** Returns a valid rule of a type, on a grid of at least 2x2. */
  public static Rule any(int size, String id, Random random) {
    Signature signature = RuleTypes.byId(id).signature(Dimensions.square(size));
    return Rule.of(
        size, id, numbers(signature.numbers(), size, random), groups(signature, size, random));
  }

  /** Small numbers are the likeliest, since few grids keep a rule with a large one. */
  private static int[] numbers(NumberRange range, int size, Random random) {
    if (!range.defaults().isEmpty() && random.nextBoolean()) {
      return new int[0];
    }
    int count = random.nextInt(range.leastCount(), range.mostCount() + 1);
    int most = Math.min(range.most(), range.least() + size * random.nextInt(1, 5));
    return random.ints(count, range.least(), most + 1).toArray();
  }

  private static int[][] groups(Signature signature, int size, Random random) {
    int length = length(signature, size, random);
    int count =
        switch (signature.shape()) {
          case GLOBAL -> 0;
          case CELLS, CAGE, LINE, EDGE, CORNER, ROW_OR_COLUMN, DIAGONAL -> 1;
          case PILL_AND_LINE -> 2;
          case GROUPS, EQUAL_GROUPS -> random.nextInt(2, 4);
        };
    int[][] groups = new int[count][];
    boolean[] taken = new boolean[size * size];
    for (int i = 0; i < count; i++) {
      groups[i] =
          switch (signature.shape()) {
            case GLOBAL, CELLS, CAGE, LINE ->
                random.nextInt(5) == 0 && size >= signature.leastCells()
                    ? rowOrColumn(size, random)
                    : walk(signature, size, length, taken, random);
            case EDGE -> walk(signature, size, 2, taken, random);
            case CORNER -> walk(signature, size, Math.min(length, 4), taken, random);
            case ROW_OR_COLUMN -> rowOrColumn(size, random);
            case DIAGONAL -> diagonal(size, random);
            case EQUAL_GROUPS -> walk(signature, size, length, taken, random);
            case GROUPS, PILL_AND_LINE ->
                walk(signature, size, length(signature, size, random), taken, random);
          };
    }
    return groups;
  }

  private static int length(Signature signature, int size, Random random) {
    return Math.max(signature.leastCells(), 1 + random.nextInt(Math.min(size, MOST_CELLS)));
  }

  private static int[] rowOrColumn(int size, Random random) {
    int line = random.nextInt(size);
    int step = random.nextBoolean() ? 1 : -1;
    int from = step > 0 ? 0 : size - 1;
    return random.nextBoolean()
        ? Dimensions.square(size).ray(line, from, 0, step)
        : Dimensions.square(size).ray(from, line, step, 0);
  }

  private static int[] diagonal(int size, Random random) {
    int right = random.nextBoolean() ? 1 : -1;
    int[] cells = Dimensions.square(size).ray(0, random.nextInt(size), 1, right);
    return Arrays.copyOfRange(cells, random.nextInt(3) == 0 ? cells.length / 2 : 0, cells.length);
  }

  /** A king's walk that wraps around the edges, and crosses itself if the signature allows it. */
  private static int[] walk(
      Signature signature, int size, int length, boolean[] taken, Random random) {
    int[] cells = new int[length];
    int cell = random.nextInt(size * size);
    for (int i = 0; i < length; i++) {
      do {
        int step = random.nextInt(-1, 2) * size + random.nextInt(-1, 2);
        cell = Math.floorMod(cell + (step == 0 ? 2 : step), size * size);
      } while (signature.eachCellOnce() && taken[cell]);
      taken[cell] = true;
      cells[i] = cell;
    }
    return cells;
  }
}
