package dev.nonet.logic.rule;

import dev.nonet.logic.argument.Arguer;
import dev.nonet.logic.argument.ColoringArguments;
import dev.nonet.logic.argument.CountsAreasAndChoices;
import dev.nonet.logic.argument.FallbackArguments;
import dev.nonet.logic.argument.LineBounds;
import dev.nonet.logic.argument.ListArguments;
import dev.nonet.logic.argument.PairArguments;
import dev.nonet.logic.argument.Restriction;
import dev.nonet.logic.argument.SpanArguments;
import dev.nonet.logic.argument.SumArguments;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.demand.RuleDemands;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.RuleEvidence.RuleRestriction;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Pair;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries one form of argument on each of some demands. */
public record DemandFinder(
    TechniqueId technique, Function<RuleDemands, List<Demand>> demands, Arguer arguer)
    implements Finder {
  /** More open cells than this are too many to add up in the head, unless they all differ. */
  private static final int MOST_LOOSE_CELLS = 4;

  /** A derived sum is rated a tenth higher for each further house, up to so many. */
  private static final int MOST_FOR_HOUSES = 4;

  /** The tenths that are added for the range of a derived sum of many cells. */
  private static final int FOR_MANY_CELLS = 18;

  /** Returns the finder of a technique that argues about one demand at a time. */
  public static Finder of(TechniqueId technique) {
    return switch (technique) {
      case ALLOWED_DIGITS ->
          new DemandFinder(
                  technique,
                  RuleDemands::wholeRules,
                  ((Arguer) PairArguments::allowed).or(PairArguments::betweenPeers))
              .and(new DemandFinder(technique, RuleDemands::stated, FallbackArguments::byPlace));
      case LINE_RANGE ->
          new DemandFinder(
              technique,
              RuleDemands::wholeRules,
              ((Arguer) PairArguments::rising).or(LineBounds::argue));
      case LINE_COLORING ->
          new DemandFinder(technique, RuleDemands::wholeRules, ColoringArguments::argue)
              .and(new DemandFinder(technique, RuleDemands::joint, ColoringArguments::alongARun));
      case PARTNER_DIGITS ->
          new DemandFinder(technique, RuleDemands::wholeRules, PairArguments::partners)
              .and(new SharedPartnerFinder());
      case CAGE_COMBINATION ->
          stated(
              technique,
              DemandFinder::isCage,
              ((Arguer) SumArguments::lastCell).or(ListArguments.ANY));
      case SUM_RANGE ->
          stated(technique, (board, state) -> state.demand().isSum(), SumArguments::range);
      case SUM_REMAINDER ->
          stated(technique, (board, state) -> state.demand().isSum(), SumArguments::remainder);
      case RULE_COUNT ->
          stated(
              technique,
              (board, state) -> state.demand().constraint() instanceof Counts,
              CountsAreasAndChoices::argue);
      case RULE_COMBINATION -> stated(technique, DemandFinder::isListed, ListArguments.ANY);
      case SUM_SPAN -> new DemandFinder(technique, RuleDemands::stated, SpanArguments::argue);
      case CLUES_TOGETHER -> new DemandFinder(technique, RuleDemands::joint, ListArguments.ANY);
      case INNIES_AND_OUTIES ->
          new DemandFinder(technique, RuleDemands::derived, DemandFinder::byDerivedSum);
      case SET_EQUIVALENCE ->
          new DemandFinder(technique, RuleDemands::bySetEquivalence, DemandFinder::byDerivedSum);
      case RULE_RESTRICTION ->
          new DemandFinder(technique, RuleDemands::stated, FallbackArguments.ANY);
      default -> throw new IllegalArgumentException("no argument for " + technique);
    };
  }

  private static Finder stated(
      TechniqueId technique, BiPredicate<Board, DemandState> applies, Arguer arguer) {
    return new DemandFinder(technique, RuleDemands::stated, where(applies, arguer));
  }

  private static Arguer where(BiPredicate<Board, DemandState> applies, Arguer arguer) {
    return (board, state) -> applies.test(board, state) ? arguer.argue(board, state) : null;
  }

  /** Returns whether the open cells differ and simply add up to a total. */
  private static boolean isCage(Board board, DemandState state) {
    return state.demand().isSum()
        && state.openSum().isPlain()
        && board.rules().peers().allDiffer(state.open().each());
  }

  private static boolean isListed(Board board, DemandState state) {
    Constraint constraint = state.demand().constraint();
    return !(constraint instanceof Pair || constraint instanceof Distinct || isCage(board, state));
  }

  /** Returns whether a person could work with the demand: some derived sums are too wide. */
  static boolean isManageable(Board board, DemandState state) {
    return !state.demand().isDerived()
        || state.open().size() <= MOST_LOOSE_CELLS
        || isCage(board, state);
  }

  /** Returns the demands that have something to choose, and that a person could work with. */
  static List<DemandState> clues(Board board, DeductionCollector collector) {
    RuleDemands rules = board.rules();
    return Stream.of(rules.stated(), rules.joint(), rules.derived())
        .flatMap(List::stream)
        .filter(demand -> !(demand.constraint() instanceof Distinct) && collector.mayContinue())
        .map(demand -> DemandState.of(board, demand))
        .filter(state -> state.open().size() > 1 && isManageable(board, state))
        .toList();
  }

  private static @Nullable Restriction byDerivedSum(Board board, DemandState state) {
    return isManageable(board, state)
        ? SumArguments.ANY.argue(board, state)
        : Restriction.harder(SumArguments.range(board, state), FOR_MANY_CELLS);
  }

  /** Returns by how many tenths a demand is harder to see for being derived from much. */
  static int extraRating(Demand demand) {
    Demand.Derivation from = demand.derivation();
    return from == null ? 0 : Math.min(MOST_FOR_HOUSES, Math.max(0, from.houses().size() - 1));
  }

  @Override
  public void find(Board board, DeductionCollector collector) {
    RuleDemands rules = board.rules();
    long[] states = board.cellStates();
    for (Demand demand : demands.apply(rules)) {
      if (rules.wasInVain(technique, demand, states)) {
        continue;
      }
      DemandState state = DemandState.of(board, demand);
      int rating = technique.rating() + extraRating(demand);
      int size = state.open().size();
      if (Rank.of(rating, size, 0) >= collector.rankToBeat()
          || !collector.mayContinue()
          || !collector.budget().poll()) {
        continue;
      }
      Restriction found = size == 0 ? null : arguer.argue(board, state);
      if (found == null) {
        rules.noteInVain(technique, demand, states);
      } else {
        Evidence evidence = new RuleRestriction(state, found.argument(), found.kept());
        collector.add(
            technique,
            Rank.of(rating + found.extraRating(), size, 0),
            found.conclusion(),
            evidence);
      }
    }
  }
}
