package dev.nonet.circuits;

import static dev.nonet.circuits.KernelStep.read;
import static dev.nonet.circuits.PlaneLayout.ALIVE;
import static dev.nonet.circuits.PlaneLayout.AT_REST;
import static dev.nonet.circuits.PlaneLayout.UNSOLVED;
import static dev.nonet.circuits.PlaneLayout.candidate;
import static dev.nonet.circuits.PlaneLayout.cell;
import static dev.nonet.circuits.PlaneLayout.few;
import static dev.nonet.circuits.PlaneLayout.lone;
import static dev.nonet.circuits.PlaneLayout.naked;
import static dev.nonet.circuits.PlaneLayout.neighbour;
import static dev.nonet.circuits.PlaneLayout.open;
import static dev.nonet.circuits.PlaneLayout.pair;
import static dev.nonet.circuits.PlaneLayout.spare;
import static dev.nonet.circuits.PlaneLayout.triad;

import java.util.Arrays;
import java.util.List;

/**
 * Singles and locked candidates, a box at a time. Boxes affect each other only through triads.
 *
 * <p>Most of the engine's time is spent here. HotSpot does not use the and-not instruction, so the
 * facts are kept in the sense in which they are needed, and a step negates once or twice at most.
 */
final class Propagation {
  /**
   * The order of boxes: broken diagonals, so each follows changes in both its band and its stack.
   */
  static final int[] BOX_ORDER = {0, 4, 8, 1, 5, 6, 2, 3, 7};

  /** With a fourth pass, easy puzzles would gain a little, and hard ones lose as much. */
  private static final int PASSES = 3;

  private Propagation() {}

  /** Rebuilds the candidates, passes over all boxes a few times, and judges each lane. */
  static Routine deduce() {
    Routine deduce = new Routine("deduce");
    Branching.rebuild(deduce);
    for (int pass = 1; pass < PASSES; pass++) {
      propagate(deduce);
    }
    conclude(deduce);
    return deduce;
  }

  private static void propagate(Routine pass) {
    for (int box : BOX_ORDER) {
      findSingles(pass, box);
      pass.loop("placeSingles", 9, (step, digit) -> placeSingles(step, box, digit));
    }
  }

  /** One more pass, which also finds out how each lane stands. */
  private static void conclude(Routine pass) {
    KernelStep start = pass.step("forgetLastJudgement");
    start.write(ALIVE, Word.ALL);
    start.write(AT_REST, Word.ALL);
    start.write(UNSOLVED, Word.NONE);
    for (int box : BOX_ORDER) {
      findSingles(pass, box);
      pass.loop("judgeDigit", 9, (step, digit) -> judgeDigit(step, box, digit));
      pass.loop("judgeCell", 9, (step, place) -> judgeCell(step, box, place));
    }
  }

  private static void findSingles(Routine pass, int box) {
    pass.loop("lockCandidates", 9, (step, digit) -> lockCandidates(step, box, digit));
    pass.loop("findSingle", 9, (step, place) -> findSingle(step, box, place));
  }

  static Word[] candidates(int cell) {
    return read(9, digit -> candidate(cell, digit));
  }

