package dev.nonet.logic.forcing;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CandidateGraph;
import dev.nonet.logic.board.ConflictTable;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.ChainEvidence;
import dev.nonet.logic.evidence.ChainEvidence.CandidateCases;
import dev.nonet.logic.evidence.ChainEvidence.CellCases;
import dev.nonet.logic.evidence.ChainEvidence.ContradictingChains;
import dev.nonet.logic.evidence.ChainEvidence.HouseCases;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.Reason;
import dev.nonet.logic.evidence.Inference.Supposed;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for what is forced on one board. A premise that contradicts itself is false; and what
 * follows from every case of a candidate, a cell or a house is true.
 */
final class ForcingSearch {
  /** What a candidate implies is shared between its cell and houses, up to so many entries. */
  private static final int MOST_ENTRIES_KEPT = 1 << 20;

  /** The shapes of the argument, in the order in which the scale prefers them. */
  private enum Argument {
    ON_OR_OFF,
    CELL,
    HOUSE,
    CONTRADICTION
  }

  private final Board board;
  private final CandidateGraph graph;
  private final TechniqueId technique;
  private final int rating;
  private final PropagationRules rules;
  private final DeductionCollector collector;
  private final PremisePropagator propagator;

  /** Rules most cases out before they are followed, if no new links can appear on the way. */
  private final @Nullable ConflictTable conflicts;

  private final @Nullable ImplicationGraph[] byCandidate;
  private int entriesKept;

  // By claim: whether the cases in hand all imply it, and the sum of its depths in them.
  private final long[] agreed;
  private final int[] depths;

  /** By claim: a complexity above which no chain that concludes it would be kept. */
  private final int[] longestWanted;

  private final int[] scratch;

  ForcingSearch(
      Board board,
      TechniqueId technique,
      int rating,
      PropagationRules rules,
      HelperCache cache,
      DeductionCollector collector) {
    this.board = board;
    this.technique = technique;
    this.rating = rating;
    this.rules = rules;
    this.collector = collector;
    graph = board.graph();
    propagator = new PremisePropagator(board, rules, cache, collector.budget());
    conflicts = rules.dynamic() ? null : graph.conflicts();
    byCandidate = new ImplicationGraph[graph.candidateCount()];
    depths = new int[DenseLiteral.limit(graph)];
    scratch = new int[depths.length];
    longestWanted = new int[depths.length];
    Arrays.fill(longestWanted, Integer.MAX_VALUE);
    agreed = new long[depths.length / Long.SIZE + 1];
  }

  /** Tries the arguments that start in a cell, and returns whether the search may go on. */
  boolean from(int cell) {
    for (int candidate : graph.members(cell)) {
      if (!collector.mayContinue()) {
        return false;
      }
      if (rules.dynamic()) {
        tryOnAndOff(candidate, graph.members(cell).length > 2);
      }
      int[] constraints = graph.constraintsOf(candidate);
      for (int i = 1; i < constraints.length && rules.changesDigit(); i++) {
        int[] places = graph.members(constraints[i]);
        if (places.length > 1 && places[0] == candidate && graph.isNeeded(constraints[i])) {
          tryEachCase(constraints[i], Argument.HOUSE);
        }
      }
    }
    if (rules.changesDigit()) {
      tryEachCase(cell, Argument.CELL);
    }
    return true;
  }

  private ImplicationGraph supposing(int candidate) {
    ImplicationGraph implications = byCandidate[candidate];
    if (implications == null) {
      implications = propagator.follow(DenseLiteral.on(candidate));
      if (entriesKept < MOST_ENTRIES_KEPT) {
        entriesKept += implications.size() + agreed.length;
        byCandidate[candidate] = implications;
      }
    }
    return implications;
  }

  /** With two candidates in the cell, on and off are just the cases of the cell. */
  private void tryOnAndOff(int candidate, boolean differsFromCell) {
    ImplicationGraph on = supposing(candidate);
    ImplicationGraph off = propagator.follow(DenseLiteral.off(candidate));
    refute(on);
    refute(off);
    if (rules.changesDigit() && differsFromCell) {
      ImplicationGraph[] cases = {on, off};
      if (agree(cases)) {
        offerAgreed(cases, Argument.ON_OR_OFF, new Supposed());
      }
    }
  }

  private void tryEachCase(int constraint, Argument argument) {
    if (conflicts != null && !conflicts.mayForce(constraint)) {
      return;
    }
    int[] members = graph.members(constraint);
    ImplicationGraph[] cases = new ImplicationGraph[members.length];
    for (int i = 0; i < members.length; i++) {
      cases[i] = supposing(members[i]);
    }
    if (agree(cases)) {
      Reason ofCases =
          argument == Argument.CELL ? new InCell() : new InHouse(graph.house(constraint));
      offerAgreed(cases, argument, ofCases);
    }
  }

