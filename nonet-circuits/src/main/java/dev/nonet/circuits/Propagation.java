package dev.nonet.circuits;

import static dev.nonet.circuits.Planes.DEAD;
import static dev.nonet.circuits.Planes.PROGRESS;
import static dev.nonet.circuits.Planes.UNSOLVED;
import static dev.nonet.circuits.Planes.candidate;
import static dev.nonet.circuits.Planes.cell;
import static dev.nonet.circuits.Planes.neighbour;
import static dev.nonet.circuits.Planes.open;
import static dev.nonet.circuits.Planes.pair;
import static dev.nonet.circuits.Planes.spread;
import static dev.nonet.circuits.Planes.triad;
import static dev.nonet.circuits.Step.read;

import java.util.Arrays;

/** Singles and locked candidates, a box at a time. Boxes hear of each other through triads. */
final class Propagation {
  /** Each box shares a band or a stack with the one before, so news travels within a pass. */
  private static final int[] BOX_ORDER = {0, 1, 2, 5, 3, 4, 7, 8, 6};

  private Propagation() {}

  /** One pass over all boxes. */
  static Routine propagate() {
    Routine pass = new Routine("propagate");
    for (int box : BOX_ORDER) {
      for (int digit = 0; digit < 9; digit++) {
        lockCandidates(pass.step("lockCandidates"), box, digit);
      }
      for (int place = 0; place < 9; place++) {
        placeHiddenSingle(pass.step("placeHiddenSingle"), cell(box, place / 3, place % 3));
      }
      clearBox(pass, box);
    }
    return pass;
  }

  /** Counts each cell's candidates after the last pass. */
  static Routine survey() {
    Routine survey = new Routine("survey");
    for (int cell = 0; cell < 81; cell++) {
      Step step = survey.step("countCandidates");
      Tally candidates = Tally.of(candidates(cell));
      Word wasOpen = read(open(cell));
      step.write(pair(cell), candidates.atLeastThree().not());
      step.write(UNSOLVED, read(UNSOLVED).or(wasOpen));
      noteCount(step, cell, wasOpen, candidates, Word.NONE);
    }
    return survey;
  }

  static Word[] candidates(int cell) {
    return read(9, digit -> candidate(cell, digit));
  }

  /**
   * The three boxes of a band hold a digit in three different rows. So a box keeps it in a row only
   * if the other two boxes can take the other two rows; likewise for columns. That is pointing and
   * claiming at once, and it turns a hidden single in a line into one in a box.
   */
  private static void lockCandidates(Step step, int box, int digit) {
    Word[] rows = linesLeftByNeighbours(box, digit, 0);
    Word[] columns = linesLeftByNeighbours(box, digit, 3);
    Word[] places = places(box, digit);
    for (int place = 0; place < 9; place++) {
      places[place] = places[place].and(rows[place / 3]).and(columns[place % 3]);
      step.write(candidate(cell(box, place / 3, place % 3), digit), places[place]);
    }
    step.write(spread(digit), severalPlaces(triads(places)));
  }

  private static Word[] linesLeftByNeighbours(int box, int digit, int firstTriad) {
    Word[] one = read(3, line -> triad(neighbour(box, firstTriad, 1), digit, firstTriad + line));
    Word[] other = read(3, line -> triad(neighbour(box, firstTriad, 2), digit, firstTriad + line));
    Word[] left = new Word[3];
    for (int line = 0; line < 3; line++) {
      int second = (line + 1) % 3;
      int third = (line + 2) % 3;
      left[line] = one[second].and(other[third]).or(one[third].and(other[second]));
    }
    return left;
  }

  /** A cell that is a digit's only place in the box loses the digits that have other places. */
  private static void placeHiddenSingle(Step step, int cell) {
    Word[] candidates = candidates(cell);
    Word[] spread = read(9, Planes::spread);
    Word needed = Word.NONE;
    for (int digit = 0; digit < 9; digit++) {
      needed = needed.or(candidates[digit].andNot(spread[digit]));
    }
    for (int digit = 0; digit < 9; digit++) {
      candidates[digit] = candidates[digit].andNot(needed.and(spread[digit]));
      step.write(candidate(cell, digit), candidates[digit]);
    }
    Tally left = Tally.of(candidates);
    Word neededTwice = needed.and(left.atLeastTwo());
    noteCount(step, cell, read(open(cell)), left, neededTwice);
  }

  private static void noteCount(Step step, int cell, Word wasOpen, Tally left, Word impossible) {
    step.write(open(cell), left.atLeastTwo());
    step.write(PROGRESS, read(PROGRESS).or(wasOpen.andNot(left.atLeastTwo())));
    step.write(DEAD, read(DEAD).or(left.atLeastOne().not()).or(impossible));
  }

  /** Solved cells take their digits from the rest of the box, which then publishes its triads. */
  static void clearBox(Routine routine, int box) {
    for (int digit = 0; digit < 9; digit++) {
      clearDigit(routine.step("clearDigit"), box, digit);
    }
  }

  private static void clearDigit(Step step, int box, int digit) {
    Word[] places = places(box, digit);
    Word[] open = read(9, place -> open(cell(box, place / 3, place % 3)));
    Word placed = Word.NONE;
    for (int place = 0; place < 9; place++) {
      placed = placed.or(places[place].andNot(open[place]));
    }
    for (int place = 0; place < 9; place++) {
      places[place] = places[place].andNot(placed.and(open[place]));
      step.write(candidate(cell(box, place / 3, place % 3), digit), places[place]);
    }
    Word[] triads = triads(places);
    for (int triad = 0; triad < 6; triad++) {
      step.write(triad(box, digit, triad), triads[triad]);
    }
    Word placedTwice = placed.and(severalPlaces(triads));
    Word homeless = Word.any(Arrays.copyOf(triads, 3)).not();
    step.write(DEAD, read(DEAD).or(placedTwice).or(homeless));
  }

  private static Word[] places(int box, int digit) {
    return read(9, place -> candidate(cell(box, place / 3, place % 3), digit));
  }

  private static Word[] triads(Word[] places) {
    Word[] triads = new Word[6];
    for (int line = 0; line < 3; line++) {
      triads[line] = Word.any(places[3 * line], places[3 * line + 1], places[3 * line + 2]);
      triads[3 + line] = Word.any(places[line], places[line + 3], places[line + 6]);
    }
    return triads;
  }

  /** Two places differ in their row or in their column. */
  private static Word severalPlaces(Word[] triads) {
    Word severalRows = Tally.of(triads[0], triads[1], triads[2]).atLeastTwo();
    return severalRows.or(Tally.of(triads[3], triads[4], triads[5]).atLeastTwo());
  }
}
