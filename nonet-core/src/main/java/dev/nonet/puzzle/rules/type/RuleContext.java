package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.PairPredicate;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Relation;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What a rule needs to know of its puzzle, and the tables that all its rules share. Each answer is
 * worked out once, however many rules ask. For one thread.
 */
public final class RuleContext {
  private final Puzzle puzzle;
  private final Function<Rule, RuleType> types;
  private final Map<List<String>, Object> definitions = new HashMap<>();
  private final IdentityHashMap<Rule, List<Rule>> conjuncts = new IdentityHashMap<>();
  private final Map<String, BitSet> cellsById = new HashMap<>();
  private final Map<String, BitSet> pairsById = new HashMap<>();
  private final Map<PairPredicate, Relation> relationsByTest = new HashMap<>();
  private final Map<LongBuffer, Relation> relationsByContent = new HashMap<>();

  /** Takes the way to find a rule's type, since this package knows no particular one. */
  public RuleContext(Puzzle puzzle, Function<Rule, RuleType> types) {
    this.puzzle = puzzle;
    this.types = types;
  }

  /** Returns cells that break a rule, as {@link RuleType#fault} does. */
  public int[] fault(Rule rule, Grid grid) {
    return types.apply(rule).fault(rule, this, grid);
  }

  /** Returns the constraints to which a rule compiles. */
  public List<Constraint> compile(Rule rule) {
    List<Constraint> constraints = new ArrayList<>();
    types.apply(rule).compile(rule, new ConstraintBuilder(this, rule, constraints));
    return constraints;
  }

  /** Returns a rule that asks the same whatever other rules stand beside it. */
  public Rule selfContained(Rule rule) {
    return types.apply(rule).selfContained(rule, this);
  }

  /** Returns the parts of an {@code and}, or the copies of a {@code repeat}. */
  public List<Rule> conjuncts(Rule rule) {
    return rule.parts().isEmpty()
        ? List.of()
        : conjuncts.computeIfAbsent(rule, types.apply(rule)::conjuncts);
  }

  /** Returns what a rule's definition is parsed to. All copies of a repeated rule share it. */
  public <T> T parsed(Rule rule, Class<T> type, Function<Rule, T> parser) {
    List<String> key = List.of(rule.id(), rule.definition());
    return type.cast(definitions.computeIfAbsent(key, unused -> parser.apply(rule)));
  }

  /** Returns the rules with an id that hold in any case, even within an {@code and}. */
  public List<Rule> rules(String id) {
    List<Rule> found = new ArrayList<>();
    Deque<Rule> pending = new ArrayDeque<>(puzzle.rules());
    while (!pending.isEmpty()) {
      Rule rule = pending.pop();
      if (rule.id().equals(id)) {
        found.add(rule);
      } else if (RuleType.occursIn(rule, id)) {
        pending.addAll(conjuncts(rule));
      }
    }
    return found;
  }

  /** Returns the size and the houses. */
  public Layout layout() {
    return puzzle.layout();
  }

  /** Returns whether a rule with this id lists a cell. */
  public boolean isMarked(String id, int cell) {
    return cellsById.computeIfAbsent(id, this::markedCells).get(cell);
  }

  /** Returns whether a rule with this id, which must take two cells, lists these in any order. */
  public boolean isMarked(String id, int cell, int other) {
    return pairsById.computeIfAbsent(id, this::markedPairs).get(indexOfPair(cell, other));
  }

  private BitSet markedCells(String id) {
    BitSet marked = new BitSet();
    for (Rule rule : rules(id)) {
      for (int cell : rule.cells()) {
        marked.set(cell);
      }
    }
    return marked;
  }

  private BitSet markedPairs(String id) {
    BitSet marked = new BitSet();
    for (Rule rule : rules(id)) {
      int[] ends = rule.cells();
      marked.set(indexOfPair(ends[0], ends[1]));
    }
    return marked;
  }

  private int indexOfPair(int cell, int other) {
    return Math.min(cell, other) * layout().cellCount() + Math.max(cell, other);
  }

  Relation relation(PairPredicate test) {
    return relationsByTest.computeIfAbsent(test, this::tabulate);
  }

  private Relation tabulate(PairPredicate test) {
    Relation table = Relation.of(ValueRange.of(layout().shape()), test);
    return relationsByContent.computeIfAbsent(LongBuffer.wrap(table.seconds()), key -> table);
  }
}
