package dev.nonet.format.iss;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.mapping.CluePlaces;
import dev.nonet.format.mapping.Notation;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.RuleTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Reads the items that {@link IssRules} names, into a list of rules that must all hold. */
final class IssNamedRules {
  private static final int USUAL_GAP = 5;
  private static final int CORNER_CELLS = 4;
  private static final int[] NO_NUMBERS = {};

  private final PuzzleBuilder builder;
  private final Shape shape;
  private final IssCells names;
  private final List<Rule> rules;
  private final List<String> warnings;

  /** For each {@linkplain IssRules#place place}, the index of its clue among the rules. */
  private final Map<String, Integer> placed = new HashMap<>();

  IssNamedRules(PuzzleBuilder builder, List<Rule> rules, List<String> warnings) {
    this.builder = builder;
    this.rules = rules;
    this.warnings = warnings;
    shape = builder.shape();
    names = new IssCells(shape);
  }

  void add(IssItem item) {
    List<Notation<IssSyntax>> notations = IssRules.TABLE.notations(item.type());
    if (notations.isEmpty() || !takes(notations.get(0).syntax(), item.arguments())) {
      throw new PuzzleFormatException(
          "the rule '"
              + Characters.excerpt(item.type())
              + "' is not supported"
              + (item.arguments().isEmpty() && !notations.isEmpty() ? " without arguments" : ""));
    }
    if (!notations.get(0).tag().isEmpty()) {
      notations =
          List.of(notations.get(item.choice(notations.stream().map(Notation::tag).toList())));
    }
    for (Notation<IssSyntax> notation : notations) {
      add(notation, item);
    }
  }

  /** A plain list of cells passes even if it is empty, since its rule then names the fault. */
  private static boolean takes(IssSyntax syntax, List<String> arguments) {
    boolean isSwitch = syntax == IssSyntax.SWITCH || syntax == IssSyntax.SHARED_SWITCH;
    return syntax == IssSyntax.CELLS
        || syntax == IssSyntax.ADJACENT_PAIRS
        || isSwitch == arguments.isEmpty();
  }

  private void add(Notation<IssSyntax> notation, IssItem item) {
    String id = notation.id();
    String first = item.argument(0);
    switch (notation.syntax()) {
      case SWITCH, SHARED_SWITCH -> add(id, NO_NUMBERS);
      case CELLS -> addLine(id, NO_NUMBERS, cells(item, 0));
      case ADJACENT_PAIRS -> addPairs(id, cells(item, 0));
      case TAG_AND_CELLS -> add(id, NO_NUMBERS, cells(item, 1));
      case NUMBER_AND_CELLS -> addLine(id, new int[] {item.number(0)}, cells(item, 1));
      case NUMBER_AND_LOOP -> addLoop(id, item);
      case SUM_AND_CELLS -> addCage(first.isEmpty() ? 0 : item.number(0), cells(item, 1));
      case WEIGHTS_AND_CELLS -> addSum(Tokens.split(first, '_'), cells(item, 1));
      case GAP_AND_CELLS -> {
        boolean hasGap = Characters.isNumber(first);
        add(id, new int[] {hasGap ? item.number(0) : USUAL_GAP}, cells(item, hasGap ? 1 : 0));
      }
      case DIGITS_AND_CELLS -> add(id, IssItem.numbers(List.of(first.split(""))), cells(item, 1));
      case GROUPS -> addGroups(id, item.arguments());
      case EQUAL_GROUPS -> addEqualGroups(id, item.number(0), cells(item, 1));
      case PILL_AND_CELLS -> addPill(id, item.number(0), cells(item, 1));
      case CORNER -> addClue(notation, item.from(1), square(names.cell(first)));
      case VALUES_AND_CELLS ->
          addValues(id, IssItem.numbers(Tokens.split(first, '_')), cells(item, 1));
      case DIAGONAL ->
          addClue(notation, List.of(first), names.diagonal(names.cell(item.lastOf(2))));
      case LINE_CLUE -> addClue(notation, List.of(first), names.line(item.lastOf(2), false));
      case END_CLUES -> addFromBothEnds(notation, item.arguments());
    }
  }

