package dev.nonet.rate.scale;

import dev.nonet.engine.Budget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.catalog.Finders;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Tactic;
import dev.nonet.logic.forcing.ForcingChain;
import dev.nonet.logic.forcing.ScaleChains;
import dev.nonet.logic.unique.UniqueLoop;
import dev.nonet.puzzle.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Solves as the scale prescribes: the first find of the first finder that has one, and again. */
public final class ScaleSolver {
  /** A search, and the lowest rating that it can give. These never fall along the list. */
  private record RatedFinder(int rating, Finder finder) {}

  private static final List<RatedFinder> FINDERS = finders();

  private ScaleSolver() {}

  private static List<RatedFinder> finders() {
    List<RatedFinder> finders = new ArrayList<>();
    // A finder also reports the siblings of its tactic: pointing brings claiming.
    for (Tactic tactic :
        List.of(
            Tactic.FULL_HOUSE,
            Tactic.HIDDEN_SINGLE,
            Tactic.DIRECT_POINTING,
            Tactic.DIRECT_HIDDEN_PAIR,
            Tactic.NAKED_SINGLE,
            Tactic.DIRECT_HIDDEN_TRIPLE,
            Tactic.POINTING,
            Tactic.NAKED_PAIR,
            Tactic.X_WING,
            Tactic.HIDDEN_PAIR,
            Tactic.NAKED_TRIPLE,
            Tactic.SWORDFISH,
            Tactic.HIDDEN_TRIPLE,
            Tactic.XY_WING,
            Tactic.XYZ_WING)) {
      finders.add(finderOf(tactic));
    }
    finders.add(new RatedFinder(Tactic.UNIQUE_RECTANGLE_1.rating(), new UniqueLoop()));
    finders.add(finderOf(Tactic.NAKED_QUAD));
    finders.add(finderOf(Tactic.JELLYFISH));
    finders.add(finderOf(Tactic.HIDDEN_QUAD));
    finders.add(finderOf(Tactic.BUG_1));
    finders.add(finderOf(Tactic.ALIGNED_PAIR_EXCLUSION));
    finders.add(new RatedFinder(Tactic.X_CYCLE.rating(), new ScaleChains()));
    finders.add(finderOf(Tactic.ALIGNED_TRIPLET_EXCLUSION));
    finders.add(finderOf(Tactic.NISHIO));
    finders.add(finderOf(Tactic.CELL_FORCING_CHAIN));
    finders.add(finderOf(Tactic.DYNAMIC_FORCING_CHAIN));
    finders.add(finderOf(Tactic.DYNAMIC_FORCING_CHAIN_PLUS));
    for (ForcingChain nested : ForcingChain.NESTED) {
      finders.add(new RatedFinder(nested.rating(), nested));
    }
    return List.copyOf(finders);
  }

  private static RatedFinder finderOf(Tactic tactic) {
    return new RatedFinder(tactic.rating(), Finders.of(tactic));
  }

  /**
   * Solves the board, passing on each step, and returns why it stopped.
   *
   * @param ceiling the rating in tenths above which to give up, with {@link Stop#ENOUGH}
   */
  public static Stop solve(Board board, int ceiling, Budget budget, Consumer<Deduction> steps) {
    while (!board.isFull()) {
      Finds finds = Finds.easiest(budget);
      for (int i = 0; i < FINDERS.size() && !finds.isSatisfied() && budget.spend(1); i++) {
        if (FINDERS.get(i).rating() > ceiling) {
          return Stop.ENOUGH;
        }
        FINDERS.get(i).finder().find(board, finds);
      }
      // What a search had found when it was cut short may not be the scale's choice.
      Stop cutShort = budget.stop();
      if (cutShort != null) {
        return cutShort;
      }
      Deduction step = finds.first();
      if (step == null) {
        return Stop.STUCK;
      }
      if (step.rating() > ceiling) {
        return Stop.ENOUGH;
      }
      steps.accept(step);
      step.applyTo(board);
    }
    return Stop.FINISHED;
  }
}
