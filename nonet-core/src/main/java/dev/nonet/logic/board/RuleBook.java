package dev.nonet.logic.board;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.rules.Compilation;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The rules of a puzzle as hints need them: what they demand, and which cells they keep apart.
 * Thread-safe.
 */
public final class RuleBook {
  private static final int MAX_REMEMBERED = 100_000;

  private final Geometry geometry;
  private final List<Demand> demands = new ArrayList<>();
  private final List<Map<Integer, Rule>> partings = new ArrayList<>();
  private final Map<Question, long[]> answers = new ConcurrentHashMap<>();

  private record Question(Constraint constraint, LongBuffer digits) {}

  /** Compiles the rules of a puzzle that has this geometry. */
  public RuleBook(Puzzle puzzle, Geometry geometry) {
    this.geometry = geometry;
    for (int cell = 0; cell < geometry.cellCount(); cell++) {
      partings.add(new TreeMap<>());
    }
    List<Sum> cages = new ArrayList<>();
    for (Constraint constraint : Compilation.of(puzzle)) {
      demands.add(new Demand(constraint, List.of(), List.of()));
      if (forbidsRepeats(constraint)) {
        part(constraint);
      }
      if (Demand.isPlainSum(constraint)) {
        cages.add((Sum) constraint);
      }
    }
    if (!cages.isEmpty()) {
      demands.addAll(Leftovers.of(geometry, cages));
    }
  }

  /** More different cells than there are digits is no puzzle, and would take long to list. */
  private boolean forbidsRepeats(Constraint constraint) {
    return constraint instanceof Pair pair
        ? IntStream.rangeClosed(1, geometry.size())
            .noneMatch(value -> pair.relation().allows(value, value))
        : constraint instanceof Distinct && constraint.cells().length <= geometry.size();
  }

  private void part(Constraint constraint) {
    for (int cell : constraint.cells()) {
      for (int other : constraint.cells()) {
        if (cell != other && !geometry.sees(cell, other)) {
          partings.get(cell).putIfAbsent(other, constraint.rule());
        }
      }
    }
  }

  /** Returns what the rules state, and then the sums of innies and outies. */
  public List<Demand> demands() {
    return demands;
  }

  /**
   * Returns the cells that share no house with this one but must differ from it, and by which rule.
   */
  public Map<Integer, Rule> partedFrom(int cell) {
    return partings.get(cell);
  }

  /** Returns whether a house or a rule makes two cells differ. */
  public boolean differ(int cell, int other) {
    return geometry.sees(cell, other) || partings.get(cell).containsKey(other);
  }

  /** Returns whether every two of the cells must differ. */
  public boolean allDiffer(int[] cells) {
    for (int i = 0; i < cells.length; i++) {
      for (int j = 0; j < i; j++) {
        if (!differ(cells[i], cells[j])) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Returns, of the digits that each of its cells may hold, those with which a demand can be met.
   * If it cannot be met, there are none. The caller must change neither array.
   */
  public long[] supported(Demand demand, long[] digits) {
    if (answers.size() > MAX_REMEMBERED) {
      answers.clear();
    }
    return answers.computeIfAbsent(
        new Question(demand.constraint(), LongBuffer.wrap(digits)),
        question -> Ways.supported(this, demand.constraint(), digits));
  }

  /** Returns whether a demand can be met with these digits in its cells. */
  public boolean canMeet(Demand demand, long[] digits) {
    return supported(demand, digits)[0] != 0;
  }
}
