package dev.nonet.logic.forcing;

import dev.nonet.logic.board.CandidateGraph;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.Nested;
import dev.nonet.logic.evidence.Inference.Reason;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that follows from one premise, in the order in which it was found. An entry is the index of a
 * claim here, which is a {@link DenseLiteral}; entry 0 is the premise.
 *
 * <p>Few of these graphs ever yield a chain. So an entry notes only the reason for its first
 * derivation, and its causes are worked out from that when they are first needed.
 */
final class ImplicationGraph {
  /** The clashing entry of a graph that is consistent. */
  static final int NO_CLASH = -1;

  /** A deduction made under the premise, and the entries on which it rests. */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
  record NestedStep(Deduction deduction, int[] causes) {}

  private static final int[] NONE = {};

  private final CandidateGraph graph;
  private final int[] claims;
  private final int[] reasons;
  private final List<NestedStep> nested;
  private final int clashesWith;

  /** Bit {@code claim % 64} of word {@code claim / 64}, for the claims before any contradiction. */
  private final long[] implied;

  // Filled by `link`. The causes of an entry follow those of the entry before it.
  private int[] causes = NONE;
  private int[] causesStart = NONE;
  private int[] depths = NONE;
  private int[] proofSizes = NONE;

  /**
   * Takes the arrays over.
   *
   * @param reasons for an "on" claim, the constraint in which it is the last; for an "off" claim,
   *     the entry of the rival that is on, or the complement of an index in {@code nested}
   * @param clashesWith the entry that the last one contradicts
   */
  ImplicationGraph(
      CandidateGraph graph, int[] claims, int[] reasons, List<NestedStep> nested, int clashesWith) {
    this.graph = graph;
    this.claims = claims;
    this.reasons = reasons;
    this.nested = nested;
    this.clashesWith = clashesWith;
    implied = new long[DenseLiteral.limit(graph) / Long.SIZE + 1];
    for (int entry = consistentSize() - 1; entry >= 0; entry--) {
      implied[claims[entry] >>> 6] |= 1L << claims[entry];
    }
  }

  boolean isContradictory() {
    return clashesWith != NO_CLASH;
  }

  /** Returns the entry that the last one contradicts. */
  int clashesWith() {
    return clashesWith;
  }

  int size() {
    return claims.length;
  }

  /** Returns the number of entries before any contradiction. */
  int consistentSize() {
    return isContradictory() ? claims.length - 1 : claims.length;
  }

  int claim(int entry) {
    return claims[entry];
  }

  /** Returns the claims before any contradiction as a bit set, which must not be changed. */
  long[] implied() {
    return implied;
  }

  int entryOf(int claim) {
    int entry = 0;
    while (claims[entry] != claim) {
      entry++;
    }
    return entry;
  }

  /** Returns the deduction that an entry comes from, if it does. */
  @Nullable Deduction nestedAt(int entry) {
    return reasons[entry] < 0 ? nested.get(~reasons[entry]).deduction() : null;
  }

  boolean hasNestedSteps() {
    return !nested.isEmpty();
  }

  /**
   * Works out the causes of all entries, which the methods below need.
   *
   * @param entryOfClaim scratch space with an element for every claim
   */
  void link(int[] entryOfClaim) {
    if (depths.length > 0) {
      return;
    }
    depths = new int[claims.length];
    proofSizes = new int[claims.length];
    causesStart = new int[claims.length + 1];
    causes = new int[2 * claims.length];
    depths[0] = 1;
    for (int entry = 1; entry < claims.length; entry++) {
      entryOfClaim[claims[entry - 1]] = entry - 1;
      causesStart[entry + 1] = causesStart[entry];
      if (DenseLiteral.isOn(claims[entry])) {
        for (int rival : graph.members(reasons[entry])) {
          if (rival != DenseLiteral.candidate(claims[entry])) {
            addCause(entry, entryOfClaim[DenseLiteral.off(rival)]);
          }
        }
      } else if (reasons[entry] >= 0) {
        addCause(entry, reasons[entry]);
      } else {
        for (int cause : nested.get(~reasons[entry]).causes()) {
          addCause(entry, cause);
        }
      }
    }
  }

