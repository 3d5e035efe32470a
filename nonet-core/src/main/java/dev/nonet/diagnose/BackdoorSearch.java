package dev.nonet.diagnose;

import dev.nonet.model.Bits;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.clues.Prober;
import dev.nonet.solve.clues.Task;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds the blank cells of a unique puzzle whose value leaves only naked and hidden singles. Of the
 * rules, singles know only which cells they keep apart. A mask is 0 once its cell is filled.
 */
final class BackdoorSearch implements Task {
  private final Puzzle puzzle;
  private final Grid solution;
  private final Prober prober;
  private final Checkpoint checkpoint;
  private final Geometry geometry;
  private final int[][] peers;
  private final BitSet backdoors = new BitSet();

  /** The candidates that singles leave of the puzzle itself, once they are known. */
  private long[] start = {};

  private boolean needsOnlySingles;
  private int next;

  BackdoorSearch(Puzzle puzzle, Grid solution, Prober prober) {
    this.puzzle = puzzle;
    this.solution = solution;
    this.prober = prober;
    checkpoint = prober.checkpoint();
    geometry = Geometry.of(puzzle.layout());
    peers = new int[geometry.cellCount()][];
  }

  int[] cells() {
    return backdoors.stream().toArray();
  }

  boolean needsOnlySingles() {
    return needsOnlySingles;
  }

  @Override
  public boolean isFinished() {
    return next == peers.length;
  }

  @Override
  public void step() {
    if (start.length == 0) {
      Model model = Model.prepared(puzzle, checkpoint);
      Arrays.setAll(peers, cell -> model.peers().of(cell).each());
      long[] masks = model.allowedByClues();
      needsOnlySingles = solve(masks);
      start = masks;
    }
    if (needsOnlySingles) {
      backdoors.set(next, puzzle.givens().value(next) == 0);
    } else if (start[next] != 0) {
      prober.spendSetUp(puzzle);
      long[] masks = start.clone();
      fill(next, masks);
      backdoors.set(next, solve(masks));
    }
    next++;
  }

  /** Fills in singles until none is left, and returns whether the grid is then full. */
  private boolean solve(long[] masks) {
    boolean hasFilled = true;
    while (hasFilled) {
      checkpoint.pass(4L * masks.length);
      hasFilled = fillNakedSingles(masks) || fillHiddenSingles(masks);
    }
    return Arrays.stream(masks).allMatch(mask -> mask == 0);
  }

  private boolean fillNakedSingles(long[] masks) {
    boolean hasFilled = false;
    for (int cell = 0; cell < masks.length; cell++) {
      if (Bits.isSingle(masks[cell])) {
        fill(cell, masks);
        hasFilled = true;
      }
    }
    return hasFilled;
  }

  private boolean fillHiddenSingles(long[] masks) {
    boolean hasFilled = false;
    for (int house = 0; house < geometry.houseCount(); house++) {
      long once = 0;
      long twice = 0;
      for (int cell : geometry.cellsOf(house)) {
        twice |= once & masks[cell];
        once |= masks[cell];
      }
      long hidden = geometry.isComplete(house) ? once & ~twice : 0;
      for (int cell : geometry.cellsOf(house)) {
        if ((masks[cell] & hidden) != 0) {
          fill(cell, masks);
          hasFilled = true;
        }
      }
    }
    return hasFilled;
  }

  private void fill(int cell, long[] masks) {
    long others = ~Bits.of(solution.value(cell) - 1);
    masks[cell] = 0;
    for (int peer : peers[cell]) {
      masks[peer] &= others;
    }
  }
}
