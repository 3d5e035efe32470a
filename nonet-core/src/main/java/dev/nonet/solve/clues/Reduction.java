package dev.nonet.solve.clues;

import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Leaves out clues for as long as a claim stays proved, such as that they have no solution. It
 * tries twice as many at once after a success, and half as many after a failure.
 */
public final class Reduction implements Task {
  /** What is to hold of the clues that are kept. It must hold of more clues if it does of fewer. */
  public interface Claim {
    /** Tests it with a cap on the work. */
    Outcome test(BitSet kept, long cap);
  }

  private final Claim claim;
  private final Backlog<int[]> backlog;
  private BitSet kept;
  private int stride = 1;

  /**
   * Starts with clues of which the claim is known to hold.
   *
   * @param groups the clues that may go, each group together, in the order in which to try them
   */
  public Reduction(Puzzle puzzle, BitSet clues, List<int[]> groups, Claim claim) {
    this.claim = claim;
    this.backlog = new Backlog<>(puzzle, groups);
    this.kept = clues;
  }

  /** Returns clues of which the claim holds. Once it is finished, none of the groups can go. */
  public BitSet kept() {
    return kept;
  }

  /** Returns whether only hard questions are left, if any. */
  public boolean isRoundOver() {
    return backlog.isRoundOver();
  }

  @Override
  public boolean isFinished() {
    return backlog.isEmpty();
  }

  @Override
  public void step() {
    List<int[]> tried = new ArrayList<>();
    BitSet rest = (BitSet) kept.clone();
    do {
      int[] group = backlog.take();
      tried.add(group);
      for (int clue : group) {
        rest.clear(clue);
      }
    } while (tried.size() < stride && !backlog.isRoundOver());
    Outcome outcome = claim.test(rest, backlog.cap());
    stride = outcome == Outcome.PROVED ? 2 * tried.size() : Math.max(1, tried.size() / 2);
    if (outcome == Outcome.PROVED) {
      kept = rest;
    } else if (tried.size() > 1) {
      backlog.addFirst(tried);
    } else if (outcome == Outcome.UNDECIDED) {
      backlog.postpone(tried.get(0));
    }
  }
}
