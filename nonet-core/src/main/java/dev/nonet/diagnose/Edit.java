package dev.nonet.diagnose;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.solve.clues.ClueList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A small change to a puzzle, which may turn out to be a repair.
 *
 * @param clue the clue that it changes, or the cell to which it adds one
 * @param cells those whose givens change to the {@code values}, of which 0 is a blank
 * @param number the change to a rule's number
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares edits.
record Edit(Kind kind, int clue, int[] cells, int[] values, @Nullable NumberChange number) {
  /** The changed rule is not kept, since a long one has thousands of such edits. */
  record NumberChange(int index, int from, int to) {}

  enum Kind {
    CHANGE,
    REMOVE,
    ADD,
    MOVE,
    SWAP,
    REMOVE_RULE,
    CHANGE_NUMBER,
    /** Only tells whether a cell of a Sukaku is a suspect, and is never offered. */
    REMOVE_CANDIDATES;

    boolean isOfRule() {
      return this == REMOVE_RULE || this == CHANGE_NUMBER;
    }

    boolean isRemoval() {
      return this == REMOVE || this == REMOVE_RULE || this == REMOVE_CANDIDATES;
    }
  }

  static Edit ofCell(Kind kind, int cell, int value) {
    return new Edit(kind, cell, new int[] {cell}, new int[] {value}, null);
  }

  static Edit ofClue(Kind kind, int clue, @Nullable NumberChange number) {
    return new Edit(kind, clue, new int[0], new int[0], number);
  }

  /** Returns whether it changes one of these clues. */
  boolean touches(BitSet clues) {
    return clues.get(clue) || (kind == Kind.SWAP && clues.get(cells[1]));
  }

  /** Returns whether a grid has the values that it gives. */
  boolean agreesWith(Grid solution) {
    for (int i = 0; i < cells.length; i++) {
      if (values[i] != 0 && solution.value(cells[i]) != values[i]) {
        return false;
      }
    }
    return true;
  }

  Grid apply(Grid givens) {
    Grid changed = givens;
    for (int i = 0; i < cells.length; i++) {
      changed = changed.with(cells[i], values[i]);
    }
    return changed;
  }

  Puzzle apply(ClueList clues) {
    Puzzle puzzle = clues.puzzle();
    Rule replacement = replacement(clues);
    if (replacement != null) {
      List<Rule> rules = new ArrayList<>(puzzle.rules());
      rules.set(clue - clues.ofRule(0), replacement);
      return puzzle.withRules(rules);
    }
    return cells.length == 0
        ? clues.puzzle(clues.allBut(clue))
        : puzzle.withGivens(apply(puzzle.givens()));
  }

  String describe(ClueList clues) {
    Puzzle puzzle = clues.puzzle();
    return switch (kind) {
      case CHANGE ->
          "change %s from %s to %s"
              .formatted(name(puzzle, 0), old(puzzle, 0), puzzle.alphabet().symbol(values[0]));
      case REMOVE -> "remove the " + old(puzzle, 0) + " at " + name(puzzle, 0);
      case ADD -> "add " + puzzle.alphabet().symbol(values[0]) + " at " + name(puzzle, 0);
      case MOVE ->
          "move the %s from %s to %s".formatted(old(puzzle, 0), name(puzzle, 0), name(puzzle, 1));
      case SWAP ->
          "swap the %s at %s with the %s at %s"
              .formatted(old(puzzle, 0), name(puzzle, 0), old(puzzle, 1), name(puzzle, 1));
      case REMOVE_RULE -> "remove '" + clues.rule(clue) + "'";
      case CHANGE_NUMBER -> {
        NumberChange change = Objects.requireNonNull(number);
        yield "change the %s of '%s' to %s".formatted(change.from, clues.rule(clue), change.to);
      }
      case REMOVE_CANDIDATES -> throw new IllegalStateException("never offered");
    };
  }

  /** Returns the rule with its new number, if the edit is of that kind. */
  @Nullable Rule replacement(ClueList clues) {
    if (number == null) {
      return null;
    }
    Rule rule = clues.rule(clue);
    int[] numbers = rule.numbers();
    numbers[number.index] = number.to;
    return Rule.of(rule.shape(), rule.id(), numbers, rule.groups());
  }

  /** A type of rule may ask more of its numbers than their range shows. */
  boolean isWellFormed(ClueList clues) {
    try {
      replacement(clues);
      return true;
    } catch (IllegalArgumentException malformed) {
      return false;
    }
  }

  private String name(Puzzle puzzle, int index) {
    return puzzle.layout().cellName(cells[index]);
  }

  private String old(Puzzle puzzle, int index) {
    return puzzle.alphabet().symbol(puzzle.givens().value(cells[index]));
  }
}
