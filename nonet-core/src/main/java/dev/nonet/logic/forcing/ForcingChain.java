package dev.nonet.logic.forcing;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Tactic;
import dev.nonet.logic.pattern.Fish;
import dev.nonet.logic.pattern.HiddenSubset;
import dev.nonet.logic.pattern.LockedCandidates;
import dev.nonet.logic.pattern.NakedSubset;
import java.util.ArrayList;
import java.util.List;

/** The forcing techniques of the rating scale, which differ in how far they follow a premise. */
public final class ForcingChain implements Finder {
  /** One digit, followed dynamically to a contradiction. */
  public static final ForcingChain NISHIO =
      new ForcingChain(Tactic.NISHIO, 0, new PropagationRules(false, true, List.of()));

  /** Every case of a cell or a house, followed along the links that the board already has. */
  public static final ForcingChain MULTIPLE =
      new ForcingChain(Tactic.CELL_FORCING_CHAIN, 0, new PropagationRules(true, false, List.of()));

  /** Cases and contradictions, followed through the links that appear on the way. */
  public static final ForcingChain DYNAMIC =
      new ForcingChain(Tactic.DYNAMIC_FORCING_CHAIN, 0, new PropagationRules(true, true, List.of()));

  /** As {@link #DYNAMIC}, helped by intersections, pairs and X-Wings. */
  public static final ForcingChain PLUS = helped(Tactic.DYNAMIC_FORCING_CHAIN_PLUS, 0);

  private static final ForcingChain NESTING_CHAINS =
      helped(Tactic.NESTED_FORCING_CHAIN, 0, new ScaleChains());

  /** As {@link #PLUS}, helped also by ever stronger chains. */
  public static final List<ForcingChain> NESTED =
      List.of(
          NESTING_CHAINS,
          helped(Tactic.NESTED_FORCING_CHAIN, 5, new ScaleChains(), MULTIPLE),
          helped(Tactic.NESTED_FORCING_CHAIN, 10, DYNAMIC),
          helped(Tactic.NESTED_FORCING_CHAIN, 15, DYNAMIC, NESTING_CHAINS));

  private final Tactic tactic;
  private final int rating;
  private final PropagationRules rules;

  private ForcingChain(Tactic tactic, int surcharge, PropagationRules rules) {
    this.tactic = tactic;
    this.rating = tactic.rating() + surcharge;
    this.rules = rules;
  }

  private static ForcingChain helped(Tactic tactic, int surcharge, Finder... chains) {
    List<Finder> helpers = new ArrayList<>();
    helpers.add(new LockedCandidates(false));
    helpers.add(new HiddenSubset(Tactic.HIDDEN_PAIR, 2));
    helpers.add(new NakedSubset(Tactic.NAKED_PAIR, 2));
    helpers.add(new Fish(Tactic.X_WING, 2));
    helpers.addAll(List.of(chains));
    return new ForcingChain(tactic, surcharge, new PropagationRules(true, true, List.copyOf(helpers)));
  }

  /** Returns the rating of its shortest chains, in tenths. */
  public int rating() {
    return rating;
  }

  @Override
  public void find(Board board, Finds finds) {
    ForcingSearch search = new ForcingSearch(board, tactic, rating, rules, finds);
    int fewestCandidates = rules.dynamic() ? 2 : 3;
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (board.count(cell) >= fewestCandidates && !search.from(cell)) {
        return;
      }
    }
  }
}
