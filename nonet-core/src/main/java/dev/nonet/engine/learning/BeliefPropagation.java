package dev.nonet.engine.learning;

import dev.nonet.engine.SearchRun;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;

/**
 * Looks for one solution by belief propagation with reinforcement. It cannot prove that there is
 * none, but on large grids it finds one far sooner than any search.
 *
 * <p>Each variable has a weight, the odds that it is true. In turn, each group scales its members'
 * weights to shares of one, and sends each a message: a share s becomes the odds s / (1 - s),
 * softened by {@link #DAMPING}. A group divides its last message out before it computes the next,
 * so that it does not count its own evidence twice. Each cell also reinforces its members by a
 * factor that grows with their share, which drives it towards one value. No variable is ever fixed:
 * where two cells clash, one loses weight and changes its value, which moves the clash on until it
 * meets another and both vanish.
 *
 * <p>Java's floating point is exact to the bit on every machine, so the outcome is too.
 */
public final class BeliefPropagation {
  /**
   * The d in the message s / (1 - d s). The textbook has 1, which is overconfident where boxes
   * overlap lines.
   */
  private static final float DAMPING = 0.92f;

  /** Added to each weight, since no factor could raise a weight of zero again. */
  private static final float LEAST_WEIGHT = 1e-30f;

  private static final float LEAST_REINFORCEMENT = 1f;
  private static final float MOST_REINFORCEMENT = 1000;
  private static final float QUICK_RISE = 1.1f;
  private static final float SLOW_FALL = 0.99f;

  /** Reinforcement rises while more than one cell in so many has no clear favourite. */
  private static final int CELLS_PER_UNDECIDED = 10;

  /** Sweeping over so many variables takes about as long as a guess in CDCL. */
  private static final int VARIABLES_PER_UNIT = 500;

  private final ExactCover cover;
  private final SearchRun run;
  private final float[] weights;

  /** For each variable, the factor by which its cell has last reinforced it. */
  private final float[] bonuses;

  /** For each member of each group, the factor that divides the group's last message out. */
  private final float[] discounts;

  /** For each open cell, the variable with the largest share. */
  private final int[] favourites;

  private final BitSet claimedGroups = new BitSet();
  private float reinforcement = LEAST_REINFORCEMENT;

  /** Starts with nearly equal weights. */
  public BeliefPropagation(ExactCover cover, SearchRun run) {
    this.cover = cover;
    this.run = run;
    weights = new float[cover.variableCount()];
    bonuses = new float[weights.length];
    discounts = new float[cover.members.length];
    favourites = new int[cover.openCells()];
    Arrays.fill(bonuses, 1);
    Arrays.fill(discounts, 1);
    // Equal weights would stay equal for ever in a symmetric grid.
    Random random = new Random(0);
    for (int variable = 0; variable < weights.length; variable++) {
      weights[variable] = 1 + random.nextFloat();
    }
  }

  /** Sweeps over all groups so many more times at most. After an undecided result it can go on. */
  public BranchResult solve(int sweeps) {
    for (int i = 0; i < sweeps && run.work(1 + weights.length / VARIABLES_PER_UNIT); i++) {
      sweep();
      if (favouritesAgree()) {
        return BranchResult.of(
            cover.decode(variable -> Arrays.binarySearch(favourites, variable) >= 0));
      }
    }
    return BranchResult.UNDECIDED;
  }

  private void sweep() {
    int undecided = 0;
    for (int cell = 0; cell < favourites.length; cell++) {
      undecided += balanceCell(cell) > 0.5f ? 0 : 1;
    }
    for (int group = favourites.length; group < cover.groupCount(); group++) {
      balancePlaces(group);
    }
    reinforcement =
        undecided * CELLS_PER_UNDECIDED > favourites.length
            ? Math.min(reinforcement * QUICK_RISE, MOST_REINFORCEMENT)
            : Math.max(reinforcement * SLOW_FALL, LEAST_REINFORCEMENT);
  }

  /** Returns the share of the cell's favourite. */
  private float balanceCell(int cell) {
    int first = cover.firstMember[cell];
    int end = cover.firstMember[cell + 1];
    float total = 0;
    for (int variable = first; variable < end; variable++) {
      weights[variable] *= discounts[variable];
      total += weights[variable];
    }
    float scale = 1 / total;
    float largest = 0;
    for (int variable = first; variable < end; variable++) {
      float share = weights[variable] * scale;
      if (share > largest) {
        largest = share;
        favourites[cell] = variable;
      }
      float bonus = 1 + reinforcement * share;
      discounts[variable] = 1 - DAMPING * share;
      weights[variable] = share * bonus / (discounts[variable] * bonuses[variable]) + LEAST_WEIGHT;
      bonuses[variable] = bonus;
    }
    return largest;
  }

  private void balancePlaces(int group) {
    int[] members = cover.members;
    int first = cover.firstMember[group];
    int end = cover.firstMember[group + 1];
    float total = 0;
    for (int slot = first; slot < end; slot++) {
      total += weights[members[slot]] * discounts[slot];
    }
    float scale = 1 / total;
    for (int slot = first; slot < end; slot++) {
      float share = weights[members[slot]] * discounts[slot] * scale;
      discounts[slot] = 1 - DAMPING * share;
      weights[members[slot]] = share / discounts[slot] + LEAST_WEIGHT;
    }
  }

  /** A house lacks as many values as it has open cells, so without a clash none is left out. */
  private boolean favouritesAgree() {
    claimedGroups.clear();
    for (int variable : favourites) {
      for (int i = cover.firstMembership[variable]; i < cover.firstMembership[variable + 1]; i++) {
        int group = ExactCover.groupOf(cover.memberships[i]);
        if (claimedGroups.get(group)) {
          return false;
        }
        claimedGroups.set(group);
      }
    }
    return true;
  }
}
