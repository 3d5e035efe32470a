package dev.nonet.diagnose;

import dev.nonet.model.Geometry;
import dev.nonet.solve.clues.ClueList;
import dev.nonet.solve.clues.Prober;
import dev.nonet.solve.clues.Reduction;
import dev.nonet.solve.clues.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Finds clues that cannot all hold, and of which none can be left out: a minimal unsatisfiable
 * subset. Which one a {@link Reduction} ends at depends on its order, so several orders get a round
 * of easy probes, and the one that has kept least goes on to the hard ones.
 */
final class ConflictSearch implements Task {
  /** At 9x9, hundreds of orders find hardly smaller conflicts than these. */
  private static final int MOST_ORDERS = 8;

  /** Each order takes a probe for each clue, so a large puzzle gets fewer. */
  private static final int CLUES_IN_ALL_ORDERS = 600;

  // A clue's place in an order is a random number below 1, raised by these.
  private static final double WEIGHT_OF_NEARNESS = 1.5;
  private static final double WEIGHT_OF_CENTRE = 10;

  /** Hardly any conflict can be bettered that is as small as a value given twice. */
  private static final int SMALL_ENOUGH = 2;

  private final ClueList clues;
  private final ViolationSearch violations;
  private final Prober prober;
  private final Geometry geometry;
  private final Random random = new Random(Diagnoser.SEED);
  private final BitSet all;

  /** The clues of every conflict so far. The culprit is among them, if there is only one. */
  private final BitSet common;

  private @Nullable Reduction best;
  private @Nullable Reduction current;
  private int ordersLeft;

  ConflictSearch(ClueList clues, ViolationSearch violations, Prober prober) {
    this.clues = clues;
    this.violations = violations;
    this.prober = prober;
    geometry = Geometry.of(clues.puzzle().layout());
    all = clues.all();
    common = clues.all();
    ordersLeft = Math.min(MOST_ORDERS, 1 + CLUES_IN_ALL_ORDERS / (1 + all.cardinality()));
  }

  /** Returns the fewest clues that are known to have no solution. */
  BitSet smallest() {
    BitSet known = best == null ? all : best.kept();
    return current != null && current.kept().cardinality() < known.cardinality()
        ? current.kept()
        : known;
  }

  @Override
  public boolean isFinished() {
    return ordersLeft == 0 && best != null && best.isFinished();
  }

  @Override
  public void step() {
    if (!violations.isFinished()) {
      violations.step();
    } else if (ordersLeft == 0 && best != null) {
      best.step();
    } else if (current == null) {
      current =
          new Reduction(
              clues.puzzle(),
              all,
              nextOrder(),
              (kept, cap) -> prober.isUnsolvable(clues.relaxed(kept), cap));
    } else if (!current.isRoundOver()) {
      current.step();
    } else {
      compare(current);
      current = null;
    }
  }

  private void compare(Reduction tried) {
    int size = tried.kept().cardinality();
    if (best == null || size < best.kept().cardinality()) {
      best = tried;
    }
    common.and(tried.kept());
    ordersLeft = size <= SMALL_ENOUGH ? 0 : ordersLeft - 1;
  }

  /**
   * The clues that come last are kept if possible: a violation's, or those near a likely culprit.
   */
  private List<int[]> nextOrder() {
    BitSet centre = best == null ? violations.smallest() : new BitSet();
    if (best != null) {
      int[] choice = (common.isEmpty() ? best.kept() : common).stream().toArray();
      centre.set(choice[random.nextInt(choice.length)]);
    }
    BitSet near = new BitSet();
    centre.stream().forEach(clue -> addPeers(clue, near));
    double[] closeness = new double[all.length()];
    List<int[]> order = new ArrayList<>();
    for (int clue : all.stream().toArray()) {
      closeness[clue] =
          random.nextDouble()
              + (centre.get(clue) ? WEIGHT_OF_CENTRE : 0)
              + WEIGHT_OF_NEARNESS * shareWithin(near, clue);
      order.add(new int[] {clue});
    }
    order.sort(Comparator.comparingDouble(clue -> closeness[clue[0]]));
    return order;
  }

  private void addPeers(int clue, BitSet cells) {
    for (int cell : clues.cells(clue)) {
      for (int house : geometry.housesOf(cell)) {
        for (int peer : geometry.cellsOf(house)) {
          cells.set(peer);
        }
      }
    }
  }

  private double shareWithin(BitSet cells, int clue) {
    int[] own = clues.cells(clue);
    int within = 0;
    for (int cell : own) {
      within += cells.get(cell) ? 1 : 0;
    }
    return own.length == 0 ? 1 : (double) within / own.length;
  }
}
