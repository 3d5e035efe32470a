package dev.nonet.circuits;

import static dev.nonet.circuits.KernelStep.read;
import static dev.nonet.circuits.PlaneLayout.DEPTH;
import static dev.nonet.circuits.PlaneLayout.FRESH;
import static dev.nonet.circuits.PlaneLayout.GRID_LONGS;
import static dev.nonet.circuits.PlaneLayout.PORT;
import static dev.nonet.circuits.PlaneLayout.RECORD;
import static dev.nonet.circuits.PlaneLayout.choice;
import static dev.nonet.circuits.PlaneLayout.fixed;
import static dev.nonet.circuits.PlaneLayout.packed;
import static dev.nonet.circuits.PlaneLayout.stamp;

/**
 * Takes puzzles in and hands solutions out. The driver deals in a few longs for each lane, the
 * circuits in a plane for each bit; transposing squares of 64 by 64 bits turns one into the other.
 *
 * <pre>
 *   plane 0:  lane 0's 64 bits             plane 0:  bit 0 of 64 lanes
 *   plane 1:  lane 1's 64 bits    &lt;--&gt;     plane 1:  bit 1 of 64 lanes
 *   ...                                    ...
 * </pre>
 */
final class Exchange {
  private Exchange() {}

  /** Fixes the givens that wait in the port, in the fresh lanes. */
  static Routine admit() {
    Routine admit = new Routine("admit");
    transposeToPort(admit, PORT);
    admit.loop("admitGiven", 81, Exchange::admitGiven);
    admit.step("resetDepth").write(DEPTH, read(DEPTH).replacedIn(read(FRESH), Binary.ZERO));
    return admit;
  }

  private static void admitGiven(KernelStep step, int cell) {
    Word fresh = read(FRESH);
    step.write(fixed(cell), read(fixed(cell)).replacedIn(fresh, read(packed(PORT, cell))));
    step.write(stamp(cell), read(stamp(cell)).replacedIn(fresh, Binary.ZERO));
    step.write(choice(cell), read(choice(cell)).andNot(fresh));
  }

  /** Keeps the solutions of some lanes, so that they can search on. */
  static Routine record() {
    Routine record = new Routine("record");
    for (int cell = 0; cell < 81; cell++) {
      Binary digit = Binary.encode(Propagation.candidates(cell));
      PlaneLayout.BitField kept = packed(PlaneLayout.SOLUTION, cell);
      record.step("recordDigit").write(kept, read(kept).replacedIn(read(RECORD), digit));
    }
    return record;
  }

  /** Puts every lane's recorded solution in the port. */
  static Routine export() {
    Routine export = new Routine("export");
    transposeToPort(export, PlaneLayout.SOLUTION);
    return export;
  }

  /** Six rounds of swaps, three at a time on as many planes as stay in registers. */
  private static void transposeToPort(Routine routine, int grid) {
    for (int square = 0; square < GRID_LONGS * Long.SIZE; square += Long.SIZE) {
      for (int i = 0; i < 8; i++) {
        swapCorners(routine.step("swapBytes"), grid + square + i, PORT + square + i, 8);
      }
      for (int i = 0; i < Long.SIZE; i += 8) {
        swapCorners(routine.step("swapBits"), PORT + square + i, PORT + square + i, 1);
      }
    }
  }

  /** A square is transposed by swapping two opposite quarters, and then transposing all four. */
  private static void swapCorners(KernelStep step, int from, int to, int stride) {
    Word[] rows = read(8, row -> from + row * stride);
    for (int half = 4; half > 0; half /= 2) {
      int distance = half * stride;
      long lowHalves = Long.divideUnsigned(-1L, (1L << distance) + 1);
      for (int row = 0; row < 8; row++) {
        if ((row & half) == 0) {
          Word change = rows[row].shiftRight(distance).xor(rows[row + half]).mask(lowHalves);
          rows[row + half] = rows[row + half].xor(change);
          rows[row] = rows[row].xor(change.shiftLeft(distance));
        }
      }
    }
    for (int row = 0; row < 8; row++) {
      step.write(to + row * stride, rows[row]);
    }
  }
}
