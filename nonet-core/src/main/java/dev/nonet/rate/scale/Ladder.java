package dev.nonet.rate.scale;

import dev.nonet.engine.Budget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.catalog.Finders;
import dev.nonet.logic.chain.NiceLoop;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Tactic;
import dev.nonet.logic.forcing.ForcingChain;
import dev.nonet.logic.unique.UniqueLoop;
import dev.nonet.puzzle.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Solves as the scale prescribes: the first find of the first rung that has one, and again. */
public final class Ladder {
  /** A search, and the lowest rating that it can give. These never fall along the ladder. */
  private record Rung(int rating, Finder finder) {}

  private static final List<Rung> RUNGS = rungs();

  private Ladder() {}

  private static List<Rung> rungs() {
    List<Rung> rungs = new ArrayList<>();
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
      rungs.add(rung(tactic));
    }
    rungs.add(new Rung(Tactic.UNIQUE_RECTANGLE_1.rating(), new UniqueLoop()));
    rungs.add(rung(Tactic.NAKED_QUAD));
    rungs.add(rung(Tactic.JELLYFISH));
    rungs.add(rung(Tactic.HIDDEN_QUAD));
    rungs.add(rung(Tactic.BUG_1));
    rungs.add(rung(Tactic.ALIGNED_PAIR_EXCLUSION));
    rungs.add(new Rung(Tactic.X_CYCLE.rating(), NiceLoop.ON_THE_SCALE));
    rungs.add(rung(Tactic.ALIGNED_TRIPLET_EXCLUSION));
    rungs.add(rung(Tactic.NISHIO));
    rungs.add(rung(Tactic.CELL_FORCING_CHAIN));
    rungs.add(rung(Tactic.DYNAMIC_FORCING_CHAIN));
    rungs.add(rung(Tactic.DYNAMIC_FORCING_CHAIN_PLUS));
    for (ForcingChain nested : ForcingChain.NESTED) {
      rungs.add(new Rung(nested.rating(), nested));
    }
    return List.copyOf(rungs);
  }

  private static Rung rung(Tactic tactic) {
    return new Rung(tactic.rating(), Finders.of(tactic));
  }

  /**
   * Solves the board, passing on each step, and returns why it stopped.
   *
   * @param ceiling the rating in tenths above which to give up, with {@link Stop#ENOUGH}
   */
  public static Stop climb(Board board, int ceiling, Budget budget, Consumer<Deduction> steps) {
    while (!board.isFull()) {
      Finds finds = Finds.easiest(budget);
      for (int i = 0; i < RUNGS.size() && !finds.isSatisfied() && budget.spend(1); i++) {
        if (RUNGS.get(i).rating() > ceiling) {
          return Stop.ENOUGH;
        }
        RUNGS.get(i).finder().find(board, finds);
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
