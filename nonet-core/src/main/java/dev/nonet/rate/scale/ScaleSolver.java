package dev.nonet.rate.scale;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.forcing.ForcingChainFinder;
import dev.nonet.logic.forcing.HelperCache;
import dev.nonet.logic.forcing.ScaleChains;
import dev.nonet.logic.search.Finders;
import dev.nonet.logic.unique.UniqueLoopFinder;
import dev.nonet.puzzle.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Solves as the scale prescribes: the first find of the first finder that has one, and again. */
public final class ScaleSolver {
  /** A search, and the lowest rating that it can give. These never fall along the list. */
  private record RatedFinder(int rating, Finder finder) {
    void find(Board board, HelperCache cache, DeductionCollector collector) {
      if (finder instanceof ForcingChainFinder forcing) {
        forcing.find(board, cache, collector);
      } else {
        finder.find(board, collector);
      }
    }
  }

  private static final List<RatedFinder> FINDERS = finders();

  private ScaleSolver() {}

  private static List<RatedFinder> finders() {
    List<RatedFinder> finders = new ArrayList<>();
    // A finder also reports the siblings of its technique: pointing brings claiming.
    for (TechniqueId technique :
        List.of(
            TechniqueId.FULL_HOUSE,
            TechniqueId.HIDDEN_SINGLE,
            TechniqueId.DIRECT_POINTING,
            TechniqueId.DIRECT_HIDDEN_PAIR,
            TechniqueId.NAKED_SINGLE,
            TechniqueId.DIRECT_HIDDEN_TRIPLE,
            TechniqueId.POINTING,
            TechniqueId.NAKED_PAIR,
            TechniqueId.X_WING,
            TechniqueId.HIDDEN_PAIR,
            TechniqueId.NAKED_TRIPLE,
            TechniqueId.SWORDFISH,
            TechniqueId.HIDDEN_TRIPLE,
            TechniqueId.XY_WING,
            TechniqueId.XYZ_WING)) {
      finders.add(finderOf(technique));
    }
    finders.add(new RatedFinder(TechniqueId.UNIQUE_RECTANGLE_1.rating(), new UniqueLoopFinder()));
    finders.add(finderOf(TechniqueId.NAKED_QUAD));
    finders.add(finderOf(TechniqueId.JELLYFISH));
    finders.add(finderOf(TechniqueId.HIDDEN_QUAD));
    finders.add(finderOf(TechniqueId.BUG_1));
    finders.add(finderOf(TechniqueId.ALIGNED_PAIR_EXCLUSION));
    finders.add(new RatedFinder(TechniqueId.X_CYCLE.rating(), new ScaleChains()));
    finders.add(finderOf(TechniqueId.ALIGNED_TRIPLET_EXCLUSION));
    finders.add(finderOf(TechniqueId.NISHIO));
    finders.add(finderOf(TechniqueId.CELL_FORCING_CHAIN));
    finders.add(finderOf(TechniqueId.DYNAMIC_FORCING_CHAIN));
    finders.add(finderOf(TechniqueId.DYNAMIC_FORCING_CHAIN_PLUS));
    for (ForcingChainFinder nested : ForcingChainFinder.NESTED) {
      finders.add(new RatedFinder(nested.rating(), nested));
    }
    return List.copyOf(finders);
  }

  private static RatedFinder finderOf(TechniqueId technique) {
    return new RatedFinder(technique.rating(), Finders.of(technique));
  }

  /**
   * Solves the board, passing on each step, and returns why it stopped.
   *
   * @param ceiling the rating in tenths above which to give up, with {@link Stop#ENOUGH}
   */
  public static Stop solve(
      Board board, int ceiling, SearchBudget budget, Consumer<Deduction> steps) {
    HelperCache cache = new HelperCache();
    while (!board.isFull()) {
      DeductionCollector collector = DeductionCollector.easiest(budget);
      for (int i = 0; i < FINDERS.size() && !collector.isSatisfied() && budget.spend(1); i++) {
        if (FINDERS.get(i).rating() > ceiling) {
          return Stop.ENOUGH;
        }
        FINDERS.get(i).find(board, cache, collector);
      }
      // What a search had found when it was cut short may not be the scale's choice.
      Stop cutShort = budget.stop();
      if (cutShort != null) {
        return cutShort;
      }
      Deduction step = collector.first();
      if (step == null) {
        return Stop.STUCK;
      }
      if (step.rating() > ceiling) {
        return Stop.ENOUGH;
      }
      steps.accept(step);
      step.conclusion().applyTo(board);
    }
    return Stop.FINISHED;
  }
}
