package dev.nonet.puzzle;

import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Seeded rules for tests, made from the signatures, so that a new type is covered by itself. They
 * are valid but wild: lines may jump and cross themselves, and groups may overlap.
 */
public final class RandomRules {
  private static final int TRIES = 60;
  private static final int MOST_CELLS = 6;
  private static final int MOST_NUMBERS = 4;

  private static final List<String> FORMULAS =
      List.of(
          "$1 + 2*$2 = $3 + %s",
          "$1 - $2 - $3 + $4 = 1 - %s",
          "$1 + $2 >= $3 + %s",
          "$1 + $2 != $3 * %s",
          "$1 * $2 mod $3 < %s",
          "$1 < $2 < $3 or $4 = %s",
          "abs($1 - $2) = %s",
          "not ($1 = %s and $2 > $3)",
          "max($1, $2) div 2 = min($3, %s) and $1 != $4",
          "$1 - $1 + $2 <= %s");

  private static final List<String> PATTERNS =
      List.of(".*1.*", "[^2]+2?", "(1|[2-3].)*.?", ".{1,3}3.*", "(.[12])*|3.*");

  private final Layout layout;
  private final Shape shape;
  private final Random random;

  private RandomRules(Layout layout, Random random) {
    this.layout = layout;
    this.shape = layout.shape();
    this.random = random;
  }

  /** Returns a rule that the grid keeps, if one turns up soon, and otherwise one that it breaks. */
  public static Rule keptBy(Grid solution, Layout layout, String id, Random random) {
    Puzzle puzzle = Puzzle.of(layout, solution);
    RandomRules rules = new RandomRules(layout, random);
    Rule rule = rules.any(id, 0);
    for (int i = 0; i < TRIES && !Checker.isSolution(puzzle.withRule(rule), solution); i++) {
      rule =
          i % 20 == 19 || rule.numbers().length == 0
              ? rules.any(id, 0)
              : Rule.of(layout.shape(), id, rules.numbers(id), rule.groups());
    }
    return rule;
  }

  /** Returns whether rules of a type mean anything with this layout. */
  public static boolean exist(String id, Layout layout) {
    return RuleTypes.byId(id).signature(layout.shape()).suits(layout);
  }

  /** Returns a valid rule of a type, on a grid of at least 3x3. */
  public static Rule any(int size, String id, Random random) {
    return any(Layout.of(size), id, random);
  }

  /** Likewise for any layout with at least three values. */
  public static Rule any(Layout layout, String id, Random random) {
    return new RandomRules(layout, random).any(id, 0);
  }

