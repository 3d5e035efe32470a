package dev.nonet.circuits;

import static dev.nonet.circuits.Planes.FRESH;
import static dev.nonet.circuits.Planes.GRID_LONGS;
import static dev.nonet.circuits.Planes.PORT;
import static dev.nonet.circuits.Planes.RECORD;
import static dev.nonet.circuits.Planes.choice;
import static dev.nonet.circuits.Planes.fixed;
import static dev.nonet.circuits.Planes.packed;
import static dev.nonet.circuits.Planes.stamp;
import static dev.nonet.circuits.Step.read;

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
    return admit;
  }

  private static void admitGiven(Step step, int cell) {
    Word fresh = read(FRESH);
    Word others = fresh.not();
    step.write(fixed(cell), read(fixed(cell)).replacedIn(fresh, read(packed(PORT, cell))));
    Binary stamp = read(stamp(cell));
    step.write(stamp(cell), Binary.of(Planes.DEPTH_BITS, bit -> stamp.bit(bit).and(others)));
    step.write(choice(cell), read(choice(cell)).and(others));
  }

  /** Keeps the solutions of some lanes, so that they can search on. */
  static Routine record() {
    Routine record = new Routine("record");
    for (int cell = 0; cell < 81; cell++) {
      Binary digit = Binary.encode(Propagation.candidates(cell));
      Planes.Field kept = packed(Planes.SOLUTION, cell);
      record.step("recordDigit").write(kept, read(kept).replacedIn(read(RECORD), digit));
    }
    return record;
  }

  /** Puts every lane's recorded solution in the port. */
  static Routine export() {
    Routine export = new Routine("export");
    transposeToPort(export, Planes.SOLUTION);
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
  private static void swapCorners(Step step, int from, int to, int stride) {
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
