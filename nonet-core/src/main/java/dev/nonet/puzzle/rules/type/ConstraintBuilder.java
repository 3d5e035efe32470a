package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.PairPredicate;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Counts.Quota;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Relation;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;

/** Collects the constraints to which one rule compiles. */
public final class ConstraintBuilder {
  /** With more groups than this, not every two of them get an equation of their own. */
  private static final int MAX_GROUPS_IN_PAIRS = 6;

  private final RuleContext context;
  private final Rule rule;
  private final ValueRange values;
  private final List<Constraint> constraints;

  /** Makes a builder that adds the constraints of a rule to a list. */
  ConstraintBuilder(RuleContext context, Rule rule, List<Constraint> constraints) {
    this.context = context;
    this.rule = rule;
    this.values = ValueRange.of(rule.shape());
    this.constraints = constraints;
  }

  /** Returns the context, for a rule that depends on the houses or on other rules. */
  public RuleContext context() {
    return context;
  }

  /** Returns the values that a cell can hold. */
  public ValueRange values() {
    return values;
  }

  /** Restricts a cell to the values that pass a test. */
  public void allow(int cell, IntPredicate test) {
    constraints.add(new Allowed(rule, cell, mask(test)));
  }

  /** Returns the mask of the values that pass a test. */
  public long mask(IntPredicate test) {
    long mask = 0;
    for (int value = values.lowest(); value <= values.highest(); value++) {
      mask |= test.test(value) ? values.mask(value) : 0;
    }
    return mask;
  }

  /** Leaves the puzzle without a solution. */
  public void contradiction() {
    allow(0, value -> false);
  }

  /** Adds the constraints of a rule that stands within this one. */
  public void include(Rule part) {
    constraints.addAll(context.compile(part));
  }

  /** Makes at least one of some options hold, each of which is compiled by a builder of its own. */
  public <T> void anyOf(List<T> options, BiConsumer<T, ConstraintBuilder> compiler) {
    List<List<Constraint>> compiled = new ArrayList<>();
    BitSet cells = new BitSet();
    for (T option : options) {
      List<Constraint> own = new ArrayList<>();
      compiler.accept(option, new ConstraintBuilder(context, rule, own));
      if (own.isEmpty()) {
        return;
      }
      compiled.add(own);
      own.forEach(constraint -> Arrays.stream(constraint.cells()).forEach(cells::set));
    }
    if (compiled.isEmpty()) {
      contradiction();
    } else if (compiled.size() == 1) {
      constraints.addAll(compiled.get(0));
    } else {
      constraints.add(new AnyOf(rule, cells.stream().toArray(), compiled));
    }
  }

  /** Makes the cells meet quotas that share no value. */
  public void counts(int[] cells, List<Quota> quotas) {
    constraints.add(new Counts(rule, cells, quotas));
  }

  /** Makes those of the cells that hold a value of the mask one area. */
  public void connected(int[] cells, long mask) {
    constraints.add(new Connected(rule, Arrays.stream(cells).sorted().toArray(), mask));
  }

  /** Makes the values of the cells differ. */
  public void distinct(int... cells) {
    constraints.add(new Distinct(rule, cells));
  }

  /** Makes the cells hold exactly the values of one of the masks. */
  public void valueSets(int[] cells, long[] masks) {
    constraints.add(new ValueSets(rule, cells, masks));
  }

  /** Makes an automaton accept the values of the cells. */
  public void line(int[] cells, Automaton automaton) {
    constraints.add(new Line(rule, cells, automaton));
  }

  /** Tabulates a relation, which many pairs can then share. Equal tests are tabulated once. */
  public Relation relation(PairPredicate test) {
    return context.relation(test);
  }

  /** Relates two cells, or a cell to itself. */
  public void pair(int first, int second, Relation relation) {
    if (first == second) {
      allow(first, value -> relation.allows(value, value));
    } else {
      constraints.add(new Pair(rule, first, second, relation));
    }
  }

  /** Relates each cell to those that follow it at a distance from nearest to farthest. */
  public void pairs(int[] cells, int nearest, int farthest, PairPredicate test) {
    pairs(cells, nearest, farthest, relation(test));
  }

  /** Likewise for a relation that is tabulated already. */
  public void pairs(int[] cells, int nearest, int farthest, Relation relation) {
    for (int i = 0; i < cells.length; i++) {
      for (int j = i + nearest; j <= i + farthest && j < cells.length; j++) {
        pair(cells[i], cells[j], relation);
      }
    }
  }

  /** Relates each cell to the next. */
  public void steps(int[] cells, PairPredicate test) {
    pairs(cells, 1, 1, test);
  }

  /**
   * Makes the V-th target hold a number, where V is the value of a cell. The targets must lie in
   * one house.
   */
  public void pointAt(int cell, int[] targets, int number) {
    if (values.lowest() < 1 || values.highest() > targets.length) {
      allow(cell, value -> value >= 1 && value <= targets.length);
    }
    for (int i = 0; i < targets.length; i++) {
      pair(cell, targets[i], relation(new PointsAt(i + 1, number)));
    }
  }

  /** Only one target can hold the number, so the cell points at a target exactly if it does. */
  private record PointsAt(int pointer, int number) implements PairPredicate {
    @Override
    public boolean allows(int inCell, int inTarget) {
      return (inCell == pointer) == (inTarget == number);
    }
  }

  /** Gives the cells a sum. */
  public void sum(int[] cells, int total) {
    int[] weights = new int[cells.length];
    Arrays.fill(weights, 1);
    sum(cells, weights, total);
  }

  /** Gives the cells a weighted sum. A cell that is listed again gets the sum of its weights. */
  public void sum(int[] cells, int[] weights, int total) {
    int[] kept = new int[cells.length];
    int[] merged = new int[cells.length];
    int count = 0;
    for (int i = 0; i < cells.length; i++) {
      int at = 0;
      while (at < count && kept[at] != cells[i]) {
        at++;
      }
      kept[at] = cells[i];
      merged[at] += weights[i];
      count = Math.max(count, at + 1);
      if (merged[at] == 0) {
        kept[at] = kept[--count];
        merged[at] = merged[count];
        merged[count] = 0;
      }
    }
    if (count > 0) {
      constraints.add(
          new Sum(rule, Arrays.copyOf(kept, count), Arrays.copyOf(merged, count), total));
    } else if (total != 0) {
      allow(cells[0], value -> false);
    }
  }

  /**
   * Gives all groups the same sum. The shortest bounds that sum most tightly, so every other group
   * gets an equation with it.
   */
  public void equalSums(int[]... groups) {
    int[][] sorted = groups.clone();
    Arrays.sort(sorted, Comparator.comparingInt(group -> group.length));
    boolean inPairs = sorted.length <= MAX_GROUPS_IN_PAIRS && sorted[0].length > 1;
    for (int i = 0; i < (inPairs ? sorted.length : 1); i++) {
      for (int j = i + 1; j < sorted.length; j++) {
        int[] cells = Runs.join(sorted[i], sorted[j]);
        int[] weights = new int[cells.length];
        Arrays.fill(weights, 1);
        Arrays.fill(weights, 0, sorted[i].length, -1);
        sum(cells, weights, 0);
      }
    }
  }
}
