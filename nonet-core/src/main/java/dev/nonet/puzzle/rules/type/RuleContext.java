package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Relation;
import dev.nonet.puzzle.dimensions.Dimensions;
import java.nio.LongBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * What a rule needs to know of its puzzle, and the tables that all its rules share. Each answer is
 * worked out once, however many rules ask. For one thread.
 */
public final class RuleContext {
  private final Puzzle puzzle;
  private final Map<String, BitSet> cellsById = new HashMap<>();
  private final Map<String, BitSet> pairsById = new HashMap<>();
  private final Map<Relation.Test, Relation> relationsByTest = new HashMap<>();
  private final Map<LongBuffer, Relation> relationsByContent = new HashMap<>();

  /** Creates the context of a puzzle's rules. */
  public RuleContext(Puzzle puzzle) {
    this.puzzle = puzzle;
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
    for (Rule rule : puzzle.rules()) {
      if (rule.id().equals(id)) {
        for (int cell : rule.cells()) {
          marked.set(cell);
        }
      }
    }
    return marked;
  }

  private BitSet markedPairs(String id) {
    BitSet marked = new BitSet();
    for (Rule rule : puzzle.rules()) {
      if (rule.id().equals(id)) {
        int[] ends = rule.cells();
        marked.set(indexOfPair(ends[0], ends[1]));
      }
    }
    return marked;
  }

  private int indexOfPair(int cell, int other) {
    return Math.min(cell, other) * layout().cellCount() + Math.max(cell, other);
  }

  Relation relation(Relation.Test test) {
    return relationsByTest.computeIfAbsent(test, this::tabulate);
  }

  private Relation tabulate(Relation.Test test) {
    Relation table = Relation.of(Dimensions.of(layout()).values(), test);
    return relationsByContent.computeIfAbsent(LongBuffer.wrap(table.seconds()), key -> table);
  }
}