  private Rule any(String id, int depth) {
    Signature signature = RuleTypes.byId(id).signature(shape);
    return switch (id) {
      case "or" -> Rule.anyOf(shape, parts(depth));
      case "and" -> Rule.allOf(shape, parts(depth));
      case "repeat" -> repeated(depth);
      case "formula" -> formula(signature);
      case "pair", "all-pairs" -> Rule.of(shape, id, relation(), groups(id, signature));
      case "regex" -> Rule.of(shape, id, pick(PATTERNS), groups(id, signature));
      case "automaton" -> Rule.automaton(shape, "", machine(), groups(id, signature)[0]);
      default -> Rule.of(shape, id, numbers(id), groups(id, signature));
    };
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private List<Rule> parts(int depth) {
    List<String> ids = Rule.ids().stream().filter(id -> exist(id, layout)).toList();
    return Stream.generate(() -> any(pick(depth < 2 ? ids : List.of("odd", "sum")), depth + 1))
        .limit(random.nextInt(1, 4))
        .toList();
  }

  private Rule repeated(int depth) {
    Rule rule = any(pick(List.of("pair", "sum", "white-dot", "formula", "minimum")), depth + 1);
    return random.nextBoolean() ? rule.repeatedAt() : rule.repeatedAt(rule.cells()[0]);
  }

  private Rule formula(Signature signature) {
    String text = pick(FORMULAS).formatted(random.nextInt(4));
    int length = text.contains("$4") ? 4 : text.contains("$3") ? 3 : 2;
    return Rule.of(shape, "formula", text, walk(signature, length, shape.cellCount()));
  }

  private String relation() {
    return random.nextBoolean()
        ? pick(List.of("a < b", "(a + b) mod 3 != 0", "a != b + 1"))
        : Rule.pair(shape, "by chance", (a, b) -> random.nextInt(4) > 0, 0, 1).definition();
  }

  private StateMachine<Integer> machine() {
    int[] targets = random.ints(3 * (Layout.maxSize() + 1), -1, 9).toArray();
    return new StateMachine<>() {
      @Override
      public Integer start() {
        return 0;
      }

      @Override
      public Optional<Integer> next(Integer state, int value) {
        return Optional.of(targets[3 * value + state]).filter(it -> it >= 0).map(it -> it % 3);
      }

      @Override
      public boolean accepts(Integer state) {
        return state != 1;
      }
    };
  }

  /** Small numbers are the likeliest, since few grids keep a rule with a large one. */
  private int[] numbers(String id) {
    NumberRange range = RuleTypes.byId(id).signature(shape).numbers();
    if (!range.defaults().isEmpty() && random.nextBoolean()) {
      return new int[0];
    }
    int count = random.nextInt(range.leastCount(), Math.min(range.mostCount(), MOST_NUMBERS) + 1);
    int spread = count > 1 ? 1 : random.nextInt(1, 5);
    int most = Math.min(range.most(), range.least() + shape.valueCount() * spread);
    boolean isSaid = id.equals("look-and-say");
    int[] numbers = random.ints(isSaid ? count & ~1 : count, range.least(), most + 1).toArray();
    for (int at = 1; at < numbers.length && (isSaid || id.equals("count")); at += isSaid ? 2 : 1) {
      numbers[at] = shape.lowestValue() + numbers[at] % shape.valueCount();
    }
    return numbers;
  }

  private int[][] groups(String id, Signature signature) {
    int length = length(signature);
    int count =
        switch (signature.shape()) {
          case GLOBAL, RULES -> 0;
          case CELLS, CAGE, LINE, EDGE, CORNER, ROW_OR_COLUMN, DIAGONAL, FORMULA -> 1;
          case PILL_AND_LINE -> 2;
          case DEFINED_LINES -> random.nextInt(1, 3);
          case GROUPS, EQUAL_GROUPS -> random.nextInt(2, 4);
        };
    if (id.equals("connected") && random.nextBoolean()) {
      return new int[][] {IntStream.range(0, shape.cellCount()).toArray()};
    }
    int cellCount = id.endsWith("-indexer") ? shape.gridCellCount() : shape.cellCount();
    int[][] groups = new int[count][];
    for (int i = 0; i < count; i++) {
      int[] line = rowOrColumn();
      groups[i] =
          switch (signature.shape()) {
            case GLOBAL, RULES, FORMULA, CELLS, CAGE, LINE, DEFINED_LINES ->
                random.nextInt(5) == 0 && line.length >= signature.leastCells()
                    ? line
                    : walk(signature, length, cellCount);
            case EDGE -> walk(signature, 2, cellCount);
            case CORNER -> walk(signature, Math.min(length, 4), cellCount);
            case ROW_OR_COLUMN -> line;
            case DIAGONAL -> diagonal();
            case EQUAL_GROUPS -> walk(signature, length, cellCount);
            case GROUPS, PILL_AND_LINE -> walk(signature, length(signature), cellCount);
          };
    }
    return groups;
  }

  private int length(Signature signature) {
    int most = Math.min(shape.valueCount(), MOST_CELLS);
    return Math.max(signature.leastCells(), 1 + random.nextInt(most));
  }

  private int[] rowOrColumn() {
    int[] cells =
        pick(layout.houses(random.nextBoolean() ? House.Kind.ROW : House.Kind.COLUMN)).cells();
    return random.nextBoolean() ? cells : Runs.between(shape, cells[cells.length - 1], cells[0]);
  }

  private int[] diagonal() {
    int first = pick(layout.houses(House.Kind.COLUMN)).cells()[0];
    int[] cells = Runs.toEdge(shape, first, 1, random.nextBoolean() ? 1 : -1);
    return Arrays.copyOfRange(cells, random.nextInt(3) == 0 ? cells.length / 2 : 0, cells.length);
  }

  /** A king's walk that wraps around the edges, and crosses itself if the signature allows it. */
  private int[] walk(Signature signature, int length, int cellCount) {
    int[] cells = new int[length];
    boolean[] taken = new boolean[cellCount];
    int cell = random.nextInt(cellCount);
    for (int i = 0; i < length; i++) {
      do {
        int step = random.nextInt(-1, 2) * shape.columnCount() + random.nextInt(-1, 2);
        cell = Math.floorMod(cell + (step == 0 ? 2 : step), cellCount);
      } while (signature.eachCellOnce() && taken[cell]);
      taken[cell] = true;
      cells[i] = cell;
    }
    return cells;
  }
}
