package dev.nonet.diagnose;

import dev.nonet.diagnose.Edit.Kind;
import dev.nonet.diagnose.Edit.NumberChange;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.solve.clues.ClueList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists the small changes to a puzzle, less those that put a value twice into a house. */
final class Edits {
  private final ClueList clues;
  private final Grid givens;
  private final Shape shape;
  private final Geometry geometry;

  Edits(ClueList clues) {
    this.clues = clues;
    givens = clues.puzzle().givens();
    shape = givens.shape();
    geometry = Geometry.of(clues.puzzle().layout());
  }

  /** Returns those that add a given. */
  List<Edit> additions() {
    List<Edit> edits = new ArrayList<>();
    for (int cell = 0; cell < shape.cellCount(); cell++) {
      if (givens.value(cell) == 0) {
        addOtherValues(Kind.ADD, cell, edits);
      }
    }
    return edits;
  }

  /** Returns those that change a clue. A swap belongs to the first of its two givens. */
  List<Edit> of(int clue) {
    List<Edit> edits = new ArrayList<>();
    if (clues.isGiven(clue)) {
      edits.add(Edit.ofCell(Kind.REMOVE, clue, 0));
      addOtherValues(Kind.CHANGE, clue, edits);
      addExchanges(clue, edits);
    } else if (clues.isRule(clue)) {
      edits.add(Edit.ofClue(Kind.REMOVE_RULE, clue, null));
      addOtherNumbers(clue, edits);
    } else {
      edits.add(Edit.ofClue(Kind.REMOVE_CANDIDATES, clue, null));
    }
    return edits;
  }

  private void addOtherValues(Kind kind, int cell, List<Edit> edits) {
    for (int value = 1; value <= shape.valueCount(); value++) {
      if (value != givens.value(cell) && fits(value, cell, cell)) {
        edits.add(Edit.ofCell(kind, cell, value));
      }
    }
  }

  private void addExchanges(int cell, List<Edit> edits) {
    int value = givens.value(cell);
    for (int next : Runs.neighbours(shape, cell)) {
      int other = givens.value(next);
      boolean isWanted = other == 0 || (next > cell && other != value && fits(other, cell, next));
      if (isWanted && fits(value, next, cell)) {
        Kind kind = other == 0 ? Kind.MOVE : Kind.SWAP;
        edits.add(new Edit(kind, cell, new int[] {cell, next}, new int[] {other, value}, null));
      }
    }
  }

  /** Returns whether no house of a cell has a value, unless in the cell from which it comes. */
  private boolean fits(int value, int cell, int source) {
    for (int house : geometry.housesOf(cell)) {
      for (int peer : geometry.cellsOf(house)) {
        if (givens.value(peer) == value && peer != source) {
          return false;
        }
      }
    }
    return true;
  }

  private void addOtherNumbers(int clue, List<Edit> edits) {
    Rule rule = clues.rule(clue);
    NumberRange range = RuleTypes.of(rule).signature(shape).numbers();
    int[] numbers = rule.numbers();
    // In a list of values, the order means nothing.
    boolean isUnordered = range.meaning().equals("values");
    Set<Integer> changed = new HashSet<>();
    for (int at = 0; at < numbers.length; at++) {
      if (!changed.add(numbers[at]) && isUnordered) {
        continue;
      }
      int largest = Math.min(range.most(), largestNumber(rule, range));
      for (int number = range.least(); number <= largest; number++) {
        if (number != numbers[at]) {
          edits.add(
              Edit.ofClue(Kind.CHANGE_NUMBER, clue, new NumberChange(at, numbers[at], number)));
        }
      }
    }
  }

  /** A gap, a ratio or a modulus can reach the number of values, and any other number a sum. */
  private int largestNumber(Rule rule, NumberRange range) {
    int largestSum = rule.cells().length * shape.highestValue();
    return range.defaults().isEmpty()
        ? Math.max(shape.valueCount(), largestSum)
        : shape.valueCount();
  }
}
