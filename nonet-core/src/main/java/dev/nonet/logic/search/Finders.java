package dev.nonet.logic.search;

import dev.nonet.logic.als.AlignedExclusionFinder;
import dev.nonet.logic.als.AlsXzFinder;
import dev.nonet.logic.als.DeathBlossomFinder;
import dev.nonet.logic.als.SueDeCoqFinder;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.chain.AlternatingChainFinder;
import dev.nonet.logic.chain.LinkTypes;
import dev.nonet.logic.chain.NiceLoopFinder;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.fish.ComplexFishFinder;
import dev.nonet.logic.fish.KrakenFishFinder;
import dev.nonet.logic.forcing.ForcingChainFinder;
import dev.nonet.logic.pattern.EmptyRectangleFinder;
import dev.nonet.logic.pattern.FinnedFishFinder;
import dev.nonet.logic.pattern.FishFinder;
import dev.nonet.logic.pattern.FullHouseFinder;
import dev.nonet.logic.pattern.HiddenSingleFinder;
import dev.nonet.logic.pattern.HiddenSubsetFinder;
import dev.nonet.logic.pattern.LockedCandidatesFinder;
import dev.nonet.logic.pattern.MultiColoringFinder;
import dev.nonet.logic.pattern.NakedSingleFinder;
import dev.nonet.logic.pattern.NakedSubsetFinder;
import dev.nonet.logic.pattern.SimpleColoringFinder;
import dev.nonet.logic.pattern.TurbotFishFinder;
import dev.nonet.logic.pattern.WWingFinder;
import dev.nonet.logic.pattern.WingFinder;
import dev.nonet.logic.rule.DemandFinder;
import dev.nonet.logic.rule.EqualSetsFinder;
import dev.nonet.logic.rule.LockedInRuleFinder;
import dev.nonet.logic.rule.RuleChainFinder;
import dev.nonet.logic.rule.RuleContradictionFinder;
import dev.nonet.logic.rule.RulePeerFinder;
import dev.nonet.logic.rule.SharedDigitsFinder;
import dev.nonet.logic.unique.AvoidableRectangleFinder;
import dev.nonet.logic.unique.BivalueGraveFinder;
import dev.nonet.logic.unique.UniqueLoopFinder;
import dev.nonet.logic.unique.UniqueRectangleFinder;

/** The finder of each technique. */
public final class Finders {
  private static final int ANY = Integer.MAX_VALUE / 2;

  private Finders() {}

  /** Returns the finder of a technique. It may also report techniques that share its search. */
  public static Finder of(TechniqueId technique) {
    return switch (technique) {
      case FULL_HOUSE -> new FullHouseFinder();
      case HIDDEN_SINGLE -> new HiddenSingleFinder();
      case NAKED_SINGLE -> new NakedSingleFinder();
      case POINTING, CLAIMING -> new LockedCandidatesFinder(false);
      case DIRECT_POINTING, DIRECT_CLAIMING -> new LockedCandidatesFinder(true);
      case NAKED_PAIR -> new NakedSubsetFinder(technique, 2);
      case NAKED_TRIPLE -> new NakedSubsetFinder(technique, 3);
      case NAKED_QUAD -> new NakedSubsetFinder(technique, 4);
      case HIDDEN_PAIR, DIRECT_HIDDEN_PAIR -> new HiddenSubsetFinder(technique, 2);
      case HIDDEN_TRIPLE, DIRECT_HIDDEN_TRIPLE -> new HiddenSubsetFinder(technique, 3);
      case HIDDEN_QUAD -> new HiddenSubsetFinder(technique, 4);
      case X_WING -> new FishFinder(technique, 2);
      case SWORDFISH -> new FishFinder(technique, 3);
      case JELLYFISH -> new FishFinder(technique, 4);
      case FINNED_X_WING, SASHIMI_X_WING ->
          new FinnedFishFinder(TechniqueId.FINNED_X_WING, TechniqueId.SASHIMI_X_WING, 2);
      case FINNED_SWORDFISH, SASHIMI_SWORDFISH ->
          new FinnedFishFinder(TechniqueId.FINNED_SWORDFISH, TechniqueId.SASHIMI_SWORDFISH, 3);
      case FINNED_JELLYFISH, SASHIMI_JELLYFISH ->
          new FinnedFishFinder(TechniqueId.FINNED_JELLYFISH, TechniqueId.SASHIMI_JELLYFISH, 4);
      case FRANKEN_FISH, FINNED_FRANKEN_FISH, MUTANT_FISH, FINNED_MUTANT_FISH ->
          new ComplexFishFinder(technique);
      case KRAKEN_FISH_1, KRAKEN_FISH_2 -> new KrakenFishFinder(technique);
      case SKYSCRAPER, TWO_STRING_KITE, TURBOT_FISH -> new TurbotFishFinder();
      case EMPTY_RECTANGLE -> new EmptyRectangleFinder();
      case SIMPLE_COLORING -> new SimpleColoringFinder();
      case MULTI_COLORING -> new MultiColoringFinder();
      case XY_WING -> new WingFinder(technique, 2);
      case XYZ_WING -> new WingFinder(technique, 3);
      case W_WING -> new WWingFinder();
      case UNIQUE_RECTANGLE_1,
          UNIQUE_RECTANGLE_2,
          UNIQUE_RECTANGLE_3,
          UNIQUE_RECTANGLE_4,
          UNIQUE_RECTANGLE_5,
          UNIQUE_RECTANGLE_6,
          HIDDEN_RECTANGLE ->
          new UniqueRectangleFinder();
      case AVOIDABLE_RECTANGLE_1, AVOIDABLE_RECTANGLE_2 -> new AvoidableRectangleFinder();
      case UNIQUE_LOOP -> new UniqueLoopFinder();
      case BUG_1, BUG_2, BUG_3, BUG_4 -> new BivalueGraveFinder();
      case ALS_XZ -> new AlsXzFinder();
      case DEATH_BLOSSOM -> new DeathBlossomFinder();
      case SUE_DE_COQ -> new SueDeCoqFinder();
      case ALIGNED_PAIR_EXCLUSION -> new AlignedExclusionFinder(technique, 2);
      case ALIGNED_TRIPLET_EXCLUSION -> new AlignedExclusionFinder(technique, 3);
      case NISHIO -> ForcingChainFinder.NISHIO;
      case CELL_FORCING_CHAIN, HOUSE_FORCING_CHAIN -> ForcingChainFinder.MULTIPLE;
      case DYNAMIC_FORCING_CHAIN -> ForcingChainFinder.DYNAMIC;
      case DYNAMIC_FORCING_CHAIN_PLUS -> ForcingChainFinder.PLUS;
      case NESTED_FORCING_CHAIN -> Finders::findLeastNested;
      default ->
          technique.family() == TechniqueId.Family.RULES
              ? ruleFinder(technique)
              : chainFinder(technique);
    };
  }