  private void add(String id, int[] numbers, int[]... groups) {
    rules.add(Rule.of(shape, id, numbers, groups));
  }

  private int[] cells(IssItem item, int from) {
    return names.cells(item.from(from));
  }

  private static int[] distinct(int[] cells) {
    return Arrays.stream(cells).distinct().toArray();
  }

  private void addLine(String id, int[] numbers, int[] cells) {
    Rule rule = Rule.of(shape, id, numbers, id.equals("all-different") ? distinct(cells) : cells);
    // ISS would count the cell twice, where Nonet closes a loop.
    require(
        RuleTypes.of(rule).countedCells(rule).length == rule.cells().length,
        "it lists a cell twice");
    // Without regions, nothing cuts a region sum line.
    if (builder.hasBoxesOrRegions() || !id.equals("region-sum")) {
      rules.add(rule);
    }
  }

  private void addLoop(String id, IssItem item) {
    List<String> listed = new ArrayList<>(item.from(1));
    int last = listed.size() - 1;
    boolean isLoop = last > 0 && listed.get(last).equals("LOOP");
    if (isLoop) {
      listed.set(last, listed.get(0));
    }
    int[] cells = names.cells(isLoop && last == 1 ? listed.subList(0, 1) : listed);
    require(
        isLoop || last < 2 || cells[0] != cells[last], "it ends where it starts, but is no LOOP");
    add(id, new int[] {item.number(0)}, cells);
  }

  /** A cell that is listed again counts again in the sum, and need not differ from itself. */
  private void addCage(int sum, int[] cells) {
    boolean isPlain = sum != 0 && distinct(cells).length == cells.length;
    add("cage", isPlain ? new int[] {sum} : NO_NUMBERS, distinct(cells));
    if (sum != 0 && !isPlain) {
      add("sum", new int[] {sum}, cells);
    }
  }

  private void addSum(List<String> numbers, int[] cells) {
    int[] weights = new int[cells.length];
    require(
        numbers.size() == 1 || (numbers.size() == cells.length + 2 && numbers.get(1).equals("=")),
        "it takes a sum, or a sum, = and a weight for each cell, as in 0_=_1_-1");
    Arrays.setAll(weights, i -> numbers.size() == 1 ? 1 : signed(numbers.get(i + 2)));
    addSum(cells, weights, signed(numbers.get(0)));
  }

  private static int signed(String text) {
    return text.startsWith("-") ? -CountText.parse(text.substring(1)) : CountText.parse(text);
  }

  /** What is negative goes to the other side: {@code r1c1 + 2*r1c2 = r5c5 + 3}. */
  private void addSum(int[] cells, int[] weights, int total) {
    if (total >= 0 && Arrays.stream(weights).allMatch(weight -> weight == 1)) {
      add("sum", new int[] {total}, cells);
      return;
    }
    StringJoiner left = new StringJoiner(" + ").setEmptyValue("0");
    StringJoiner right = new StringJoiner(" + ").setEmptyValue("0");
    for (int i = 0; i < cells.length; i++) {
      int factor = Math.abs(weights[i]);
      StringJoiner side = weights[i] < 0 ? right : left;
      side.add((factor == 1 ? "" : factor + "*") + shape.cellName(cells[i]));
    }
    if (total != 0) {
      (total < 0 ? left : right).add(Integer.toString(Math.abs(total)));
    }
    rules.add(Rule.parse(shape, "formula " + left + " = " + right));
  }

