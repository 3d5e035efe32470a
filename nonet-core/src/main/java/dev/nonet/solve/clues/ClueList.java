package dev.nonet.solve.clues;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The clues of a puzzle by number, so that a set of them is a {@link BitSet}. The houses are no
 * clues, and always hold. Of the numbers for cells, only those of {@link #all} are in use.
 *
 * <pre>
 * | the given of each cell | the candidates of each cell, in a Sukaku | each rule |
 * 0                        cellCount                                  2 * cellCount
 * </pre>
 */
public final class ClueList {
  private final Puzzle original;
  private final int cellCount;
  private final List<Rule> selfContained = new ArrayList<>();
  private final BitSet all = new BitSet();
  private final boolean hasDependentRules;
  private final Puzzle whole;

  /** Numbers the clues of a puzzle. */
  public ClueList(Puzzle puzzle) {
    original = puzzle;
    cellCount = puzzle.layout().cellCount();
    for (int cell = 0; cell < cellCount; cell++) {
      all.set(cell, puzzle.givens().value(cell) != 0);
      all.set(ofCandidates(cell), isRestricted(puzzle, cell));
    }
    RuleContext context = RuleTypes.context(puzzle);
    for (Rule rule : puzzle.rules()) {
      all.set(ofRule(selfContained.size()));
      selfContained.add(context.selfContained(rule));
    }
    hasDependentRules = !selfContained.equals(puzzle.rules());
    whole = puzzle(all);
  }

  /** A given that is also its cell's only candidate is one clue. */
  private static boolean isRestricted(Puzzle puzzle, int cell) {
    if (puzzle.candidates().isEmpty()) {
      return false;
    }
    int[] values = puzzle.candidates().get().values(cell);
    boolean repeatsGiven = values.length == 1 && values[0] == puzzle.givens().value(cell);
    return values.length < puzzle.layout().size() && !repeatsGiven;
  }

  /** Returns a new set of all clues. */
  public BitSet all() {
    return (BitSet) all.clone();
  }

  /** Returns a new set of all clues but one. */
  public BitSet allBut(int clue) {
    BitSet rest = all();
    rest.clear(clue);
    return rest;
  }

  /** Returns the number for the candidates of a cell. That for its given is the cell itself. */
  public int ofCandidates(int cell) {
    return cellCount + cell;
  }

  /** Returns the number for the rule at an index of the puzzle's list. */
  public int ofRule(int index) {
    return 2 * cellCount + index;
  }

  /** Returns whether a clue is a given. */
  public boolean isGiven(int clue) {
    return clue < cellCount;
  }

  /** Returns whether a clue is a rule. */
  public boolean isRule(int clue) {
    return clue >= ofRule(0);
  }

  /** Returns the rule that a clue is. */
  public Rule rule(int clue) {
    return original.rules().get(clue - ofRule(0));
  }

  /** Returns the cells of a clue, of which a rule for the whole grid has none. */
  public int[] cells(int clue) {
    return isRule(clue) ? RuleType.cellsWithin(rule(clue)) : new int[] {clue % cellCount};
  }

  /**
   * Returns whether a rule depends on others. To leave one of those out can then ask more rather
   * than less: without its dot, a negative rule holds for an edge.
   */
  public boolean hasDependentRules() {
    return hasDependentRules;
  }

  /** Returns the puzzle with all clues. */
  public Puzzle puzzle() {
    return whole;
  }

  /** Returns the puzzle that is left if all other clues are erased. */
  public Puzzle puzzle(BitSet kept) {
    return build(kept, original.rules());
  }

  /**
   * Returns a puzzle in which some clues ask just what they ask in the whole one, and the others
   * nothing. Fewer clues then never have fewer solutions.
   */
  public Puzzle relaxed(BitSet kept) {
    return build(kept, selfContained);
  }

  private Puzzle build(BitSet kept, List<Rule> rules) {
    Shape shape = original.layout().shape();
    int[] values = new int[cellCount];
    List<Rule> keptRules = new ArrayList<>();
    boolean hasCandidates = false;
    for (int clue = kept.nextSetBit(0); clue >= 0; clue = kept.nextSetBit(clue + 1)) {
      if (isGiven(clue)) {
        values[clue] = original.givens().value(clue);
      } else if (isRule(clue)) {
        keptRules.add(rules.get(clue - ofRule(0)));
      } else {
        hasCandidates = true;
      }
    }
    Puzzle puzzle;
    if (original.candidates().isEmpty()) {
      puzzle = original.withGivens(Grid.of(shape, values));
    } else {
      puzzle =
          Puzzle.of(original.layout(), Grid.of(shape, values)).withAlphabet(original.alphabet());
    }
    if (hasCandidates) {
      Candidates listed = original.candidates().orElseThrow();
      puzzle =
          puzzle.withCandidates(
              Candidates.of(
                  shape,
                  (cell, value) -> !kept.get(ofCandidates(cell)) || listed.contains(cell, value)));
    }
    return rules.isEmpty() ? puzzle : puzzle.withRules(keptRules);
  }
}