  private static Finder ruleFinder(TechniqueId technique) {
    return switch (technique) {
      case NO_REPEAT -> RulePeerFinder::findRepeats;
      case RULE_POINTING -> RulePeerFinder::findPointing;
      case RULE_SUBSET -> RulePeerFinder::findSubsets;
      case LOCKED_IN_RULE -> new LockedInRuleFinder();
      case SHARED_DIGITS -> SharedDigitsFinder::find;
      case LEFTOVERS -> EqualSetsFinder::findLeftovers;
      case SET_EQUIVALENCE -> DemandFinder.of(technique).and(EqualSetsFinder::findEquivalence);
      case RULE_EXCLUSION -> new RuleChainFinder(technique, 1, 1);
      case RULE_WING -> new RuleChainFinder(technique, 2, 3);
      case RULE_CHAIN -> new RuleChainFinder(technique, 4, 10);
      case RULE_CONTRADICTION -> new RuleContradictionFinder();
      default -> DemandFinder.of(technique);
    };
  }

  private static Finder chainFinder(TechniqueId technique) {
    return switch (technique) {
      case REMOTE_PAIR -> new AlternatingChainFinder(technique, LinkTypes.SAME_PAIR, 4, ANY);
      case X_CHAIN -> new AlternatingChainFinder(technique, LinkTypes.X, 2, ANY);
      case XY_CHAIN -> new AlternatingChainFinder(technique, LinkTypes.Y, 3, ANY);
      case AIC -> new AlternatingChainFinder(technique, LinkTypes.MIXED, 2, ANY);
      case GROUPED_X_CHAIN -> new AlternatingChainFinder(technique, LinkTypes.GROUPED_X, 2, ANY);
      case GROUPED_AIC -> new AlternatingChainFinder(technique, LinkTypes.GROUPED, 2, ANY);
      case ALS_AIC -> new AlternatingChainFinder(technique, LinkTypes.ALL, 2, ANY);
      case ALS_XY_WING -> new AlternatingChainFinder(technique, LinkTypes.SETS, 3, 3);
      case ALS_CHAIN -> new AlternatingChainFinder(technique, LinkTypes.SETS, 4, ANY);
      case X_CYCLE -> NiceLoopFinder.continuous(technique, LinkTypes.X);
      case XY_CYCLE -> NiceLoopFinder.continuous(technique, LinkTypes.Y);
      case NICE_LOOP -> NiceLoopFinder.continuous(technique, LinkTypes.MIXED);
      case GROUPED_NICE_LOOP -> NiceLoopFinder.continuous(technique, LinkTypes.GROUPED);
      case DISCONTINUOUS_X_CYCLE -> NiceLoopFinder.discontinuous(technique, LinkTypes.X);
      case DISCONTINUOUS_NICE_LOOP -> NiceLoopFinder.discontinuous(technique, LinkTypes.MIXED);
      case GROUPED_DISCONTINUOUS_NICE_LOOP ->
          NiceLoopFinder.discontinuous(technique, LinkTypes.GROUPED);
      default -> throw new IllegalArgumentException("no finder for " + technique);
    };
  }

  private static void findLeastNested(Board board, DeductionCollector collector) {
    for (int level = 0;
        level < ForcingChainFinder.NESTED.size() && collector.first() == null;
        level++) {
      ForcingChainFinder.NESTED.get(level).find(board, collector);
    }
  }
}
