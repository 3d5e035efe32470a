package dev.nonet.logic.fish;

import dev.nonet.logic.board.CandidateGraph;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.Reason;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The candidates that cannot be true together with a target, by ever longer alternating chains. */
final class KrakenChains {
  /** The next candidate on the way to the target, and the constraint that holds both. */
  private record Hop(int to, int constraint) {}

  private final CandidateGraph graph;
  private final int target;
  private final Map<Integer, Hop> excluded = new HashMap<>();
  private final Map<Integer, Hop> forced = new HashMap<>();
  private final CellSet[] byDigit;
  private List<Integer> newlyForced;

  KrakenChains(CandidateGraph graph, int target, int digitCount) {
    this.graph = graph;
    this.target = target;
    byDigit = new CellSet[digitCount];
    Arrays.fill(byDigit, CellSet.EMPTY);
    newlyForced = List.of(target);
  }

  /** Follows each chain to its next exclusion, and returns the digits that have lost places. */
  long lengthen() {
    List<Integer> newlyExcluded = new ArrayList<>();
    for (int cause : newlyForced) {
      for (int constraint : graph.constraintsOf(cause)) {
        for (int rival : graph.members(constraint)) {
          if (rival != cause && isUnreached(rival)) {
            excluded.put(rival, new Hop(cause, constraint));
            newlyExcluded.add(rival);
          }
        }
      }
    }
    newlyForced = new ArrayList<>();
    long changed = 0;
    for (int candidate : newlyExcluded) {
      int literal = graph.elimination(candidate);
      int digit = Literal.digit(literal);
      byDigit[digit] = byDigit[digit].or(CellSet.of(Literal.cell(literal)));
      changed |= Bits.of(digit);
      followStrongLinks(candidate);
    }
    return changed;
  }

  /** A chain through a candidate that is both true and false would refute the target unaided. */
  private boolean isUnreached(int candidate) {
    return candidate != target
        && !excluded.containsKey(candidate)
        && !forced.containsKey(candidate);
  }

  private void followStrongLinks(int candidate) {
    for (int constraint : graph.constraintsOf(candidate)) {
      int[] members = graph.members(constraint);
      if (members.length == 2 && graph.isNeeded(constraint)) {
        int other = members[0] == candidate ? members[1] : members[0];
        if (isUnreached(other)) {
          forced.put(other, new Hop(candidate, constraint));
          newlyForced.add(other);
        }
      }
    }
  }

  /** Returns the places of a digit that are excluded so far. */
  CellSet of(int digit) {
    return byDigit[digit];
  }

  /** Returns the chain from an excluded candidate, if it were true, to the target's being false. */
  Chain chainFrom(int cell, int digit) {
    int candidate = graph.candidate(Literal.off(cell, digit));
    List<Inference> claims = new ArrayList<>();
    claims.add(claim(candidate, true, new Inference.Supposed(), List.of()));
    for (boolean on = false; candidate != target; on = !on) {
      Hop hop = Objects.requireNonNull((on ? forced : excluded).get(candidate));
      int house = graph.house(hop.constraint());
      Reason reason =
          house == Geometry.NO_HOUSE ? new Inference.InCell() : new Inference.InHouse(house);
      candidate = hop.to();
      claims.add(claim(candidate, on, reason, List.of(claims.size() - 1)));
    }
    return new Chain(List.copyOf(claims));
  }

  private Inference claim(int candidate, boolean on, Reason reason, List<Integer> causes) {
    int literal = graph.elimination(candidate);
    return new Inference(
        CellSet.of(Literal.cell(literal)), Literal.digit(literal), on, reason, causes);
  }
}
