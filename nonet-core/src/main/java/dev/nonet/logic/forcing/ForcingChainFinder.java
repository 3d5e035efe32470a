package dev.nonet.logic.forcing;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.pattern.FishFinder;
import dev.nonet.logic.pattern.HiddenSubsetFinder;
import dev.nonet.logic.pattern.LockedCandidatesFinder;
import dev.nonet.logic.pattern.NakedSubsetFinder;
import java.util.ArrayList;
import java.util.List;

/** The forcing techniques of the rating scale, which differ in how far they follow a premise. */
public final class ForcingChainFinder implements Finder {
  /** One digit, followed dynamically to a contradiction. */
  public static final ForcingChainFinder NISHIO =
      new ForcingChainFinder(TechniqueId.NISHIO, 0, new PropagationRules(false, true, List.of()));

  /** Every case of a cell or a house, followed along the links that the board already has. */
  public static final ForcingChainFinder MULTIPLE =
      new ForcingChainFinder(
          TechniqueId.CELL_FORCING_CHAIN, 0, new PropagationRules(true, false, List.of()));

  /** Cases and contradictions, followed through the links that appear on the way. */
  public static final ForcingChainFinder DYNAMIC =
      new ForcingChainFinder(
          TechniqueId.DYNAMIC_FORCING_CHAIN, 0, new PropagationRules(true, true, List.of()));

  /** As {@link #DYNAMIC}, helped by intersections, pairs and X-Wings. */
  public static final ForcingChainFinder PLUS = helped(TechniqueId.DYNAMIC_FORCING_CHAIN_PLUS, 0);

  private static final ForcingChainFinder NESTING_CHAINS =
      helped(TechniqueId.NESTED_FORCING_CHAIN, 0, new ScaleChains());

  /** As {@link #PLUS}, helped also by ever stronger chains. */
  public static final List<ForcingChainFinder> NESTED =
      List.of(
          NESTING_CHAINS,
          helped(TechniqueId.NESTED_FORCING_CHAIN, 5, new ScaleChains(), MULTIPLE),
          helped(TechniqueId.NESTED_FORCING_CHAIN, 10, DYNAMIC),
          helped(TechniqueId.NESTED_FORCING_CHAIN, 15, DYNAMIC, NESTING_CHAINS));

  private final TechniqueId technique;
  private final int rating;
  private final PropagationRules rules;

  private ForcingChainFinder(TechniqueId technique, int surcharge, PropagationRules rules) {
    this.technique = technique;
    this.rating = technique.rating() + surcharge;
    this.rules = rules;
  }

  private static ForcingChainFinder helped(TechniqueId technique, int surcharge, Finder... chains) {
    List<Finder> helpers = new ArrayList<>();
    helpers.add(new LockedCandidatesFinder(false));
    helpers.add(new HiddenSubsetFinder(TechniqueId.HIDDEN_PAIR, 2));
    helpers.add(new NakedSubsetFinder(TechniqueId.NAKED_PAIR, 2));
    helpers.add(new FishFinder(TechniqueId.X_WING, 2));
    helpers.addAll(List.of(chains));
    return new ForcingChainFinder(
        technique, surcharge, new PropagationRules(true, true, List.copyOf(helpers)));
  }

  /** Returns the rating of its shortest chains, in tenths. */
  public int rating() {
    return rating;
  }

  @Override
  public void find(Board board, DeductionCollector collector) {
    find(board, HelperCache.NONE, collector);
  }

  /** Finds the same, but asks the helpers only about boards that are not in the cache. */
  public void find(Board board, HelperCache cache, DeductionCollector collector) {
    cache.narrowTo(board);
    ForcingSearch search = new ForcingSearch(board, technique, rating, rules, cache, collector);
    int fewestCandidates = rules.dynamic() ? 2 : 3;
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (board.count(cell) >= fewestCandidates && !search.from(cell)) {
        return;
      }
    }
  }
}