  private void addCause(int entry, int cause) {
    if (causesStart[entry + 1] == causes.length) {
      causes = Arrays.copyOf(causes, 2 * causes.length);
    }
    causes[causesStart[entry + 1]++] = cause;
    depths[entry] = Math.max(depths[entry], depths[cause] + 1);
  }

  /** Returns the length of the longest path to an entry, a cheap floor under its complexity. */
  int depth(int entry) {
    return depths[entry];
  }

  /** Returns the length of the {@link #proof} of an entry. */
  int proofSize(int end) {
    if (proofSizes[end] == 0) {
      for (long word : ancestry(end)) {
        proofSizes[end] += Bits.count(word);
      }
    }
    return proofSizes[end];
  }

  /** Returns an entry and all that it rests on, in ascending order. */
  int[] proof(int end) {
    int[] proof = new int[proofSize(end)];
    int next = 0;
    long[] ancestry = ancestry(end);
    for (int word = 0; word < ancestry.length; word++) {
      for (long rest = ancestry[word]; rest != 0; rest &= rest - 1) {
        proof[next++] = word * Long.SIZE + Bits.first(rest);
      }
    }
    return proof;
  }

  private long[] ancestry(int end) {
    long[] needed = new long[end / Long.SIZE + 1];
    needed[end / Long.SIZE] = 1L << end;
    for (int word = needed.length - 1; word >= 0; word--) {
      long pending = needed[word];
      while (pending != 0) {
        int bit = Bits.last(pending);
        int entry = word * Long.SIZE + bit;
        for (int i = causesStart[entry]; i < causesStart[entry + 1]; i++) {
          needed[causes[i] >>> 6] |= 1L << causes[i];
        }
        pending = needed[word] & Bits.below(bit);
      }
    }
    return needed;
  }

  /** Returns the proof of an entry as a chain, whose premise has the reason given. */
  Chain chainTo(int end, Reason ofPremise) {
    int[] indexOfEntry = new int[end + 1];
    List<Inference> chain = new ArrayList<>(proofSize(end));
    for (int entry : proof(end)) {
      Integer[] from = new Integer[causesStart[entry + 1] - causesStart[entry]];
      for (int i = 0; i < from.length; i++) {
        from[i] = indexOfEntry[causes[causesStart[entry] + i]];
      }
      indexOfEntry[entry] = chain.size();
      int literal = DenseLiteral.literal(claims[entry], graph);
      CellSet cell = CellSet.of(Literal.cell(literal));
      Reason reason = entry == 0 ? ofPremise : reason(entry);
      chain.add(
          new Inference(
              cell, Literal.digit(literal), Literal.isOn(literal), reason, List.of(from)));
    }
    return new Chain(chain);
  }

  private Reason reason(int entry) {
    Deduction deduction = nestedAt(entry);
    if (deduction != null) {
      return new Nested(deduction);
    }
    int constraint =
        DenseLiteral.isOn(claims[entry])
            ? reasons[entry]
            : firstShared(claims[entry], claims[reasons[entry]]);
    int house = graph.house(constraint);
    return house == Geometry.NO_HOUSE ? new InCell() : new InHouse(house);
  }

  /** Returns the first constraint that holds the candidates of both claims. */
  private int firstShared(int claim, int other) {
    for (int constraint : graph.constraintsOf(DenseLiteral.candidate(other))) {
      for (int shared : graph.constraintsOf(DenseLiteral.candidate(claim))) {
        if (shared == constraint) {
          return constraint;
        }
      }
    }
    throw new IllegalStateException("a candidate was turned off by one that is not its rival");
  }
}
