package dev.nonet.logic.wording;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.board.Ways;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Grounds;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says what a rule, or a sum of innies and outies, asks of its open cells. */
record DemandText(Phrases phrases, Grounds.Unmet grounds) {
  /** A longer list is no help in checking a step. */
  private static final int MOST_LISTED = 8;

  private static final int MOST_COUNTED = 400;

  /** Gives "the cage at r1c1", or "the sum r1c8 + r1c9 = 7 from row 1". */
  static String name(Phrases phrases, Demand demand) {
    return demand.isLeftover() && demand.constraint() instanceof Sum sum
        ? "the sum " + equation(phrases, sum) + " from " + phrases.houses(demand.houses())
        : demand.constraint().origin();
  }

  private static String equation(Phrases phrases, Sum sum) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < sum.cells().length; i++) {
      text.append(i == 0 ? "" : sum.weights()[i] > 0 ? " + " : " - ")
          .append(phrases.cell(sum.cells()[i]));
    }
    return text + " = " + sum.total();
  }

  /** Returns the demand itself, without a full stop. */
  String premise() {
    Demand demand = grounds.demand();
    if (demand.isLeftover() && demand.constraint() instanceof Sum sum) {
      int size = phrases.geometry().size();
      List<String> taken = demand.taken().stream().map(Constraint::origin).toList();
      return "The digits of "
          + phrases.houses(demand.houses())
          + " sum to "
          + demand.houses().size() * size * (size + 1) / 2
          + ", and those of "
          + Phrases.list(taken, "and")
          + " to "
          + demand.taken().stream().mapToInt(Sum::total).sum()
          + ". So "
          + equation(phrases, sum)
          + remainder();
    }
    Rule rule = demand.constraint().rule();
    boolean statesTotal = isPlainSum() && Arrays.equals(rule.numbers(), new int[] {total()});
    return Phrases.capital(statesTotal ? rule.name() + " sums to " + total() : rule.description())
        + remainder();
  }

  private boolean isPlainSum() {
    return Demand.isPlainSum(grounds.demand().constraint());
  }

  private int total() {
    return ((Sum) grounds.demand().constraint()).total();
  }

  private int[] places(boolean open) {
    int[] cells = grounds.demand().cells();
    return IntStream.range(0, cells.length)
        .filter(i -> grounds.open().contains(cells[i]) == open)
        .toArray();
  }

  private int openTotal() {
    return total()
        - Arrays.stream(places(false)).map(i -> Bits.first(grounds.digits()[i]) + 1).sum();
  }

  private String remainder() {
    return isPlainSum() && places(false).length > 0
        ? ", which leaves " + openTotal() + " for " + phrases.allOf(grounds.open())
        : "";
  }

  /** Returns the premise, why it rules the step's candidates out, and the conclusion. */
  String restriction(Deduction step) {
    Constraint constraint = grounds.demand().constraint();
    int[] cells = constraint.cells();
    if (isPlainSum()
        && grounds.open().size() == 1
        && step.isPlacement()
        && (cells.length > 1 || grounds.demand().isLeftover())) {
      return premise() + ".";
    }
    if (cells.length == 1 || (isPlainSum() && grounds.open().size() == 1)) {
      return premise() + phrases.so(step);
    }
    if (constraint instanceof Pair) {
      int other = cells[0] == Phrases.concludedCell(step) ? 1 : 0;
      return premise() + ". Here " + holds(other) + phrases.so(step);
    }
    List<int[]> ways = ways();
    List<Long> sets = combinations(ways);
    long held = sets.stream().reduce(0L, (first, second) -> first | second);
    if (!sets.isEmpty()
        && Arrays.stream(step.conclusions())
            .noneMatch(lost -> Bits.has(held, Literal.digit(lost)))) {
      return premise() + holding(sets) + ". So " + phrases.conclusion(step) + ".";
    }
    if (!ways.isEmpty() && ways.size() <= MOST_LISTED) {
      return premise() + ". " + listed(ways) + phrases.so(step);
    }
    return premise()
        + ". "
        + (isPlainSum() ? outOfReach() : leftToEach())
        + ". So "
        + phrases.conclusion(step)
        + ".";
  }

  /** Returns, for each cell that loses digits, the sums that those would ask of the other cells. */
  private String outOfReach() {
    int[] cells = grounds.demand().cells();
    long[] supported = grounds.book().supported(grounds.demand(), grounds.digits());
    List<String> clauses = new ArrayList<>();
    for (int i : places(true)) {
      long lost = grounds.digits()[i] & ~supported[i];
      if (lost != 0) {
        List<String> rests =
            Arrays.stream(Bits.each(lost))
                .mapToObj(digit -> Integer.toString(openTotal() - digit - 1))
                .toList();
        clauses.add(
            Phrases.list(rests, "or")
                + " beside "
                + phrases.oneOf(lost)
                + " in "
                + phrases.cell(cells[i]));
      }
    }
    return "With the candidates left, the other cells cannot make up "
        + String.join(", nor ", clauses);
  }

  /** Returns the premise, and why the digit must be among the open cells. */
  String need(int digit) {
    List<int[]> ways = ways();
    List<Long> sets = combinations(ways);
    if (!sets.isEmpty()) {
      return premise() + holding(sets) + ".";
    }
    return !ways.isEmpty() && ways.size() <= MOST_LISTED
        ? premise() + ". " + listed(ways) + "."
        : premise()
            + ". The candidates of "
            + phrases.allOf(grounds.open())
            + " cannot meet that without "
            + phrases.digit(digit)
            + ".";
  }

  private List<int[]> ways() {
    return Ways.list(grounds.book(), grounds.demand().constraint(), grounds.digits(), MOST_COUNTED);
  }

  /**
   * Returns the sets of digits that the open cells can hold, if those differ and the sets are few.
   */
  private List<Long> combinations(List<int[]> ways) {
    Constraint constraint = grounds.demand().constraint();
    if (!(isPlainSum() || constraint instanceof ValueSets)
        || !grounds.book().allDiffer(grounds.open().each())) {
      return List.of();
    }
    int[] open = places(true);
    List<Long> sets = new ArrayList<>();
    if (ways.isEmpty() && isPlainSum()) {
      long all =
          Arrays.stream(open)
              .mapToLong(i -> grounds.digits()[i])
              .reduce(0, (first, second) -> first | second);
      addSets(sets, 0, all, open.length, openTotal());
    }
    for (int[] way : ways) {
      sets.add(Arrays.stream(open).mapToLong(i -> Bits.of(way[i])).sum());
    }
    List<Long> distinct = sets.stream().distinct().toList();
    return distinct.size() <= MOST_LISTED ? distinct : List.of();
  }

  /** Lists sets by their sum alone, for cells with too many orders to go through. */
  private static void addSets(List<Long> sets, long chosen, long rest, int count, int total) {
    int[] digits = Bits.each(rest);
    if (sets.size() > MOST_LISTED
        || digits.length < count
        || total < count + Arrays.stream(digits, 0, count).sum()
        || total > count + Arrays.stream(digits, digits.length - count, digits.length).sum()) {
      return;
    }
    if (count == 0) {
      sets.add(chosen);
    } else if (digits.length <= Short.SIZE) {
      addSets(
          sets, chosen | Bits.of(digits[0]), rest & (rest - 1), count - 1, total - digits[0] - 1);
      addSets(sets, chosen, rest & (rest - 1), count, total);
    }
  }

  private String holding(List<Long> sets) {
    boolean whole = places(false).length == 0 && !grounds.demand().isLeftover();
    List<Long> byArithmetic = new ArrayList<>();
    if (isPlainSum()) {
      addSets(
          byArithmetic,
          0,
          Bits.below(phrases.geometry().size()),
          grounds.open().size(),
          openTotal());
    }
    String link = byArithmetic.size() == sets.size() ? ", so " : ". With the candidates left, ";
    String held =
        sets.size() == 1
            ? phrases.allOf(sets.get(0))
            : Phrases.list(sets.stream().map(phrases::set).toList(), "or");
    return link
        + (whole
            ? "it holds "
            : isPlainSum() ? "they hold " : phrases.allOf(grounds.open()) + " hold ")
        + held;
  }

  private String listed(List<int[]> ways) {
    int[] cells = grounds.demand().cells();
    int[] open = places(true);
    List<String> names = Arrays.stream(open).mapToObj(i -> phrases.cell(cells[i])).toList();
    List<String> fillings =
        ways.stream()
            .map(
                way ->
                    Arrays.stream(open)
                        .mapToObj(i -> phrases.digit(way[i]))
                        .collect(Collectors.joining("-")))
            .toList();
    return "With the candidates left, "
        + Phrases.list(names, "and")
        + " can only be "
        + Phrases.list(fillings, "or");
  }

  /** Returns the digits that are left to each cell that loses one. */
  private String leftToEach() {
    int[] cells = grounds.demand().cells();
    long[] supported = grounds.book().supported(grounds.demand(), grounds.digits());
    List<String> clauses = new ArrayList<>();
    for (int i : places(true)) {
      if (supported[i] != grounds.digits()[i]) {
        clauses.add(oneOf(supported[i]) + " in " + phrases.cell(cells[i]));
      }
    }
    return "Every way to meet that with the candidates left has " + String.join(", and ", clauses);
  }

  private String holds(int place) {
    return phrases.cell(grounds.demand().cells()[place]) + " is " + oneOf(grounds.digits()[place]);
  }

  /** Gives "3 or 4", and for a long run "one of 2 to 8". */
  private String oneOf(long digits) {
    int count = Bits.count(digits);
    return count > 3 && Bits.last(digits) - Bits.first(digits) + 1 == count
        ? "one of " + phrases.digit(Bits.first(digits)) + " to " + phrases.digit(Bits.last(digits))
        : phrases.oneOf(digits);
  }
}
