package dev.nonet.circuits;

import static dev.nonet.circuits.KernelStep.read;
import static dev.nonet.circuits.PlaneLayout.BEST;
import static dev.nonet.circuits.PlaneLayout.TAKEN;
import static dev.nonet.circuits.PlaneLayout.cell;
import static dev.nonet.circuits.PlaneLayout.few;
import static dev.nonet.circuits.PlaneLayout.neighbour;
import static dev.nonet.circuits.PlaneLayout.open;
import static dev.nonet.circuits.PlaneLayout.openAlongRow;
import static dev.nonet.circuits.PlaneLayout.openBeyond;
import static dev.nonet.circuits.PlaneLayout.openInBox;
import static dev.nonet.circuits.PlaneLayout.openInTriad;
import static dev.nonet.circuits.PlaneLayout.option;
import static dev.nonet.circuits.PlaneLayout.pair;
import static dev.nonet.circuits.PlaneLayout.picked;

/**
 * Picks the cell to guess in: one with two candidates, or else three (MRV), or else any. Of those
 * it takes the one that sees the most open cells, because its digits then have the most
 * consequences, and of equals the last, as the band search does.
 */
final class Choice {
  private Choice() {}

  static Routine choose() {
    Routine choose = new Routine("choose");
    choose.loop("countOpenCells", 9, Choice::countOpenCells);
    choose.loop("countOpenLines", 27, (step, i) -> countOpenLines(step, i / 3, i % 3));
    forgetLastChoice(choose.step("forgetLastChoice"));
    choose.loop("challengeBest", 81, (step, i) -> challengeBest(step, 80 - i));
    choose.loop("keepLastWinner", 27, (step, i) -> keepLastWinner(step, 3 * i));
    return choose;
  }

  private static void countOpenCells(KernelStep step, int box) {
    Word[] open = read(9, place -> open(cell(box, place / 3, place % 3)));
    Binary inBox = Binary.ZERO;
    for (int line = 0; line < 3; line++) {
      Binary inRow = Binary.count(open[3 * line], open[3 * line + 1], open[3 * line + 2]);
      Binary inColumn = Binary.count(open[line], open[line + 3], open[line + 6]);
      step.write(openInTriad(box, line), inRow);
      step.write(openInTriad(box, 3 + line), inColumn);
      inBox = inBox.plus(inRow);
    }
    step.write(openInBox(box), inBox);
  }

  private static void countOpenLines(KernelStep step, int box, int line) {
    step.write(openAlongRow(box, line), openInNeighbours(box, line).plus(read(openInBox(box))));
    step.write(openBeyond(box, line), openInNeighbours(box, 3 + line));
  }

  private static Binary openInNeighbours(int box, int triad) {
    return read(openInTriad(neighbour(box, triad, 1), triad))
        .plus(read(openInTriad(neighbour(box, triad, 2), triad)));
  }

  private static void forgetLastChoice(KernelStep step) {
    step.write(BEST, Binary.ZERO);
    step.write(TAKEN, Word.NONE);
    for (int digit = 0; digit < 9; digit++) {
      step.write(option(digit), Word.NONE);
    }
  }

  /**
   * Picks an open cell, for now, if its merit beats that of all cells after it.
   *
   * <pre>
   *   bit   6      5      4 3 2 1 0
   *        pair    few    open cells in its box, row and column: 1 to 21
   * </pre>
   */
  private static void challengeBest(KernelStep step, int cell) {
    int row = cell / 9;
    int column = cell % 9;
    int box = row / 3 * 3 + column / 3;
    Binary seen = read(openAlongRow(box, row % 3)).plus(read(openBeyond(box, column % 3)));
    Word[] scarcity = {read(few(cell)), read(pair(cell))};
    Binary merit = Binary.of(BEST.width(), bit -> bit < 5 ? seen.bit(bit) : scarcity[bit - 5]);
    Binary best = read(BEST);
    Word wins = read(open(cell)).and(merit.greaterThan(best));
    step.write(BEST, best.replacedIn(wins, merit));
    step.write(picked(cell), wins);
  }

  /** Run from the first cell to the last, leaves one cell picked and its candidates as options. */
  private static void keepLastWinner(KernelStep step, int firstOfThree) {
    Word taken = read(TAKEN);
    Word[] options = read(9, PlaneLayout::option);
    for (int cell = firstOfThree; cell < firstOfThree + 3; cell++) {
      Word picked = read(picked(cell)).andNot(taken);
      step.write(picked(cell), picked);
      taken = taken.or(picked);
      Word[] candidates = Propagation.candidates(cell);
      for (int digit = 0; digit < 9; digit++) {
        options[digit] = options[digit].or(picked.and(candidates[digit]));
      }
    }
    step.write(TAKEN, taken);
    for (int digit = 0; digit < 9; digit++) {
      step.write(option(digit), options[digit]);
    }
  }
}
