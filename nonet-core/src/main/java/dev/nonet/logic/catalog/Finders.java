package dev.nonet.logic.catalog;

import dev.nonet.logic.als.AlignedExclusion;
import dev.nonet.logic.als.AlsXz;
import dev.nonet.logic.als.DeathBlossom;
import dev.nonet.logic.als.SueDeCoq;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.chain.AlternatingChain;
import dev.nonet.logic.chain.Links;
import dev.nonet.logic.chain.NiceLoop;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Tactic;
import dev.nonet.logic.forcing.ForcingChain;
import dev.nonet.logic.pattern.EmptyRectangle;
import dev.nonet.logic.pattern.FinnedFish;
import dev.nonet.logic.pattern.Fish;
import dev.nonet.logic.pattern.FullHouse;
import dev.nonet.logic.pattern.HiddenSingle;
import dev.nonet.logic.pattern.HiddenSubset;
import dev.nonet.logic.pattern.LockedCandidates;
import dev.nonet.logic.pattern.MultiColoring;
import dev.nonet.logic.pattern.NakedSingle;
import dev.nonet.logic.pattern.NakedSubset;
import dev.nonet.logic.pattern.SimpleColoring;
import dev.nonet.logic.pattern.TurbotFish;
import dev.nonet.logic.pattern.WWing;
import dev.nonet.logic.pattern.Wing;
import dev.nonet.logic.rule.Apartness;
import dev.nonet.logic.rule.Contradiction;
import dev.nonet.logic.rule.LockedInRule;
import dev.nonet.logic.rule.Restriction;
import dev.nonet.logic.unique.AvoidableRectangle;
import dev.nonet.logic.unique.BivalueGrave;
import dev.nonet.logic.unique.UniqueLoop;
import dev.nonet.logic.unique.UniqueRectangle;

/** The finder of each technique. */
public final class Finders {
  private static final int ANY = Integer.MAX_VALUE / 2;

  private Finders() {}

  /** Returns the finder of a tactic. It may also report tactics that share its search. */
  public static Finder of(Tactic tactic) {
    return switch (tactic) {
      case FULL_HOUSE -> new FullHouse();
      case HIDDEN_SINGLE -> new HiddenSingle();
      case NAKED_SINGLE -> new NakedSingle();
      case POINTING, CLAIMING -> new LockedCandidates(false);
      case DIRECT_POINTING, DIRECT_CLAIMING -> new LockedCandidates(true);
      case NAKED_PAIR -> new NakedSubset(tactic, 2);
      case NAKED_TRIPLE -> new NakedSubset(tactic, 3);
      case NAKED_QUAD -> new NakedSubset(tactic, 4);
      case HIDDEN_PAIR, DIRECT_HIDDEN_PAIR -> new HiddenSubset(tactic, 2);
      case HIDDEN_TRIPLE, DIRECT_HIDDEN_TRIPLE -> new HiddenSubset(tactic, 3);
      case HIDDEN_QUAD -> new HiddenSubset(tactic, 4);
      case X_WING -> new Fish(tactic, 2);
      case SWORDFISH -> new Fish(tactic, 3);
      case JELLYFISH -> new Fish(tactic, 4);
      case FINNED_X_WING, SASHIMI_X_WING ->
          new FinnedFish(Tactic.FINNED_X_WING, Tactic.SASHIMI_X_WING, 2);
      case FINNED_SWORDFISH, SASHIMI_SWORDFISH ->
          new FinnedFish(Tactic.FINNED_SWORDFISH, Tactic.SASHIMI_SWORDFISH, 3);
      case FINNED_JELLYFISH, SASHIMI_JELLYFISH ->
          new FinnedFish(Tactic.FINNED_JELLYFISH, Tactic.SASHIMI_JELLYFISH, 4);
      case SKYSCRAPER, TWO_STRING_KITE, TURBOT_FISH -> new TurbotFish();
      case EMPTY_RECTANGLE -> new EmptyRectangle();
      case SIMPLE_COLORING -> new SimpleColoring();
      case MULTI_COLORING -> new MultiColoring();
      case XY_WING -> new Wing(tactic, 2);
      case XYZ_WING -> new Wing(tactic, 3);
      case W_WING -> new WWing();
      case UNIQUE_RECTANGLE_1,
          UNIQUE_RECTANGLE_2,
          UNIQUE_RECTANGLE_3,
          UNIQUE_RECTANGLE_4,
          UNIQUE_RECTANGLE_5,
          UNIQUE_RECTANGLE_6,
          HIDDEN_RECTANGLE ->
          new UniqueRectangle();
      case AVOIDABLE_RECTANGLE_1, AVOIDABLE_RECTANGLE_2 -> new AvoidableRectangle();
      case UNIQUE_LOOP -> new UniqueLoop();
      case BUG_1, BUG_2, BUG_3, BUG_4 -> new BivalueGrave();
      case ALS_XZ -> new AlsXz();
      case DEATH_BLOSSOM -> new DeathBlossom();
      case SUE_DE_COQ -> new SueDeCoq();
      case ALIGNED_PAIR_EXCLUSION -> new AlignedExclusion(tactic, 2);
      case ALIGNED_TRIPLET_EXCLUSION -> new AlignedExclusion(tactic, 3);
      case NISHIO -> ForcingChain.NISHIO;
      case CELL_FORCING_CHAIN, HOUSE_FORCING_CHAIN -> ForcingChain.MULTIPLE;
      case DYNAMIC_FORCING_CHAIN -> ForcingChain.DYNAMIC;
      case DYNAMIC_FORCING_CHAIN_PLUS -> ForcingChain.PLUS;
      case NESTED_FORCING_CHAIN -> Finders::findLeastNested;
      case NO_REPEAT -> Apartness::findRepeats;
      case RULE_POINTING -> Apartness::findPointing;
      case CAGE_COMBINATION, RULE_RESTRICTION, INNIES_AND_OUTIES -> new Restriction(tactic);
      case LOCKED_IN_RULE -> new LockedInRule();
      case RULE_CONTRADICTION -> new Contradiction();
      default -> onTheChainEngine(tactic);
    };
  }