  private void addPairs(String id, int[] listed) {
    require(listed.length <= shape.cellCount(), "it lists more cells than the grid has");
    int before = rules.size();
    for (int i = 0; i < listed.length; i++) {
      for (int j = i + 1; j < listed.length; j++) {
        if (Runs.areAdjacent(shape, listed[i], listed[j])) {
          add(id, NO_NUMBERS, new int[] {listed[i], listed[j]});
        }
      }
    }
    require(rules.size() > before, "no two of its cells are adjacent");
  }

  private void addGroups(String id, List<String> arguments) {
    List<int[]> groups = new ArrayList<>();
    int from = 0;
    for (int at = 0; at <= arguments.size(); at++) {
      if (at == arguments.size() || arguments.get(at).equals("-")) {
        groups.add(names.cells(arguments.subList(from, at)));
        from = at + 1;
      }
    }
    add(id, NO_NUMBERS, groups.toArray(new int[0][]));
  }

  private void addEqualGroups(String id, int count, int[] cells) {
    require(
        count > 0 && count <= cells.length && cells.length % count == 0,
        "its " + cells.length + " cells do not make " + count + " equal groups");
    int length = cells.length / count;
    int[][] groups = new int[count][];
    Arrays.setAll(groups, i -> Arrays.copyOfRange(cells, i * length, (i + 1) * length));
    add(id, NO_NUMBERS, groups);
  }

  /**
   * In a grid with values above 9, a pill becomes a weighted sum, and only its first cell may hold
   * such a value.
   */
  private void addPill(String id, int digits, int[] cells) {
    require(digits < cells.length, "the pill leaves no cell for the arrow");
    Arrays.sort(cells, 0, digits);
    if (shape.highestValue() <= 9) {
      add(
          id,
          NO_NUMBERS,
          Arrays.copyOf(cells, digits),
          Arrays.copyOfRange(cells, digits, cells.length));
      return;
    }
    require(digits == 2 || digits == 3, "a pill has 2 or 3 cells");
    int[] weights = new int[cells.length];
    Arrays.setAll(weights, i -> i < digits ? (int) Math.pow(10, digits - 1 - i) : -1);
    addSum(cells, weights, 0);
    for (int i = 1; i < digits; i++) {
      add("one-of", IntStream.rangeClosed(shape.lowestValue(), 9).toArray(), new int[] {cells[i]});
    }
  }

  private int[] square(int corner) {
    int last = shape.step(corner, 1, 1);
    require(last != Shape.NO_CELL, "its square leaves the grid");
    return new int[] {corner, corner + 1, last - 1, last};
  }

  /**
   * A second quadruple on a corner is written as ContainAtLeast, so a small one is read back as a
   * quadruple.
   */
  private void addValues(String id, int[] values, int[] cells) {
    boolean isQuadruple =
        id.equals("contains")
            && Math.max(values.length, cells.length) <= CORNER_CELLS
            && distinct(cells).length == cells.length;
    add(isQuadruple ? "quad" : id, values, cells);
  }

  private void addFromBothEnds(Notation<IssSyntax> notation, List<String> arguments) {
    require(arguments.size() <= 3, "it takes a row or column and at most two clues");
    for (int at = 1; at < arguments.size(); at++) {
      if (!arguments.get(at).isEmpty()) {
        addClue(notation, List.of(arguments.get(at)), names.line(arguments.get(0), at == 2));
      }
    }
  }

  /** A clue takes the place of an earlier one, as it does in ISS. */
  private void addClue(Notation<IssSyntax> notation, List<String> numbers, int[] cells) {
    Rule clue = Rule.of(shape, notation.id(), IssItem.numbers(numbers), cells);
    Integer index =
        placed.putIfAbsent(Objects.requireNonNull(IssRules.place(notation, clue)), rules.size());
    if (index == null) {
      rules.add(clue);
    } else if (!CluePlaces.agree(rules.get(index), clue)) {
      warnings.add(
          "'%s' is left out, as ISS keeps only the last %s at a place"
              .formatted(rules.set(index, clue), notation.name()));
    }
  }
}
