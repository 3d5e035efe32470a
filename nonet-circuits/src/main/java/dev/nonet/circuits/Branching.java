package dev.nonet.circuits;

import static dev.nonet.circuits.KernelStep.read;
import static dev.nonet.circuits.PlaneLayout.BACK;
import static dev.nonet.circuits.PlaneLayout.DEPTH;
import static dev.nonet.circuits.PlaneLayout.FRESH;
import static dev.nonet.circuits.PlaneLayout.GUESS;
import static dev.nonet.circuits.PlaneLayout.MAX_DEPTH;
import static dev.nonet.circuits.PlaneLayout.MORE;
import static dev.nonet.circuits.PlaneLayout.OLD_DEPTH;
import static dev.nonet.circuits.PlaneLayout.TRIAL;
import static dev.nonet.circuits.PlaneLayout.candidate;
import static dev.nonet.circuits.PlaneLayout.choice;
import static dev.nonet.circuits.PlaneLayout.fixed;
import static dev.nonet.circuits.PlaneLayout.open;
import static dev.nonet.circuits.PlaneLayout.option;
import static dev.nonet.circuits.PlaneLayout.picked;
import static dev.nonet.circuits.PlaneLayout.stamp;
import static dev.nonet.circuits.PlaneLayout.untried;

/**
 * Guesses in some lanes and backtracks in others, all at once and without copying any state.
 *
 * <p>At a guess each solved cell is fixed, and stamped with the depth. Going back releases the
 * cells that bear the current depth and gives them all nine candidates again; propagation soon
 * finds what was known about them. So the stack need hold only each choice's untried digits.
 */
final class Branching {
  private Branching() {}

  /** Moves the lanes that guess or go back to their next trial. */
  static Routine branch() {
    Routine branch = new Routine("branch");
    takeNextDigit(branch.step("takeNextDigit"));
    for (int digit = 0; digit < 9; digit++) {
      shiftStack(branch.step("shiftStack"), digit);
    }
    for (int cell = 0; cell < 81; cell++) {
      fixOrRelease(branch.step("fixOrRelease"), cell);
    }
    return branch;
  }

  /** Brings candidates and triads in line with the fixed cells. */
  static void rebuild(Routine rebuild) {
    for (int box : Propagation.BOX_ORDER) {
      rebuild.loop("rebuildCell", 9, (step, place) -> rebuildCell(step, box, place));
      rebuild.loop(
          "placeNakedSingle", 9, (step, digit) -> Propagation.placeNakedSingle(step, box, digit));
    }
  }

  /** Tries the lowest digit of a new choice or of the latest one. A choice closes with its last. */
  private static void takeNextDigit(KernelStep step) {
    Word guess = read(GUESS);
    Word[] lowest = new Word[9];
    SmallCount seen = SmallCount.ZERO;
    for (int digit = 0; digit < 9; digit++) {
      Word option = guess.select(read(option(digit)), read(untried(0, digit)));
      lowest[digit] = option.andNot(seen.atLeastOne());
      step.write(option(digit), option.and(seen.atLeastOne()));
      seen = seen.plus(option);
    }
    step.write(TRIAL, Binary.encode(lowest));
    step.write(MORE, seen.atLeastTwo());

    Word closes = read(BACK).andNot(seen.atLeastTwo());
    Binary plusOrMinusOne = Binary.of(DEPTH.width(), bit -> bit == 0 ? guess.or(closes) : closes);
    Binary depth = read(DEPTH);
    step.write(OLD_DEPTH, depth);
    step.write(DEPTH, depth.plus(plusOrMinusOne));
  }

  private static void shiftStack(KernelStep step, int digit) {
    Word opens = read(GUESS);
    Word back = read(BACK);
    Word closes = back.andNot(read(MORE));
    Word[] old = read(MAX_DEPTH, level -> untried(level, digit));
    Word left = read(option(digit));
    step.write(untried(0, digit), closes.select(old[1], opens.or(back).select(left, old[0])));
    for (int level = 1; level < MAX_DEPTH; level++) {
      Word below = level + 1 < MAX_DEPTH ? old[level + 1] : Word.NONE;
      step.write(
          untried(level, digit), opens.select(old[level - 1], closes.select(below, old[level])));
    }
  }

  private static void fixOrRelease(KernelStep step, int cell) {
    Word guess = read(GUESS);
    Word open = read(open(cell));
    Word choice = read(choice(cell));
    Binary stamp = read(stamp(cell));

    Word released = read(BACK).and(stamp.equalTo(read(OLD_DEPTH)));
    Word tried = guess.and(read(picked(cell))).or(released.and(choice));
    Binary fixed =
        read(fixed(cell))
            .replacedIn(guess.andNot(open), Binary.encode(Propagation.candidates(cell)))
            .replacedIn(released, Binary.ZERO)
            .replacedIn(tried, read(TRIAL));
    step.write(fixed(cell), fixed);
    step.write(stamp(cell), stamp.replacedIn(released.or(guess.and(open)), read(DEPTH)));
    step.write(choice(cell), tried.select(read(MORE), choice));
  }

  private static void rebuildCell(KernelStep step, int box, int place) {
    int cell = PlaneLayout.cell(box, place);
    Word afresh = read(FRESH).or(read(BACK));
    Word[] holds = read(fixed(cell)).decode();
    Word blank = holds[0];
    Word[] candidates = Propagation.candidates(cell);
    for (int digit = 0; digit < 9; digit++) {
      step.write(
          candidate(cell, digit), holds[digit + 1].or(blank.and(candidates[digit].or(afresh))));
    }
    step.write(PlaneLayout.naked(place), blank.not());
  }
}
