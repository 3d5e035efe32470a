package dev.nonet.engine.learning;

import dev.nonet.engine.Run;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;

/**
 * Looks for one solution by belief propagation with reinforcement. It cannot prove that there is
 * none, but on large grids it finds one far sooner than any search.
 *
 * <p>Each variable has a weight, the odds that it is true. The groups take turns to scale their
 * members' weights to shares of one, and then favour the strong: a share s becomes the odds s / (1
 * - s), softened by {@link #RIVALRY}. A group takes its last favour back before it looks again, so
 * that it does not hear its own echo. Each cell also pays its members a bonus that grows with their
 * share, which makes it commit. Nothing is ever fixed: where two cells clash, weight drains away
 * until one gives in, and the clash wanders on until it meets another and both vanish.
 *
 * <p>Java's floating point is exact to the bit on every machine, so the outcome is too.
 */
final class Beliefs {
  /** Textbook belief propagation has 1, but is too sure of itself where boxes overlap lines. */
  private static final float RIVALRY = 0.92f;

  /** Added to each weight, since nothing would come back from zero. */
  private static final float LEAST_WEIGHT = 1e-30f;

  private static final float LEAST_REINFORCEMENT = 1f;
  private static final float MOST_REINFORCEMENT = 1000;
  private static final float QUICK_RISE = 1.1f;
  private static final float SLOW_FALL = 0.99f;

  /** Reinforcement rises while more than one cell in so many has no clear favourite. */
  private static final int CELLS_PER_WAVERER = 10;

  /** Sweeping over so many variables takes about as long as a guess of the learner. */
  private static final int VARIABLES_PER_UNIT = 500;

  private final Choices choices;
  private final Run run;
  private final float[] weights;

  /** For each variable, the factor by which its cell has last reinforced it. */
  private final float[] bonuses;

  /** For each member of each group, the factor that takes the group's last favour back. */
  private final float[] discounts;

  /** For each open cell, the variable with the largest share. */
  private final int[] favourites;

  private final BitSet claimedGroups = new BitSet();
  private float reinforcement = LEAST_REINFORCEMENT;

  Beliefs(Choices choices, Run run) {
    this.choices = choices;
    this.run = run;
    weights = new float[choices.variableCount()];
    bonuses = new float[weights.length];
    discounts = new float[choices.members.length];
    favourites = new int[choices.openCells()];
    Arrays.fill(bonuses, 1);
    Arrays.fill(discounts, 1);
    // Equal weights would stay equal for ever in a symmetric grid.
    Random random = new Random(0);
    for (int variable = 0; variable < weights.length; variable++) {
      weights[variable] = 1 + random.nextFloat();
    }
  }

  /** Sweeps over all groups so many more times at most. After an undecided answer it can go on. */
  Answer solve(int sweeps) {
    for (int i = 0; i < sweeps && run.work(1 + weights.length / VARIABLES_PER_UNIT); i++) {
      sweep();
      if (favouritesAgree()) {
        return Answer.of(
            choices.decode(variable -> Arrays.binarySearch(favourites, variable) >= 0));
      }
    }
    return Answer.UNDECIDED;
  }

  private void sweep() {
    int waverers = 0;
    for (int cell = 0; cell < favourites.length; cell++) {
      waverers += balanceCell(cell) > 0.5f ? 0 : 1;
    }
    for (int group = favourites.length; group < choices.groupCount(); group++) {
      balancePlaces(group);
    }
    reinforcement =
        waverers * CELLS_PER_WAVERER > favourites.length
            ? Math.min(reinforcement * QUICK_RISE, MOST_REINFORCEMENT)
            : Math.max(reinforcement * SLOW_FALL, LEAST_REINFORCEMENT);
  }

  /** Returns the share of the cell's favourite. */
  private float balanceCell(int cell) {
    int first = choices.firstMember[cell];
    int end = choices.firstMember[cell + 1];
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
      discounts[variable] = 1 - RIVALRY * share;
      weights[variable] = share * bonus / (discounts[variable] * bonuses[variable]) + LEAST_WEIGHT;
      bonuses[variable] = bonus;
    }
    return largest;
  }

  private void balancePlaces(int group) {
    int[] members = choices.members;
    int first = choices.firstMember[group];
    int end = choices.firstMember[group + 1];
    float total = 0;
    for (int slot = first; slot < end; slot++) {
      total += weights[members[slot]] * discounts[slot];
    }
    float scale = 1 / total;
    for (int slot = first; slot < end; slot++) {
      float share = weights[members[slot]] * discounts[slot] * scale;
      discounts[slot] = 1 - RIVALRY * share;
      weights[members[slot]] = share / discounts[slot] + LEAST_WEIGHT;
    }
  }

  /** A house lacks as many values as it has open cells, so without a clash none is left out. */
  private boolean favouritesAgree() {
    claimedGroups.clear();
    for (int variable : favourites) {
      for (int i = choices.firstSeat[variable]; i < choices.firstSeat[variable + 1]; i++) {
        int group = Choices.groupOf(choices.seats[i]);
        if (claimedGroups.get(group)) {
          return false;
        }
        claimedGroups.set(group);
      }
    }
    return true;
  }
}
