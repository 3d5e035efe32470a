package dev.nonet.logic.forcing;

import dev.nonet.engine.IntList;
import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CandidateGraph;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.forcing.ImplicationGraph.NestedStep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Follows a premise until it stalls or contradicts itself. A true candidate turns off its rivals; a
 * false one turns on the last rival left in its cell or in a house. Pending "on" claims go first,
 * and otherwise the order is first in, first out, which decides the chains that the scale counts.
 *
 * <p>One number for each constraint tells both when a single member is left, and which:
 *
 * <pre>
 *   bit  31 ..................... 7   6 ................ 0
 *        sum of the members left      how many are left
 * </pre>
 */
final class PremisePropagator {
  private static final int COUNT_BITS = 7;
  private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;

  private final Board original;
  private final CandidateGraph graph;
  private final PropagationRules rules;
  private final HelperCache cache;
  private final SearchBudget budget;

  /** Where to start among a candidate's constraints, of which the first is its cell. */
  private final int firstConstraint;

  private final int[] leftAtStart;
  private final int[] left;

  /** For each claim, one more than its entry, or 0 if it has not been made. */
  private final int[] known;

  // The implication graph so far. Each candidate has one claim at most, until the clash.
  private final int[] claims;
  private final int[] reasons;
  private List<NestedStep> nested = List.of();
  private int size;
  private int clashesWith;

  PremisePropagator(
      Board original, PropagationRules rules, HelperCache cache, SearchBudget budget) {
    this.original = original;
    graph = original.graph();
    this.rules = rules;
    this.cache = cache;
    this.budget = budget;
    firstConstraint = rules.changesDigit() ? 0 : 1;
    known = new int[DenseLiteral.limit(graph)];
    claims = new int[graph.candidateCount() + 1];
    reasons = new int[claims.length];
    leftAtStart = new int[graph.constraintCount()];
    for (int candidate = 0; candidate < graph.candidateCount(); candidate++) {
      for (int constraint : graph.constraintsOf(candidate)) {
        leftAtStart[constraint] += share(candidate);
      }
    }
    for (int constraint = 0; constraint < leftAtStart.length; constraint++) {
      // With two members that never go, a constraint never has a last one.
      leftAtStart[constraint] += graph.isNeeded(constraint) ? 0 : 2;
    }
    left = leftAtStart.clone();
  }

  private static int share(int candidate) {
    return candidate << COUNT_BITS | 1;
  }

  /** Returns what follows from a {@link DenseLiteral}. */
  ImplicationGraph follow(int premise) {
    size = 0;
    nested = List.of();
    clashesWith = ImplicationGraph.NO_CLASH;
    add(premise, 0);
    if (DenseLiteral.isOn(premise)) {
      turnOffRivals(0);
    }
    propagate(0);
    if (!rules.helpers().isEmpty()) {
      goOnWithHelpers();
    }
    for (int entry = 0; entry < size; entry++) {
      known[claims[entry]] = 0;
    }
    if (rules.dynamic()) {
      System.arraycopy(leftAtStart, 0, left, 0, left.length);
    }
    return new ImplicationGraph(
        graph, Arrays.copyOf(claims, size), Arrays.copyOf(reasons, size), nested, clashesWith);
  }

  private boolean isConsistent() {
    return clashesWith == ImplicationGraph.NO_CLASH;
  }

  /** Adds a claim, unless it has been made or the contradiction has been reached. */
  private void add(int claim, int reason) {
    if (known[claim] == 0 && isConsistent()) {
      claims[size] = claim;
      reasons[size] = reason;
      known[claim] = ++size;
      clashesWith = known[DenseLiteral.not(claim)] - 1;
    }
  }

  /** Follows the "off" claims from an entry on, and each "on" claim as soon as it arises. */
  private void propagate(int from) {
    for (int entry = from; entry < size && isConsistent(); entry++) {
      if (!DenseLiteral.isOn(claims[entry])) {
        int firstOn = size;
        turnOnLastRivals(DenseLiteral.candidate(claims[entry]));
        for (int on = firstOn, end = size; on < end; on++) {
          turnOffRivals(on);
        }
      }
    }
  }

  private void turnOffRivals(int entry) {
    int candidate = DenseLiteral.candidate(claims[entry]);
    int[] constraints = graph.constraintsOf(candidate);
    for (int i = firstConstraint; i < constraints.length; i++) {
      for (int rival : graph.members(constraints[i])) {
        if (rival != candidate) {
          add(DenseLiteral.off(rival), entry);
        }
      }
    }
  }

  private void turnOnLastRivals(int candidate) {
    int[] constraints = graph.constraintsOf(candidate);
    for (int i = firstConstraint; i < constraints.length; i++) {
      int rest = left[constraints[i]] - share(candidate);
      if (rules.dynamic()) {
        left[constraints[i]] = rest;
      }
      if ((rest & COUNT_MASK) == 1) {
        add(DenseLiteral.on(rest >>> COUNT_BITS), constraints[i]);
      }
    }
  }

  private void goOnWithHelpers() {
    Board supposed = original.copy();
    nested = new ArrayList<>();
    for (int applied = 0; applied < size && isConsistent(); ) {
      for (; applied < size; applied++) {
        if (!DenseLiteral.isOn(claims[applied])) {
          supposed.apply(DenseLiteral.literal(claims[applied], graph));
        }
      }
      consultHelpers(supposed);
      propagate(applied);
    }
  }

  /** Takes every elimination of the first helper that has any. */
  private void consultHelpers(Board supposed) {
    int before = size;
    HelperCache.Results results = cache.resultsFor(supposed);
    for (Finder helper : rules.helpers()) {
      if (size > before || !budget.spend(1)) {
        return;
      }
      for (Deduction deduction : results.of(helper, supposed, budget)) {
        adopt(deduction, supposed);
      }
    }
  }

  private void adopt(Deduction deduction, Board supposed) {
    IntList eliminations = NestedCauses.of(deduction, original, supposed);
    if (eliminations.size() == 0) {
      return;
    }
    int[] causes = new int[eliminations.size()];
    for (int i = 0; i < causes.length; i++) {
      causes[i] = known[DenseLiteral.off(graph.candidate(eliminations.get(i)))] - 1;
    }
    int reason = ~nested.size();
    nested.add(new NestedStep(deduction, causes));
    for (int conclusion : deduction.conclusion().literals()) {
      int candidate = graph.candidate(conclusion);
      if (!Literal.isOn(conclusion)) {
        add(DenseLiteral.off(candidate), reason);
        continue;
      }
      for (int rival : graph.members(Literal.cell(conclusion))) {
        if (rival != candidate) {
          add(DenseLiteral.off(rival), reason);
        }
      }
    }
  }
}
