package dev.nonet.logic.rule;

import dev.nonet.engine.IntList;
import dev.nonet.logic.argument.ListArguments;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.GeneralArgument.Fillings;
import dev.nonet.logic.evidence.RuleChain;
import dev.nonet.logic.evidence.RuleChain.InCell;
import dev.nonet.logic.evidence.RuleChain.InClue;
import dev.nonet.logic.evidence.RuleChain.InHouse;
import dev.nonet.logic.evidence.RuleChain.Options;
import dev.nonet.logic.evidence.RuleChain.Stage;
import dev.nonet.logic.rule.RuleLinks.Choice;
import dev.nonet.logic.rule.RuleLinks.Node;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Turns a path through {@link RuleLinks} into evidence: what each link rules out, and by which
 * rules.
 */
record RuleChainBuilder(Board board, RuleLinks links) {

  int elimination(int candidate) {
    return Literal.off(links.cell(candidate), links.digit(candidate));
  }

  /** Takes the node that has all options of its choice. */
  RuleChain ofOne(Node node) {
    Stage stage = new Stage(List.of(), List.of(), options(node, node.ruledOut));
    return new RuleChain(
        List.of(stage), sets(node.ruledOut), List.of(), rules(node, node.ruledOut));
  }

  /** Takes the nodes that follow from a candidate, the last of which rules that candidate out. */
  RuleChain of(Node start, List<Node> path) {
    List<BitSet> off = new ArrayList<>();
    for (int i = 0; i < path.size(); i++) {
      off.add(needed(i == 0 ? start : path.get(i - 1), path.get(i)));
    }
    Node last = path.get(path.size() - 1);
    BitSet targets = (BitSet) last.ruledOut.clone();
    off.get(0).stream().forEach(candidate -> targets.and(links.conflicts(candidate)));
    off.add(targets);
    List<Stage> stages = new ArrayList<>();
    for (int i = 0; i < path.size(); i++) {
      List<Rule> rules = i == 0 ? List.of() : rules(path.get(i - 1), off.get(i));
      stages.add(new Stage(sets(off.get(i)), rules, options(path.get(i), off.get(i + 1))));
    }
    List<int[]> firstEnds = off.get(0).stream().mapToObj(it -> new int[] {it}).toList();
    return new RuleChain(
        List.copyOf(stages), sets(targets), rules(firstEnds, targets), rules(last, targets));
  }

  /** Returns few of the candidates that one node rules out, and that leave the next its options. */
  private BitSet needed(Node from, Node to) {
    Choice choice = to.choice;
    BitSet off = choice.candidatesIn(choice.all());
    off.and(from.ruledOut);
    for (int candidate : off.stream().toArray()) {
      off.clear(candidate);
      off.set(candidate, !choice.without(off).equals(to.options));
    }
    return off;
  }

  private Options options(Node node, BitSet ruledOut) {
    Choice choice = node.choice;
    List<CandidateSet> candidates = sets(choice.candidatesIn(node.options));
    DemandState clue = choice.clue;
    if (clue == null) {
      return choice.house == Geometry.NO_HOUSE
          ? new InCell(candidates.get(0))
          : new InHouse(choice.house, candidates.get(0));
    }
    List<int[]> ways = ListArguments.ways(board, clue);
    int count = node.options.cardinality();
    Fillings listed =
        count <= RuleLinks.MOST_WAYS_LISTED
            ? ListArguments.fillings(clue, node.options.stream().mapToObj(ways::get).toList())
            : null;
    long needed =
        ruledOut.stream()
            .filter(it -> !clue.open().contains(links.cell(it)))
            .mapToLong(it -> Bits.of(links.digit(it)))
            .reduce(0, (a, b) -> a | b);
    return new InClue(clue, candidates, listed, needed);
  }

  /** Returns candidates cell by cell, and cells that have the same digits together. */
  private List<CandidateSet> sets(BitSet candidates) {
    IntList literals = new IntList();
    candidates.stream().map(this::elimination).forEach(literals::add);
    return Conclusion.of(literals).candidates();
  }

  private List<Rule> rules(Node node, BitSet ruledOut) {
    return rules(node.options.stream().mapToObj(node.choice.options::get).toList(), ruledOut);
  }

  /** Returns the rules by which each of some options rules out candidates, where no house does. */
  private List<Rule> rules(List<int[]> options, BitSet ruledOut) {
    Set<Rule> rules = new LinkedHashSet<>();
    for (int target : ruledOut.stream().toArray()) {
      for (int[] option : options) {
        int[] rivals = IntStream.of(option).filter(it -> links.conflicts(it).get(target)).toArray();
        if (IntStream.of(rivals).noneMatch(it -> conflictWithoutRules(it, target))) {
          rules.add(ruleBetween(rivals[0], target));
        }
      }
    }
    return List.copyOf(rules);
  }

  private boolean conflictWithoutRules(int one, int other) {
    return links.cell(one) == links.cell(other)
        || (links.digit(one) == links.digit(other)
            && board.peers().sees(links.cell(one), links.cell(other)));
  }

  private Rule ruleBetween(int one, int other) {
    return board.rules().partners(links.cell(one)).stream()
        .filter(
            pair ->
                pair.other() == links.cell(other)
                    && !Bits.has(pair.table()[links.digit(one)], links.digit(other)))
        .map(pair -> pair.constraint().rule())
        .findFirst()
        .or(() -> board.rules().peers().ruleBetween(links.cell(one), links.cell(other)))
        .orElseThrow();
  }
}