  /**
   * The three boxes of a band hold a digit in three different rows. So a box keeps it in a row only
   * if the other two boxes can take the other two rows; likewise for columns. That is pointing and
   * claiming at once, and it turns a hidden single in a line into one in a box.
   */
  private static void lockCandidates(KernelStep step, int box, int digit) {
    Word[] rows = linesLeftByNeighbours(box, digit, 0);
    Word[] columns = linesLeftByNeighbours(box, digit, 3);
    Word[] places = places(box, digit);
    for (int place = 0; place < 9; place++) {
      places[place] = places[place].and(rows[place / 3]).and(columns[place % 3]);
      step.write(candidate(cell(box, place), digit), places[place]);
    }
    step.write(lone(digit), severalPlaces(triads(places)).not());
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

  /** Notes whether a cell is a naked single, and whether it is a hidden one. */
  private static void findSingle(KernelStep step, int box, int place) {
    Word[] candidates = candidates(cell(box, place));
    Word isNeeded = Word.NONE;
    for (int digit = 0; digit < 9; digit++) {
      isNeeded = isNeeded.or(candidates[digit].and(read(lone(digit))));
    }
    step.write(naked(place), SmallCount.of(candidates).atLeastTwo().not());
    step.write(spare(place), isNeeded.not());
  }

  /**
   * A cell that was found to be both a naked and a hidden single, or neither, has changed nothing.
   * One that is left with no digit, or with two that have no other place, is a contradiction.
   */
  private static void judgeCell(KernelStep step, int box, int place) {
    int cell = cell(box, place);
    SmallCount left = SmallCount.of(candidates(cell));
    step.write(open(cell), left.atLeastTwo());
    step.write(pair(cell), left.atLeastTwo().xor(left.atLeastThree()));
    step.write(few(cell), left.atLeastFour().not());
    step.write(UNSOLVED, read(UNSOLVED).or(left.atLeastTwo()));
    Word isSpare = read(spare(place));
    step.write(AT_REST, read(AT_REST).and(isSpare.xor(read(naked(place)))));
    step.write(ALIVE, read(ALIVE).and(left.atLeastOne().xor(left.atLeastTwo().andNot(isSpare))));
  }

  /** A digit's triads in a box, and whether a naked single there holds it. */
  private record Placing(List<Word> triads, Word isPlaced) {}

  /** A digit keeps to its naked single, if it has one, and leaves the hidden singles of others. */
  private static Placing placeSingles(KernelStep step, int box, int digit) {
    Word[] places = places(box, digit);
    Word isPlaced = isPlaced(places);
    Word isFree = isPlaced.not();
    Word isLone = read(lone(digit));
    for (int place = 0; place < 9; place++) {
      places[place] =
          places[place].and(isFree.or(read(naked(place)))).and(isLone.or(read(spare(place))));
    }
    return new Placing(publish(step, box, digit, places), isPlaced);
  }

  /**
   * A digit with the same triads as before changes no other box. It needs a place, and one single
   * at most.
   */
  private static void judgeDigit(KernelStep step, int box, int digit) {
    Word[] before = read(6, triad -> triad(box, digit, triad));
    Placing placing = placeSingles(step, box, digit);
    Word[] triads = placing.triads().toArray(Word[]::new);
    Word changed = Word.NONE;
    for (int triad = 0; triad < 6; triad++) {
      changed = changed.or(before[triad].xor(triads[triad]));
    }
    step.write(AT_REST, read(AT_REST).andNot(changed));
    Word isPlacedTwice = placing.isPlaced().and(severalPlaces(triads));
    step.write(ALIVE, read(ALIVE).and(Word.any(Arrays.copyOf(triads, 3)).xor(isPlacedTwice)));
  }

  /** Places a digit's naked single alone, for boxes whose hidden singles are not known. */
  static void placeNakedSingle(KernelStep step, int box, int digit) {
    Word[] places = places(box, digit);
    Word isFree = isPlaced(places).not();
    for (int place = 0; place < 9; place++) {
      places[place] = places[place].and(isFree.or(read(naked(place))));
    }
    publish(step, box, digit, places);
  }

  private static Word isPlaced(Word[] places) {
    Word isPlaced = Word.NONE;
    for (int place = 0; place < 9; place++) {
      isPlaced = isPlaced.or(places[place].and(read(naked(place))));
    }
    return isPlaced;
  }

  /** Writes a digit's places in a box and, for the other boxes, its triads. */
  private static List<Word> publish(KernelStep step, int box, int digit, Word[] places) {
    Word[] triads = triads(places);
    for (int place = 0; place < 9; place++) {
      step.write(candidate(cell(box, place), digit), places[place]);
    }
    for (int triad = 0; triad < 6; triad++) {
      step.write(triad(box, digit, triad), triads[triad]);
    }
    return List.of(triads);
  }

  private static Word[] places(int box, int digit) {
    return read(9, place -> candidate(cell(box, place), digit));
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
    Word severalRows = SmallCount.of(triads[0], triads[1], triads[2]).atLeastTwo();
    return severalRows.or(SmallCount.of(triads[3], triads[4], triads[5]).atLeastTwo());
  }
}
