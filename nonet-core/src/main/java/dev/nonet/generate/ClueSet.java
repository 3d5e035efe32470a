package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;

/**
 * The clues chosen from a solution so far. To dig it, which is to remove all clues that can go,
 * call {@link #takeMore} until that returns false, and each time either approve of the puzzle that
 * is left or call {@link #putBack}.
 */
final class ClueSet {
  // The ratings of the singles. A clue that such a single would restore needs no uniqueness check.
  private static final int LAST_IN_BOX = 12;
  private static final int LAST_IN_LINE = 15;
  private static final int LAST_IN_CELL = 23;

  final SolvedLayout solved;

  /** The value of each cell, or 0 where it is blank. */
  final byte[] clues;

  /** The groups of cells that the symmetry keeps given or blank together. */
  private final int[][] orbits;

  private final Geometry geometry;
  private final ValueRange range;
  private final byte[] solution;

  /** For each house, a bit for each value that is given in it. */
  private final long[] givenIn;

  private final boolean hasBoxes;

  /** The highest rating that a single may have. */
  private final int ceiling;

  private final int fewestClues;
  private int clueCount;

  /** The orbits to try, and how many have been. */
  private int[] order;

  private int tried;

  /** Starts with every cell given. */
  ClueSet(SolvedLayout solved, int[][] orbits, GeneratorSettings settings, SeededRandom random) {
    this.solved = solved;
    this.orbits = orbits;
    Model model = Model.of(solved.blank());
    geometry = model.geometry();
    range = model.values();
    solution = new byte[model.cellCount()];
    for (int cell = 0; cell < solution.length; cell++) {
      solution[cell] = (byte) solved.solution().value(cell);
    }
    clues = solution.clone();
    clueCount = clues.length;
    givenIn = new long[geometry.houseCount()];
    Arrays.fill(givenIn, range.all());
    hasBoxes = settings.layout.hasBoxes() || settings.has(Variant.JIGSAW);
    ceiling =
        settings.isClassic() || settings.minimal
            ? GeneratorSettings.NO_BOUND
            : settings.highestRating;
    // Where nothing else asks for few clues, a range of them is covered evenly.
    boolean spreads =
        settings.boundsClues() && !settings.minimal && settings.lowestRating <= LAST_IN_LINE;
    int most = Math.min(settings.mostClues, clues.length - 1);
    fewestClues =
        settings.fewestClues
            + (spreads && settings.techniques.isEmpty()
                ? random.below(most - settings.fewestClues + 1)
                : 0);
    order = random.permutation(orbits.length);
  }

  ClueSet(ClueSet other) {
    solved = other.solved;
    orbits = other.orbits;
    geometry = other.geometry;
    range = other.range;
    solution = other.solution;
    clues = other.clues.clone();
    givenIn = other.givenIn.clone();
    hasBoxes = other.hasBoxes;
    ceiling = other.ceiling;
    fewestClues = other.fewestClues;
    clueCount = other.clueCount;
    order = other.order;
    tried = other.tried;
  }

  /**
   * Takes clues away until one needs approval, and returns false if none is left to try.
   *
   * @param isApprovalCheap whether it costs less than a look for a hidden single, as in a batch
   */
  boolean takeMore(boolean isApprovalCheap) {
    while (tried < order.length) {
      int[] orbit = orbits[order[tried++]];
      if (clues[orbit[0]] != 0 && clueCount - orbit.length >= fewestClues) {
        boolean areSingles = true;
        for (int cell : orbit) {
          toggle(cell);
          areSingles =
              areSingles && (isNakedSingle(cell) || (!isApprovalCheap && isHiddenSingle(cell)));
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
  void giveMore(SeededRandom random) {
    for (int index : random.permutation(orbits.length)) {
      if (clues[orbits[index][0]] == 0) {
        for (int cell : orbits[index]) {
          toggle(cell);
        }
        return;
      }
    }
  }

  /** Lets the digging begin again, in a new order. */
  void reopen(SeededRandom random) {
    order = random.permutation(orbits.length);
    tried = 0;
  }

  private void toggle(int cell) {
    byte value = solution[cell];
    clues[cell] ^= value;
    clueCount += clues[cell] == 0 ? -1 : 1;
    for (int house : geometry.housesOf(cell)) {
      givenIn[house] ^= range.mask(value);
    }
  }

  private boolean isNakedSingle(int cell) {
    return ceiling >= LAST_IN_CELL && Long.bitCount(seenFrom(cell)) == range.count() - 1;
  }

  /** One in a row or a column is too rare to be worth the look. */
  private boolean isHiddenSingle(int cell) {
    return hasBoxes && ceiling >= LAST_IN_BOX && isOnlyPlace(cell, geometry.houseAround(cell));
  }

  private boolean isOnlyPlace(int cell, int house) {
    long value = range.mask(solution[cell]);
    for (int other : geometry.cellsOf(house)) {
      if (other != cell && clues[other] == 0 && (seenFrom(other) & value) == 0) {
        return false;
      }
    }
    return true;
  }

  private long seenFrom(int cell) {
    long seen = 0;
    for (int house : geometry.housesOf(cell)) {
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
    return solved.blank().withGivens(Grid.of(values));
  }

  boolean hasSameCluesAs(ClueSet other) {
    return Arrays.equals(clues, other.clues);
  }
}
