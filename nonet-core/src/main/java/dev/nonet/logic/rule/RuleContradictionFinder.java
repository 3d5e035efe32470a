package dev.nonet.logic.rule;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.RuleEvidence.RuleContradiction;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A candidate goes if, by singles and the rules, it leads to a cell, a house or a rule that cannot
 * be filled. The shortest such trial wins, counted once for each rival of the candidate, since the
 * fewer those are, the nearer it brings a digit.
 */
public final class RuleContradictionFinder implements Finder {
  private static final TechniqueId TECHNIQUE = TechniqueId.RULE_CONTRADICTION;

  /** How many consequences are followed at first. */
  private static final int NEAR = 60;

  /** How many are followed if that finds nothing, and then with locked digits too. */
  private static final int FAR = 1000;

  /** A proof of so few lines is not worth a search for a shorter one. */
  private static final int SHORT = 6;

  private static final int MOST_CELLS_DERIVED = 3;

  @Override
  public void find(Board board, DeductionCollector collector) {
    List<List<WayTable>> cluesOn = cluesByCell(board);
    search(board, cluesOn, NEAR, collector);
    if (collector.first() == null) {
      search(board, cluesOn, FAR, collector);
    }
  }

  private static void search(
      Board board, List<List<WayTable>> cluesOn, int reach, DeductionCollector collector) {
    for (int cell = 0; cell < board.cellCount(); cell++) {
      int at = cell;
      for (int digit : Bits.each(board.candidates(cell))) {
        if (!collector.budget().poll()
            || (collector.isSatisfied() && Rank.complexity(collector.rankToBeat()) <= SHORT)) {
          return;
        }
        if (collector.rankToBeat(Literal.off(cell, digit)) > Rank.of(TECHNIQUE.rating(), 0, 0)) {
          tryDigit(
              board,
              cell,
              digit,
              digits ->
                  new RuleTrial(board, cluesOn, reach == FAR, collector.budget())
                      .refute(at, digits, reach),
              collector);
        }
      }
    }
  }

  /** Further digits of the cell join the supposition if they fail much as the first does. */
  private static void tryDigit(
      Board board,
      int cell,
      int digit,
      LongFunction<@Nullable RuleContradiction> trial,
      DeductionCollector collector) {
    RuleContradiction proof = trial.apply(Bits.of(digit));
    if (proof == null) {
      return;
    }
    int length = proof.leadUp().size() + 2;
    long rank = Rank.ofChain(TECHNIQUE.rating(), length * rivals(board, cell, digit), 0);
    for (int other :
        Bits.each(rank < collector.rankToBeat() ? board.candidates(cell) & ~Bits.of(digit) : 0)) {
      RuleContradiction wider = trial.apply(proof.digits() | Bits.of(other));
      proof = wider != null && wider.leadUp().size() <= length + length / 2 ? wider : proof;
    }
    collector.add(TECHNIQUE, rank, Conclusion.removing(board, cell, proof.digits()), proof);
  }

  /** Returns how many other options the candidate's cell has or, if fewer, its digit in a house. */
  private static int rivals(Board board, int cell, int digit) {
    int options = board.count(cell);
    for (int house : board.geometry().housesOf(cell)) {
      options =
          board.places(house, digit) == 0
              ? options
              : Math.min(options, Bits.count(board.places(house, digit)));
    }
    return Math.max(1, options - 1);
  }

  private static List<List<WayTable>> cluesByCell(Board board) {
    List<List<WayTable>> cluesOn = new ArrayList<>();
    for (int cell = 0; cell < board.cellCount(); cell++) {
      cluesOn.add(new ArrayList<>());
    }
    for (List<Demand> demands : List.of(board.rules().stated(), board.rules().derived())) {
      for (Demand demand : demands) {
        DemandState state = DemandState.of(board, demand);
        WayTable clue =
            !state.open().isEmpty() && DemandFinder.isManageable(board, state)
                ? new WayTable(board, state)
                : null;
        if (clue != null
            && (!demand.isDerived()
                || (clue.hasWays() && state.open().size() <= MOST_CELLS_DERIVED))) {
          for (int cell : state.open().each()) {
            cluesOn.get(cell).add(clue);
          }
        }
      }
    }
    return cluesOn;
  }
}
