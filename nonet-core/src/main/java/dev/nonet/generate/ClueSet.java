package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The clues chosen from a solution so far. To dig it, which is to remove all clues that can go,
 * call {@link #takeMore} until that returns false, and each time check the puzzle that is left, and
 * if it will not do, call {@link #putBack}.
 */
final class ClueSet {
  // The ratings of the singles. A clue that such a single would restore needs no uniqueness check.
  private static final int LAST_IN_BOX = 12;
  private static final int LAST_IN_LINE = 15;
  private static final int LAST_IN_CELL = 23;

  // The givens of an easy 9x9. Other grids have the same share of their cells.
  private static final int FEWEST_FOR_EASY = 34;
  private static final int MOST_FOR_EASY = 38;

  final SolvedLayout solved;

  /** The value of each cell, or 0 where it is blank. */
  final byte[] givens;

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
  private final boolean leavesNoHouseEmpty;
  private int clueCount;

  /** The orbits to try, and how many have been. */
  private int[] order;

  private int tried;

  /** Starts with every cell given. */
  ClueSet(
      SolvedLayout solved,
      int[][] orbits,
      GeneratorSettings settings,
      int ceiling,
      SeededRandom random) {
    this.solved = solved;
    this.orbits = orbits;
    Model model = Model.of(solved.blank());
    geometry = model.geometry();
    range = model.ranks();
    solution = new byte[model.cellCount()];
    for (int cell = 0; cell < solution.length; cell++) {
      solution[cell] = (byte) solved.solution().value(cell);
    }
    givens = solution.clone();
    clueCount = givens.length;
    givenIn = new long[geometry.houseCount()];
    for (int cell = 0; cell < solution.length; cell++) {
      for (int house : geometry.housesOf(cell)) {
        givenIn[house] |= range.mask(solution[cell]);
      }
    }
    hasBoxes = settings.layout.hasBoxes() || settings.has(Variant.JIGSAW);
    this.ceiling = ceiling;
    fewestClues = fewestClues(settings, random);
    leavesNoHouseEmpty = settings.wantsManyGivens();
    order = shuffledOrbits(random);
  }

  private static int fewestClues(GeneratorSettings settings, SeededRandom random) {
    int cells = settings.layout.cellCount();
    if (settings.wantsManyGivens()) {
      int of81 = FEWEST_FOR_EASY + random.below(MOST_FOR_EASY - FEWEST_FOR_EASY + 1);
      return (of81 * cells + 80) / 81;
    }
    // Where nothing else asks for few clues, a range of them is covered evenly.
    boolean spreads =
        settings.boundsClues()
            && !settings.minimal
            && settings.draft == null
            && settings.ratings.lowest() <= LAST_IN_LINE
            && settings.techniques.isEmpty();
    int most = Math.min(settings.mostClues, settings.inventsRules() ? cells / 2 : cells - 1);
    return settings.fewestClues
        + (spreads ? random.below(Math.max(0, most - settings.fewestClues) + 1) : 0);
  }

  private int[] shuffledOrbits(SeededRandom random) {
    int[] shuffled = random.permutation(orbits.length);
    if (solved.blankFirst().isEmpty()) {
      return shuffled;
    }
    return IntStream.concat(
            IntStream.of(shuffled).filter(this::isBlankFirst),
            IntStream.of(shuffled).filter(orbit -> !isBlankFirst(orbit)))
        .toArray();
  }

  private boolean isBlankFirst(int orbit) {
    return IntStream.of(orbits[orbit]).anyMatch(solved.blankFirst()::get);
  }

  ClueSet(ClueSet other) {
    solved = other.solved;
    orbits = other.orbits;
    geometry = other.geometry;
    range = other.range;
    solution = other.solution;
    givens = other.givens.clone();
    givenIn = other.givenIn.clone();
    hasBoxes = other.hasBoxes;
    ceiling = other.ceiling;
    fewestClues = other.fewestClues;
    leavesNoHouseEmpty = other.leavesNoHouseEmpty;
    clueCount = other.clueCount;
    order = other.order;
    tried = other.tried;
  }

  /**
   * Takes clues away until the puzzle needs a check, and returns false if none is left to try.
   *
   * @param isCheckCheap whether that costs less than a look for a hidden single, as in a batch
   */
  boolean takeMore(boolean isCheckCheap) {
    while (tried < order.length) {
      int[] orbit = orbits[order[tried++]];
      if (givens[orbit[0]] != 0 && clueCount - orbit.length >= fewestClues) {
        boolean areSingles = true;
        for (int cell : orbit) {
          toggle(cell);
          areSingles =
              areSingles && (isNakedSingle(cell) || (!isCheckCheap && isHiddenSingle(cell)));
        }
        if (leavesNoHouseEmpty && LongStream.of(givenIn).anyMatch(given -> given == 0)) {
          putBack();
        } else if (!areSingles) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the cells that the last {@link #takeMore} has left to be checked. */
  int[] lastTaken() {
    return orbits[order[tried - 1]];
  }

  void putBack() {
    for (int cell : lastTaken()) {
      toggle(cell);
    }
  }

  /** Gives a random blank orbit with a cell that passes a test, and returns its cells, if any. */
  int[] giveMore(SeededRandom random, IntPredicate isWanted) {
    int[] shuffled = shuffledOrbits(random);
    for (int i = shuffled.length - 1; i >= 0; i--) {
      int[] orbit = orbits[shuffled[i]];
      if (givens[orbit[0]] == 0 && IntStream.of(orbit).anyMatch(isWanted)) {
        for (int cell : orbit) {
          toggle(cell);
        }
        return orbit;
      }
    }
    return new int[0];
  }

  /** Lets the digging begin again, in a new order. */
  void reopen(SeededRandom random) {
    order = shuffledOrbits(random);
    tried = 0;
  }

  private void toggle(int cell) {
    byte value = solution[cell];
    givens[cell] ^= value;
    clueCount += givens[cell] == 0 ? -1 : 1;
    for (int house : geometry.housesOf(cell)) {
      givenIn[house] ^= range.mask(value);
    }
  }

  private boolean isNakedSingle(int cell) {
    return ceiling >= LAST_IN_CELL && Long.bitCount(seenFrom(cell)) == range.count() - 1;
  }

  /** One in a row or a column is too rare to be worth the look. */
  private boolean isHiddenSingle(int cell) {
    int box = geometry.houseAround(cell);
    return hasBoxes
        && ceiling >= LAST_IN_BOX
        && box != Geometry.NO_HOUSE
        && geometry.isComplete(box)
        && isOnlyPlace(cell, box);
  }

  private boolean isOnlyPlace(int cell, int house) {
    long value = range.mask(solution[cell]);
    for (int other : geometry.cellsOf(house)) {
      if (other != cell && givens[other] == 0 && (seenFrom(other) & value) == 0) {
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

  /** Returns whether it has clues beside those of a setter's draft. */
  boolean hasAddedClues() {
    return clueCount > solved.blank().givens().filledCount();
  }

  Puzzle puzzle() {
    int[] values = new int[givens.length];
    Arrays.setAll(values, cell -> givens[cell]);
    return solved.blank().withGivens(Grid.of(solved.solution().shape(), values));
  }

  boolean hasSameCluesAs(ClueSet other) {
    return Arrays.equals(givens, other.givens);
  }
}
