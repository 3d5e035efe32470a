package dev.nonet.generate;

import dev.nonet.engine.Dice;
import dev.nonet.engine.Houses;
import dev.nonet.engine.Masks;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import java.util.Arrays;

/**
 * The clues chosen from a solution so far. To dig it, call {@link #takeMore} until that returns
 * false, and each time either approve of the puzzle that is left or call {@link #putBack}.
 */
final class Draft {
  // The ratings of the singles. A clue that is one of them may go unasked, if the level allows.
  private static final int LAST_IN_BOX = 12;
  private static final int LAST_IN_LINE = 15;
  private static final int LAST_IN_CELL = 23;

  final Canvas canvas;
  private final int[][] orbits;
  private final Houses houses;
  private final byte[] solution;
  private final byte[] clues;

  /** For each house, a bit for each value that is given in it. */
  private final long[] givenIn;

  private final boolean hasBlocks;
  private final int ceiling;
  private final int fewestClues;
  private int clueCount;

  /** The orbits to try, and how many have been. */
  private int[] order;

  private int tried;

  /** Starts with every cell given. */
  Draft(Canvas canvas, int[][] orbits, Wishes wishes, Dice dice) {
    this.canvas = canvas;
    this.orbits = orbits;
    houses = canvas.houses();
    solution = new byte[canvas.blank().layout().cellCount()];
    for (int cell = 0; cell < solution.length; cell++) {
      solution[cell] = (byte) canvas.solution().value(cell);
    }
    clues = solution.clone();
    clueCount = clues.length;
    givenIn = new long[houses.count()];
    Arrays.fill(givenIn, Masks.all(houses.size()));
    hasBlocks = wishes.layout.hasBoxes() || wishes.has(Variant.JIGSAW);
    ceiling = wishes.isClassic() || wishes.minimal ? Wishes.NO_BOUND : wishes.highestRating;
    // Where nothing else asks for few clues, a range of them is covered evenly.
    boolean spreads =
        wishes.boundsClues() && !wishes.minimal && wishes.lowestRating <= LAST_IN_LINE;
    int most = Math.min(wishes.mostClues, clues.length - 1);
    fewestClues =
        wishes.fewestClues
            + (spreads && wishes.techniques.isEmpty()
                ? dice.below(most - wishes.fewestClues + 1)
                : 0);
    order = dice.permutation(orbits.length);
  }

  Draft(Draft other) {
    canvas = other.canvas;
    orbits = other.orbits;
    houses = other.houses;
    solution = other.solution;
    clues = other.clues.clone();
    givenIn = other.givenIn.clone();
    hasBlocks = other.hasBlocks;
    ceiling = other.ceiling;
    fewestClues = other.fewestClues;
    clueCount = other.clueCount;
    order = other.order;
    tried = other.tried;
  }

  /** Takes clues away until one needs approval, and returns false if none is left to try. */
  boolean takeMore() {
    while (tried < order.length) {
      int[] orbit = orbits[order[tried++]];
      if (clues[orbit[0]] != 0 && clueCount - orbit.length >= fewestClues) {
        boolean areSingles = true;
        for (int cell : orbit) {
          toggle(cell);
          areSingles = areSingles && isSingle(cell);
        }
        if (!areSingles) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the cells that the last {@link #takeMore} wants approved. */
  int[] lastTaken() {
    return orbits[order[tried - 1]];
  }

  void putBack() {
    for (int cell : lastTaken()) {
      toggle(cell);
    }
  }

  /** Gives the cells of a random blank orbit, if there is one. */
  void giveMore(Dice dice) {
    for (int index : dice.permutation(orbits.length)) {
      if (clues[orbits[index][0]] == 0) {
        for (int cell : orbits[index]) {
          toggle(cell);
        }
        return;
      }
    }
  }

  /** Lets the digging begin again, in a new order. */
  void reopen(Dice dice) {
    order = dice.permutation(orbits.length);
    tried = 0;
  }

  private void toggle(int cell) {
    byte value = solution[cell];
    clues[cell] ^= value;
    clueCount += clues[cell] == 0 ? -1 : 1;
    for (int house : houses.around(cell)) {
      givenIn[house] ^= Masks.of(value);
    }
  }

  /** Returns whether the other clues put a blank cell's value straight back. */
  private boolean isSingle(int cell) {
    if (ceiling >= LAST_IN_CELL && Long.bitCount(seenFrom(cell)) == houses.size() - 1) {
      return true;
    }
    // A cell's third house is its box or region. Its lines are seldom worth the look.
    return hasBlocks && ceiling >= LAST_IN_BOX && isOnlyPlace(cell, houses.around(cell)[2]);
  }

  private boolean isOnlyPlace(int cell, int house) {
    long value = Masks.of(solution[cell]);
    for (int other : houses.cells(house)) {
      if (other != cell && clues[other] == 0 && (seenFrom(other) & value) == 0) {
        return false;
      }
    }
    return true;
  }

  private long seenFrom(int cell) {
    long seen = 0;
    for (int house : houses.around(cell)) {
      seen |= givenIn[house];
    }
    return seen;
  }

  int clueCount() {
    return clueCount;
  }

  Puzzle puzzle() {
    int[] values = new int[clues.length];
    Arrays.setAll(values, cell -> clues[cell]);
    return canvas.blank().withGivens(Grid.of(values));
  }

  boolean hasSameCluesAs(Draft other) {
    return Arrays.equals(clues, other.clues);
  }

  /** Writes the clues of a 9x9 as ASCII digits. */
  void spell(byte[] line) {
    for (int cell = 0; cell < line.length; cell++) {
      line[cell] = (byte) ('0' + clues[cell]);
    }
  }
}
