package dev.nonet.logic.rule;

import dev.nonet.engine.IntList;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.RuleEvidence.NoRepeat;
import dev.nonet.logic.evidence.RuleEvidence.RulePointing;
import dev.nonet.logic.evidence.RuleEvidence.RuleSubset;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.Rule;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A rule can make cells differ that share no house. So a cell loses a digit if, with the help of
 * rules, it differs from a cell that holds the digit, or from all the digit's places in a house.
 */
public final class RulePeerFinder {
  private static final int LARGEST_SUBSET = 4;

  private RulePeerFinder() {}

  /** Finds the candidates that would repeat a filled cell's digit against a rule. */
  public static void findRepeats(Board board, DeductionCollector collector) {
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (!board.isOpen(cell)) {
        Set<Rule> rules = new LinkedHashSet<>();
        Conclusion cleared = clearAround(board, CellSet.of(cell), board.digit(cell), rules);
        if (!cleared.isEmpty()) {
          Evidence repeat = new NoRepeat(cell, board.digit(cell), List.copyOf(rules));
          collector.add(TechniqueId.NO_REPEAT, cleared, repeat);
        }
      }
    }
  }

  /** Finds the candidates that would leave a house no place for their digit. */
  public static void findPointing(Board board, DeductionCollector collector) {
    for (int house = 0; house < board.geometry().houseCount() && collector.mayContinue(); house++) {
      for (int digit = 0; digit < board.digitCount(); digit++) {
        CellSet places = board.cellsWith(house, digit);
        Set<Rule> rules = new LinkedHashSet<>();
        Conclusion cleared = clearAround(board, places, digit, rules);
        if (!cleared.isEmpty()) {
          Evidence pointing = new RulePointing(house, digit, places, List.copyOf(rules));
          collector.add(
              Deduction.sized(TechniqueId.RULE_POINTING, places.size(), cleared, pointing));
        }
      }
    }
  }

  /** Returns the eliminations that need a rule, and adds the rules that they need to a set. */
  private static Conclusion clearAround(Board board, CellSet holders, int digit, Set<Rule> used) {
    Peers peers = board.rules().peers();
    IntList eliminations = new IntList();
    CellSet targets =
        holders.isEmpty() ? holders : board.cellsWith(peers.seeingAll(holders), digit);
    if (targets.isEmpty()) {
      return Conclusion.NONE;
    }
    for (int holder : holders.each()) {
      for (int target : targets.and(peers.outsideHouses(holder)).each()) {
        eliminations.add(Literal.off(target, digit));
        used.add(peers.ruleBetween(holder, target).orElseThrow());
      }
    }
    return Conclusion.of(eliminations);
  }

  /** Finds cells that see each other and have as many digits, where a rule takes part. */
  public static void findSubsets(Board board, DeductionCollector collector) {
    extend(board, CellSet.EMPTY, board.cellsWithCount(2, LARGEST_SUBSET), collector);
  }

  private static void extend(
      Board board, CellSet chosen, CellSet among, DeductionCollector collector) {
    for (int cell : among.each()) {
      CellSet cells = chosen.or(CellSet.of(cell));
      long digits = board.candidates(cells);
      if (Bits.count(digits) == cells.size()) {
        trySubset(board, new CandidateSet(cells, digits), collector);
      } else if (Bits.count(digits) <= LARGEST_SUBSET && collector.mayContinue()) {
        extend(
            board,
            cells,
            among.and(board.rules().peers().of(cell)).where(it -> it > cell),
            collector);
      }
    }
  }

  private static void trySubset(Board board, CandidateSet set, DeductionCollector collector) {
    Peers peers = board.rules().peers();
    Set<Rule> rules = new LinkedHashSet<>(rulesBetween(set.cells(), set.cells(), peers));
    Conclusion cleared = Conclusion.NONE;
    for (int digit : Bits.each(set.digits())) {
      CellSet holders = board.cellsWith(set.cells(), digit);
      CellSet targets = board.cellsWith(peers.seeingAll(holders), digit);
      rules.addAll(rulesBetween(holders, targets, peers));
      cleared = cleared.and(Conclusion.removing(board, targets, Bits.of(digit)));
    }
    if (!rules.isEmpty()) {
      int size = set.cells().size();
      long rank = Rank.of(TechniqueId.RULE_SUBSET.rating() + 4 * (size - 2), size, 0);
      collector.add(
          TechniqueId.RULE_SUBSET, rank, cleared, new RuleSubset(set, List.copyOf(rules)));
    }
  }

  /** Returns the rules by which some cells see others with which they share no house. */
  static List<Rule> rulesBetween(CellSet cells, CellSet others, Peers peers) {
    Set<Rule> rules = new LinkedHashSet<>();
    for (int cell : cells.each()) {
      for (int other : others.and(peers.outsideHouses(cell)).each()) {
        peers.ruleBetween(cell, other).ifPresent(rules::add);
      }
    }
    return List.copyOf(rules);
  }
}