  private void refute(ImplicationGraph premise) {
    if (premise.isContradictory()) {
      premise.link(scratch);
      int last = premise.size() - 1;
      int[] ends =
          DenseLiteral.isOn(premise.claim(last))
              ? new int[] {last, premise.clashesWith()}
              : new int[] {premise.clashesWith(), last};
      ImplicationGraph[] twice = {premise, premise};
      offer(
          DenseLiteral.not(premise.claim(0)), twice, ends, Argument.CONTRADICTION, new Supposed());
    }
  }

  /** Notes the claims that all the cases imply, and returns whether there is any. */
  private boolean agree(ImplicationGraph[] cases) {
    long any = 0;
    for (int word = 0; word < agreed.length; word++) {
      long common = -1L;
      for (ImplicationGraph each : cases) {
        common &= each.implied()[word];
      }
      agreed[word] = common;
      any |= common;
    }
    return any != 0;
  }

  /** Offers what the cases agree on, placements first. */
  private void offerAgreed(ImplicationGraph[] cases, Argument argument, Reason ofCases) {
    ImplicationGraph first = cases[0];
    for (int entry = 0; entry < first.size(); entry++) {
      depths[first.claim(entry)] = 0;
    }
    for (ImplicationGraph each : cases) {
      each.link(scratch);
      for (int entry = 0; entry < each.size(); entry++) {
        depths[each.claim(entry)] += each.depth(entry);
      }
    }
    for (int on = 1; on >= 0; on--) {
      for (int entry = 0; entry < first.size(); entry++) {
        int claim = first.claim(entry);
        if (Bits.has(agreed[claim >>> 6], claim)
            && depths[claim] <= longestWanted[claim]
            && DenseLiteral.isOn(claim) == (on == 1)) {
          offerIfNews(claim, cases, argument, ofCases);
        }
      }
    }
  }

  private void offerIfNews(int claim, ImplicationGraph[] cases, Argument argument, Reason ofCases) {
    int literal = DenseLiteral.literal(claim, graph);
    if (!Literal.isOn(literal) || board.count(Literal.cell(literal)) > 1) {
      int[] ends = new int[cases.length];
      for (int i = 0; i < cases.length; i++) {
        ends[i] = cases[i].entryOf(claim);
      }
      offer(claim, cases, ends, argument, ofCases);
    }
  }

  private void offer(
      int claim, ImplicationGraph[] cases, int[] ends, Argument argument, Reason ofCases) {
    int complexity = ChainComplexity.of(cases, ends, longestWanted[claim]);
    if (complexity > longestWanted[claim]) {
      return;
    }
    int conclusion = DenseLiteral.literal(claim, graph);
    long rank = rank(complexity, argument);
    boolean isStaticHouse = argument == Argument.HOUSE && !rules.dynamic();
    TechniqueId name = isStaticHouse ? TechniqueId.HOUSE_FORCING_CHAIN : technique;
    if (rank < collector.rankToBeat(conclusion) && collector.wants(name)) {
      List<Chain> chains = new ArrayList<>();
      for (int i = 0; i < cases.length; i++) {
        chains.add(cases[i].chainTo(ends[i], ofCases));
      }
      collector.add(name, rank, Conclusion.of(conclusion), evidence(argument, List.copyOf(chains)));
      limitAll();
    }
    longestWanted[claim] = Rank.longestChainWithin(collector.rankToBeat(conclusion), rating);
  }

  private void limitAll() {
    if (collector.isSatisfied()) {
      Arrays.fill(longestWanted, Rank.longestChainWithin(collector.rankToBeat(), rating));
    }
  }

  /** Takes the chains in the order of the cases: for a candidate or a clash, "on" is first. */
  private ChainEvidence evidence(Argument argument, List<Chain> chains) {
    Inference premise = chains.get(0).premise();
    int cell = premise.cells().first();
    return switch (argument) {
      case ON_OR_OFF -> new CandidateCases(chains.get(0), chains.get(1));
      case CELL -> new CellCases(cell, board.candidates(cell), chains);
      case HOUSE -> {
        int house = ((InHouse) premise.reason()).house();
        yield new HouseCases(
            house, premise.digit(), board.cellsWith(house, premise.digit()), chains);
      }
      case CONTRADICTION -> new ContradictingChains(chains.get(0), chains.get(1));
    };
  }

  @SuppressWarnings("EnumOrdinal") // The order of the arguments is their meaning.
  private long rank(int complexity, Argument argument) {
    return Rank.ofChain(rating, complexity, argument.ordinal());
  }
}
