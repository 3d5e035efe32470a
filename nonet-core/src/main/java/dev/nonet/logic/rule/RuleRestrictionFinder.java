package dev.nonet.logic.rule;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.RuleDemands;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.RuleEvidence.RuleRestriction;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.CellSet;

/** A candidate goes if one rule, or one sum of innies or outies, cannot be kept with it. */
public record RuleRestrictionFinder(TechniqueId technique) implements Finder {
  /**
   * More open cells than this are too many to add up in the head, unless they are a combination.
   */
  private static final int MAX_LOOSE_CELLS = 4;

  @Override
  public void find(Board board, DeductionCollector collector) {
    RuleDemands rules = board.rules();
    for (Demand demand : rules.demands()) {
      if (demand.isDerived() != (technique == TechniqueId.INNIES_AND_OUTIES)) {
        continue;
      }
      CellSet open = CellSet.of(demand.cells()).where(board::isOpen);
      if (!open.isEmpty()
          && techniqueOf(rules, demand, open) == technique
          && isManageable(rules, demand, open)
          && collector.mayContinue()) {
        tryDemand(board, DemandState.of(board, demand, open), collector);
      }
    }
  }

  private static TechniqueId techniqueOf(RuleDemands rules, Demand demand, CellSet open) {
    if (demand.isDerived()) {
      return TechniqueId.INNIES_AND_OUTIES;
    }
    return demand.isPlainSum() && rules.peers().allDiffer(open.each())
        ? TechniqueId.CAGE_COMBINATION
        : TechniqueId.RULE_RESTRICTION;
  }

  /** Returns whether a person could work with the demand: some sums of innies are too wide. */
  static boolean isManageable(RuleDemands rules, Demand demand, CellSet open) {
    return !demand.isDerived()
        || open.size() <= MAX_LOOSE_CELLS
        || (demand.isPlainSum() && rules.peers().allDiffer(open.each()));
  }

  private void tryDemand(Board board, DemandState state, DeductionCollector collector) {
    long rank = Rank.of(technique.rating(), state.open().size(), 0);
    if (rank < collector.rankToBeat() && collector.budget().poll()) {
      Restriction.of(board, state)
          .ifPresent(
              found -> {
                Evidence evidence = new RuleRestriction(state, found.argument());
                collector.add(new Deduction(technique, rank, found.conclusion(), evidence));
              });
    }
  }
}
