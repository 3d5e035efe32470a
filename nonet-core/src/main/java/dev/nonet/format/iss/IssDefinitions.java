package dev.nonet.format.iss;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.puzzle.PairPredicate;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.StateMachine;
import dev.nonet.puzzle.constraint.Relation;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.RuleTypes;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads the items that carry their own definition, and lists of the cells for which it holds. */
final class IssDefinitions {
  /** The work of making all automata of one string deterministic, which is about a second's. */
  private static final int MAX_WORK = 200_000_000;

  /** What it costs to store a set of states, in the unit of looking at one move. */
  private static final int WORK_OF_A_SET = 50;

  private final IssCells names;
  private final Shape shape;
  private final Map<List<Object>, String> tables = new HashMap<>();
  private long work;

  /**
   * What the lists of one rule have in common.
   *
   * @param breaks for each dash in a list, the number of cells before it
   */
  private record Kind(String name, List<Integer> breaks) {}

  IssDefinitions(IssCells names) {
    this.names = names;
    shape = names.shape();
  }

  List<Rule> pairs(IssItem item) {
    String key = item.argument(0);
    if (item.type().startsWith("Binary")) {
      key = key.replace('-', '~').replace('_', '-').replace('~', '_');
    }
    BitSet bits = IssBits.read(key);
    ValueRange values = ValueRange.of(shape);
    PairPredicate test = (a, b) -> bits.get(values.digit(a) * values.count() + values.digit(b));
    String id = item.type().endsWith("X") ? "all-pairs" : "pair";
    Relation relation = Relation.of(values, test);
    require(
        id.equals("pair") || Arrays.equals(relation.firsts(), relation.seconds()),
        "its table must be symmetric");
    return rules(item, id, 2, kind -> RuleTypes.tabulate(shape, kind.name(), test));
  }

  List<Rule> patterns(IssItem item) {
    String code = item.argument(0);
    String pattern =
        code.contains("%")
            ? decoded(code)
            : new String(IssAutomaton.decode(code), StandardCharsets.US_ASCII);
    require(!pattern.contains(":"), "its pattern has a colon, which is no value");
    return rules(item, "regex", 1, kind -> pattern);
  }

  List<Rule> automata(IssItem item) {
    IssAutomaton automaton = new IssAutomaton(item.argument(0));
    return rules(
        item,
        "automaton",
        1,
        kind ->
            tables.computeIfAbsent(
                List.of(item.argument(0), kind),
                key ->
                    RuleTypes.tabulate(shape, kind.name(), new Subsets(automaton, kind.breaks()))));
  }

  /** An empty argument ends a list, and so does a name, which holds until the next. */
  private List<Rule> rules(
      IssItem item, String id, int leastCells, Function<Kind, String> definition) {
    Map<Kind, List<int[]>> lists = new LinkedHashMap<>();
    String name = "";
    List<String> cells = new ArrayList<>();
    List<Integer> breaks = new ArrayList<>();
    for (int at = 1; at <= item.arguments().size(); at++) {
      String argument = item.argument(at);
      if (argument.equals("-") && id.equals("automaton")) {
        breaks.add(cells.size());
      } else if (!argument.isEmpty() && !argument.startsWith("_")) {
        cells.add(argument);
      } else {
        int[] list = names.cells(cells);
        if (list.length >= leastCells || !breaks.isEmpty()) {
          lists.computeIfAbsent(new Kind(name, breaks), kind -> new ArrayList<>()).add(list);
        }
        name = argument.isEmpty() ? name : decoded(argument.substring(1));
        cells = new ArrayList<>();
        breaks = new ArrayList<>();
      }
    }
    List<Rule> rules = new ArrayList<>();
    lists.forEach(
        (kind, groups) ->
            rules.add(Rule.of(shape, id, definition.apply(kind), groups.toArray(new int[0][]))));
    return rules;
  }

  /** A name may have been decoded with its link already, and then keeps any bare percent sign. */
  private static String decoded(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
  }

  /** The states in which an automaton can be, and the cells read up to one past the last break. */
  private record Progress(List<Integer> states, int position) {}

  /** The subset construction. A rule reads only cells, so each break is taken at its position. */
  private final class Subsets implements StateMachine<Progress> {
    private final IssAutomaton automaton;
    private final int[] breaksAt;

    Subsets(IssAutomaton automaton, List<Integer> breaks) {
      this.automaton = automaton;
      breaksAt = new int[breaks.isEmpty() ? 1 : breaks.get(breaks.size() - 1) + 2];
      breaks.forEach(position -> breaksAt[position]++);
    }

    @Override
    public Progress start() {
      return at(0, automaton.starts());
    }

    @Override
    public Optional<Progress> next(Progress before, int value) {
      List<Integer> states = step(before.states(), value - shape.lowestValue());
      Progress after = at(Math.min(before.position() + 1, breaksAt.length - 1), states);
      return after.states().isEmpty() ? Optional.empty() : Optional.of(after);
    }

    @Override
    public boolean accepts(Progress progress) {
      return automaton.accepts(progress.states());
    }

    private Progress at(int position, List<Integer> reached) {
      List<Integer> states = reached;
      for (int i = 0; i < breaksAt[position]; i++) {
        states = step(states, shape.valueCount());
      }
      return new Progress(states, position);
    }

    private List<Integer> step(List<Integer> states, int symbol) {
      work += WORK_OF_A_SET;
      require(work <= MAX_WORK, "the automata are too large to be made deterministic");
      return automaton.next(states, symbol, moves -> work += 1 + moves);
    }
  }
}