  private static Finder onTheChainEngine(Tactic tactic) {
    return switch (tactic) {
      case REMOTE_PAIR -> new AlternatingChain(tactic, Links.SAME_PAIR, 4, ANY);
      case X_CHAIN -> new AlternatingChain(tactic, Links.X, 2, ANY);
      case XY_CHAIN -> new AlternatingChain(tactic, Links.Y, 3, ANY);
      case AIC -> new AlternatingChain(tactic, Links.MIXED, 2, ANY);
      case GROUPED_X_CHAIN -> new AlternatingChain(tactic, Links.GROUPED_X, 2, ANY);
      case GROUPED_AIC -> new AlternatingChain(tactic, Links.GROUPED, 2, ANY);
      case ALS_AIC -> new AlternatingChain(tactic, Links.ALL, 2, ANY);
      case ALS_XY_WING -> new AlternatingChain(tactic, Links.SETS, 3, 3);
      case ALS_CHAIN -> new AlternatingChain(tactic, Links.SETS, 4, ANY);
      case X_CYCLE -> NiceLoop.continuous(tactic, Links.X);
      case XY_CYCLE -> NiceLoop.continuous(tactic, Links.Y);
      case NICE_LOOP -> NiceLoop.continuous(tactic, Links.MIXED);
      case GROUPED_NICE_LOOP -> NiceLoop.continuous(tactic, Links.GROUPED);
      case DISCONTINUOUS_X_CYCLE -> NiceLoop.discontinuous(tactic, Links.X);
      case DISCONTINUOUS_NICE_LOOP -> NiceLoop.discontinuous(tactic, Links.MIXED);
      case GROUPED_DISCONTINUOUS_NICE_LOOP -> NiceLoop.discontinuous(tactic, Links.GROUPED);
      default -> throw new IllegalArgumentException("no finder for " + tactic);
    };
  }

  private static void findLeastNested(Board board, Finds finds) {
    for (int level = 0; level < ForcingChain.NESTED.size() && finds.first() == null; level++) {
      ForcingChain.NESTED.get(level).find(board, finds);
    }
  }
}
