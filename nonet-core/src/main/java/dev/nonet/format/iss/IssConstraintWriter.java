package dev.nonet.format.iss;

import dev.nonet.format.Format;
import dev.nonet.format.codec.RoundTrip;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.StateMachine;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.custom.AutomatonRule;
import dev.nonet.puzzle.rules.custom.Definition;
import dev.nonet.puzzle.rules.custom.StateTable;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;

/** Gathers items that must all hold, and spells any constraint as such items. */
final class IssConstraintWriter implements Constraint.Visitor<IssConstraintWriter> {
  private static final int MAX_WEIGHT = 100;

  private final IssCells names;
  private final ValueRange values;
  private final boolean isOptional;
  private final List<StringBuilder> items = new ArrayList<>();

  /** The items that take further lists of cells, by their type, code and name. */
  private final Map<String, StringBuilder> open = new HashMap<>();

  /** The codes of the automata that rules define, which all their copies share. */
  private final Map<List<String>, String> codes;

  IssConstraintWriter(Shape shape) {
    this(new IssCells(shape), false, new HashMap<>());
  }

  private IssConstraintWriter(IssCells names, boolean isOptional, Map<List<String>, String> codes) {
    this.names = names;
    this.isOptional = isOptional;
    this.codes = codes;
    values = ValueRange.of(names.shape());
  }

  /** Returns whether its items stand within an Or. */
  boolean isOptional() {
    return isOptional;
  }

  String text() {
    return String.join("", items);
  }

  void add(String item) {
    items.add(new StringBuilder(".").append(item));
  }

  <T> void addAnyOf(List<T> options, BiConsumer<T, IssConstraintWriter> writer) {
    StringBuilder text = new StringBuilder("Or");
    for (T option : options) {
      IssConstraintWriter own = new IssConstraintWriter(names, true, codes);
      writer.accept(option, own);
      text.append(own.items.size() == 1 ? own.text() : ".And" + own.text() + ".End");
    }
    add(text + ".End");
  }

  @Override
  public IssConstraintWriter visitAllowed(Allowed allowed) {
    add(allowed.mask() == 0 ? "Or.End" : names.names(allowed.cell()) + "_" + list(allowed.mask()));
    return this;
  }

  @Override
  public IssConstraintWriter visitDistinct(Distinct distinct) {
    add("AllDifferent" + names.names(distinct.cells()));
    return this;
  }

  @Override
  public IssConstraintWriter visitSum(Sum sum) {
    int[] weights = sum.weights();
    if (Arrays.stream(weights).anyMatch(weight -> Math.abs(weight) > MAX_WEIGHT)) {
      addLine(
          sum,
          (before, position, value) -> before + (long) weights[position] * value,
          total -> total == sum.total());
    } else {
      String listed = Arrays.stream(weights).mapToObj(it -> "_" + it).collect(Collectors.joining());
      add("Sum~" + sum.total() + (sum.isPlain() ? "" : "_=" + listed) + names.names(sum.cells()));
    }
    return this;
  }

  @Override
  public IssConstraintWriter visitPair(Pair pair) {
    BitSet bits = new BitSet();
    int count = values.count();
    for (int bit = 0; bit < count * count; bit++) {
      bits.set(bit, pair.relation().allows(values.value(bit / count), values.value(bit % count)));
    }
    addList("Pair~" + IssBits.write(bits), pair, true);
    return this;
  }

  @Override
  public IssConstraintWriter visitValueSets(ValueSets sets) {
    addAnyOf(
        Arrays.stream(sets.masks()).boxed().toList(),
        (mask, option) -> option.add("ContainAtLeast~" + list(mask) + names.names(sets.cells())));
    return this;
  }

