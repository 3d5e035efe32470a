package dev.nonet.logic.rule;

import dev.nonet.logic.argument.ListArguments;
import dev.nonet.logic.argument.NeededDigit;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.demand.RuleDemands;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.GeneralArgument.DigitSets;
import dev.nonet.logic.evidence.GeneralArgument.NoWayWithout;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.RuleEvidence.LockedInRule;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Distinct;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A rule cannot do without a digit, so a cell that sees all its places there loses it. */
public final class LockedInRuleFinder implements Finder {
  private static final TechniqueId TECHNIQUE = TechniqueId.LOCKED_IN_RULE;

  /** For a demand that is joint or derived, and again for one whose ways cannot be listed. */
  private static final int EXTRA_RATING = 4;

  @Override
  public void find(Board board, DeductionCollector collector) {
    RuleDemands rules = board.rules();
    find(board, rules.stated(), 0, collector);
    find(board, rules.joint(), EXTRA_RATING, collector);
    find(board, rules.derived(), EXTRA_RATING, collector);
  }

  private static void find(
      Board board, List<Demand> demands, int extraRating, DeductionCollector collector) {
    long[] states = board.cellStates();
    for (Demand demand : demands) {
      int rating = TECHNIQUE.rating() + extraRating + DemandFinder.extraRating(demand);
      if (Rank.of(rating, 0, 0) >= collector.rankToBeat()
          || board.rules().wasInVain(TECHNIQUE, demand, states)) {
        continue;
      }
      DemandState state = DemandState.of(board, demand);
      if (!collector.mayContinue() || !collector.budget().poll()) {
        return;
      }
      boolean needsAny = false;
      if (state.open().size() > 1 && DemandFinder.isManageable(board, state)) {
        for (int digit : Bits.each(board.candidates(state.open()))) {
          CellSet places = board.cellsWith(state.open(), digit);
          if (new NeededDigit(board, state, digit, places).holds()) {
            needsAny = true;
            tryDigit(board, state, digit, rating, collector);
          }
        }
      }
      if (!needsAny) {
        board.rules().noteInVain(TECHNIQUE, demand, states);
      }
    }
  }

  /** Some of the places may be enough, if the digit is needed twice. */
  private static void tryDigit(
      Board board, DemandState state, int digit, int rating, DeductionCollector collector) {
    Peers peers = board.rules().peers();
    CellSet all = board.cellsWith(state.open(), digit);
    Set<CellSet> tried = new LinkedHashSet<>(List.of(all));
    if (!peers.allDiffer(all.each()) && all.size() <= Demand.FEW) {
      for (int cell : board.cellsWith(peers.seeingAny(all), digit).minus(all).each()) {
        tried.add(all.and(peers.of(cell)));
      }
    }
    for (CellSet places : tried) {
      NeededDigit needed = new NeededDigit(board, state, digit, places);
      if (places.size() > (state.demand().constraint() instanceof Counts ? 0 : 1)
          && !board.cellsWith(peers.seeingAll(places), digit).isEmpty()
          && (places.equals(all) || needed.holds())) {
        add(needed, rating, collector);
      }
    }
  }

  private static void add(NeededDigit needed, int rating, DeductionCollector collector) {
    Board board = needed.board();
    DemandState state = needed.state();
    DemandArgument argument = needed.argument();
    boolean isUnlisted = argument instanceof NoWayWithout;
    Peers peers = board.rules().peers();
    long shown = Bits.of(needed.digit());
    CellSet group = state.open();
    // The same sets may show that a group of cells needs further digits.
    for (int i = 0; argument instanceof DigitSets sets && i < sets.groups().size(); i++) {
      int index = i;
      long inAll =
          sets.choices().stream().mapToLong(it -> it.get(index)).reduce(-1L, (a, b) -> a & b);
      if (sets.groups().get(i).containsAll(needed.places())) {
        group = sets.groups().get(i);
        shown |= inAll;
      }
    }
    Conclusion cleared = Conclusion.NONE;
    CellSet allPlaces = CellSet.EMPTY;
    Set<Rule> seenBy = new LinkedHashSet<>();
    for (int digit : Bits.each(shown)) {
      CellSet places = digit == needed.digit() ? needed.places() : board.cellsWith(group, digit);
      Conclusion more = Conclusion.removing(board, peers.seeingAll(places), Bits.of(digit));
      cleared = cleared.and(more);
      allPlaces = more.isEmpty() ? allPlaces : allPlaces.or(places);
      seenBy.addAll(RulePeerFinder.rulesBetween(places, more.cells(), peers));
    }
    // Among equals prefer a cage's sum, which makes a better sentence than that its digits differ.
    int tie = state.demand().constraint() instanceof Distinct ? 1 : 0;
    if (!isUnlisted || !state.demand().isJoint()) {
      collector.add(
          TECHNIQUE,
          Rank.of(
              rating + (isUnlisted ? 2 * EXTRA_RATING : ListArguments.extraRating(argument)),
              state.open().size(),
              tie),
          cleared,
          new LockedInRule(state, cleared.digits(), allPlaces, argument, List.copyOf(seenBy)));
    }
  }
}
