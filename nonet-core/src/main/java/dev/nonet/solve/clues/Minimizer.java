package dev.nonet.solve.clues;

import dev.nonet.model.GridSymmetry;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Removes clues from a unique puzzle until it needs each of the rest. Its solution stays. */
public final class Minimizer implements Task {
  private final ClueList clues;
  private final List<int[]> groups;
  private final Reduction.Claim staysUnique;
  private Reduction pass;
  private BitSet beforePass;

  /**
   * Prepares to remove clues.
   *
   * @param groups the clues that may go, each group together, in the order in which to try them
   */
  public Minimizer(ClueList clues, Grid solution, List<int[]> groups, Prober prober) {
    this.clues = clues;
    this.groups = groups;
    staysUnique = (kept, cap) -> prober.staysUnique(clues, kept, solution, cap);
    beforePass = clues.all();
    pass = new Reduction(clues.puzzle(), beforePass, groups, staysUnique);
  }

  /**
   * Returns all clues: first the givens, since rules give a puzzle its character, and last the
   * rules of the whole grid. Each kind is shuffled, or those that stay would crowd in the last
   * rows.
   *
   * @param symmetry that by which givens go together
   */
  public static List<int[]> usualOrder(ClueList clues, GridSymmetry symmetry, Random random) {
    Shape shape = clues.puzzle().layout().shape();
    List<int[]> groups = new ArrayList<>();
    for (int clue : clues.all().stream().toArray()) {
      int[] group = clues.isGiven(clue) ? symmetry.orbit(shape, clue) : new int[] {clue};
      if (group[0] == clue) {
        groups.add(group);
      }
    }
    Collections.shuffle(groups, random);
    groups.sort(
        Comparator.comparing((int[] group) -> clues.isRule(group[0]))
            .thenComparing(group -> clues.cells(group[0]).length == 0));
    return groups;
  }

  /** Returns the puzzle so far, which is proved to be unique. */
  public Puzzle puzzle() {
    return clues.puzzle(pass.kept());
  }

  /** Returns the clues that have gone so far. */
  public BitSet removed() {
    BitSet removed = clues.all();
    removed.andNot(pass.kept());
    return removed;
  }

  /** A dot that had to stay may be free to go once its negative rule has gone. */
  @Override
  public boolean isFinished() {
    return pass.isFinished() && (!clues.hasDependentRules() || pass.kept().equals(beforePass));
  }

  @Override
  public void step() {
    if (pass.isFinished()) {
      beforePass = pass.kept();
      List<int[]> left = groups.stream().filter(group -> beforePass.get(group[0])).toList();
      pass = new Reduction(clues.puzzle(), beforePass, left, staysUnique);
    } else {
      pass.step();
    }
  }
}
