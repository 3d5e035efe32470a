package dev.nonet.logic.rule;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.RuleChain;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.rule.RuleLinks.Choice;
import dev.nonet.logic.rule.RuleLinks.Node;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.List;

/**
 * Alternating chains through {@link RuleLinks}, of so many choices. A chain that needs no rule is
 * left to the classic techniques.
 */
public record RuleChainFinder(TechniqueId technique, int fewestChoices, int mostChoices)
    implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    if (board.cellCount() * board.digitCount() > RuleLinks.MOST_CANDIDATES) {
      return;
    }
    if (mostChoices == 1) {
      findExclusions(board, collector);
    } else {
      findChains(board, collector);
    }
  }

  /** Finds the cells and houses of which every option rules out the same candidate. */
  private void findExclusions(Board board, DeductionCollector collector) {
    RuleLinks links = new RuleLinks(board, List.of());
    RuleChainBuilder chains = new RuleChainBuilder(board, links);
    for (Choice choice : links.choices()) {
      if (!choice.alwaysRuledOut().isEmpty()) {
        int count = choice.options.size();
        add(board, chains.ofOne(choice.node(Bits.below(count))), 1, count, collector);
      }
    }
  }

  private void findChains(Board board, DeductionCollector collector) {
    RuleLinks links =
        board.derived(
            RuleLinks.class, () -> new RuleLinks(board, DemandFinder.clues(board, collector)));
    RuleChainBuilder chains = new RuleChainBuilder(board, links);
    for (Choice choice : links.choices()) {
      boolean isCell = choice.clue == null && choice.house == Geometry.NO_HOUSE;
      for (int option = 0; isCell && option < choice.options.size(); option++) {
        if (!collector.mayContinue() || !collector.budget().poll()) {
          return;
        }
        searchFrom(choice.node(Bits.of(option)), chains, collector);
      }
    }
  }

  /**
   * Searches breadth first from a candidate for a node that rules it out. A chain does not start
   * with a clue on that candidate's cell, as it would then be a trial of the candidate.
   */
  private void searchFrom(Node start, RuleChainBuilder chains, DeductionCollector collector) {
    int target = start.choice.options.get(start.options.nextSetBit(0))[0];
    int cell = chains.links().cell(target);
    int elimination = chains.elimination(target);
    int search = chains.links().newSearch();
    start.search = search;
    start.previous = null;
    List<Node> level = List.of(start);
    for (int length = 1;
        length <= mostChoices && rank(length, length) < collector.rankToBeat(elimination);
        length++) {
      List<Node> further = new ArrayList<>();
      for (Node node : level) {
        for (Node next : node.next()) {
          DemandState clue = next.choice.clue;
          if (next.search != search
              && (length > 1 || clue == null || !clue.open().contains(cell))) {
            next.search = search;
            next.previous = node;
            further.add(next);
            if (length >= fewestChoices && next.ruledOut.get(target)) {
              tryChain(chains, start, next, elimination, collector);
            }
          }
        }
      }
      level = further;
    }
  }

  private void tryChain(
      RuleChainBuilder chains,
      Node start,
      Node end,
      int elimination,
      DeductionCollector collector) {
    List<Node> path = new ArrayList<>();
    for (Node node = end; node != null && node.previous != null; node = node.previous) {
      path.add(0, node);
    }
    int effort = path.stream().mapToInt(node -> node.effort).sum();
    if (rank(path.size(), effort) < collector.rankToBeat(elimination)) {
      add(chains.board(), chains.of(start, path), path.size(), effort, collector);
    }
  }

  private void add(
      Board board, RuleChain chain, int length, int effort, DeductionCollector collector) {
    if (!chain.rules().isEmpty()) {
      Conclusion cleared =
          chain.targets().stream()
              .map(set -> Conclusion.removing(board, set.cells(), set.digits()))
              .reduce(Conclusion.NONE, Conclusion::and);
      collector.add(technique, rank(length, effort), cleared, chain);
    }
  }

  private long rank(int length, int effort) {
    return Rank.of(technique.rating() + 2 * (length - fewestChoices), effort, 0);
  }
}