  @Override
  public IssConstraintWriter visitLine(Line line) {
    Rule rule = line.rule();
    if (RuleTypes.of(rule) instanceof AutomatonRule type) {
      String code =
          codes.computeIfAbsent(
              List.of(rule.id(), rule.definition()),
              key -> IssAutomaton.encode(type.table(rule), values.count()));
      addList("NFA~" + code, line, false);
    } else {
      addLine(line, line.automaton(), state -> true);
    }
    return this;
  }

  @Override
  public IssConstraintWriter visitCounts(Counts counts) {
    for (Counts.Quota quota : counts.quotas()) {
      addLine(
          counts,
          (count, position, value) -> {
            long more = count + Long.bitCount(quota.mask() & values.mask(value));
            return more > quota.most() ? Automaton.REJECT : more;
          },
          count -> count >= quota.least());
    }
    return this;
  }

  @Override
  public IssConstraintWriter visitConnected(Connected connected) {
    Map<String, Shape.Area> areas = new HashMap<>(Map.of("", names.area("")));
    names.shape().layers().forEach(layer -> areas.put(IssCells.prefix(layer), layer));
    for (Map.Entry<String, Shape.Area> area : areas.entrySet()) {
      if (!isOptional && Arrays.equals(area.getValue().cells(), connected.cells())) {
        add("ConnectedValues~" + area.getKey() + "~" + list(connected.mask()));
        return this;
      }
    }
    throw RoundTrip.refusal(Format.ISS, connected.rule());
  }

  @Override
  public IssConstraintWriter visitAnyOf(AnyOf anyOf) {
    addAnyOf(anyOf.options(), (parts, option) -> parts.forEach(part -> part.accept(option)));
    return this;
  }

  private String list(long mask) {
    return BitSet.valueOf(new long[] {mask}).stream()
        .mapToObj(digit -> Integer.toString(values.value(digit)))
        .collect(Collectors.joining("_"));
  }

  /**
   * Adds the cells of a constraint to the item with the same start and name, or to a new one. With
   * {@code mayGoOn}, cells that start at the end of its last list extend that list, so the pairs
   * along a line become one list.
   */
  private void addList(String start, Constraint constraint, boolean mayGoOn) {
    Rule rule = constraint.rule();
    String name = rule.definition().isEmpty() ? rule.id() : Definition.of(rule).name();
    String head =
        start + "~_" + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
    String first = names.names(constraint.cells()[0]);
    String cells = names.names(constraint.cells());
    StringBuilder item = open.get(head);
    if (item == null) {
      add(head + cells);
      open.put(head, items.get(items.size() - 1));
    } else if (mayGoOn && item.indexOf(first, item.length() - first.length()) >= 0) {
      item.append(cells.substring(first.length()));
    } else {
      item.append('~').append(cells);
    }
  }

  private void addLine(Constraint constraint, Automaton automaton, LongPredicate mayEnd) {
    StateTable table;
    try {
      table = StateTable.of(values, new Unrolled(automaton, mayEnd, constraint.cells().length));
    } catch (IllegalArgumentException tooLarge) {
      throw RoundTrip.refusal(Format.ISS, constraint.rule());
    }
    addList("NFA~" + IssAutomaton.encode(table, values.count()), constraint, false);
  }

  private record Step(int position, long state) {}

  /**
   * The automata of ISS do not know their position on the line, so here it is part of the state.
   */
  private record Unrolled(Automaton automaton, LongPredicate mayEnd, int length)
      implements StateMachine<Step> {
    @Override
    public Step start() {
      return new Step(0, 0);
    }

    @Override
    public Optional<Step> next(Step step, int value) {
      long next =
          accepts(step) ? Automaton.REJECT : automaton.next(step.state, step.position, value);
      boolean isLast = step.position == length - 1;
      return next == Automaton.REJECT || (isLast && !mayEnd.test(next))
          ? Optional.empty()
          : Optional.of(new Step(step.position + 1, isLast ? 0 : next));
    }

    @Override
    public boolean accepts(Step step) {
      return step.position == length;
    }
  }
}
