package dev.nonet.logic.forcing;

import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Rank;
import java.util.ArrayList;
import java.util.List;

/**
 * The scale's measure of a forcing chain: the claims of each branch, counted apart, plus the
 * complexity of each different chain that is nested in any of them.
 */
final class ChainComplexity {
  private ChainComplexity() {}

  /** Returns the complexity, or any number above {@code most} as soon as it exceeds that. */
  static int of(ImplicationGraph[] branches, int[] ends, int most) {
    int complexity = 0;
    for (int i = 0; i < branches.length; i++) {
      complexity += branches[i].proofSize(ends[i]);
    }
    List<Deduction> counted = new ArrayList<>();
    for (int i = 0; i < branches.length && complexity <= most; i++) {
      if (branches[i].hasNestedSteps()) {
        complexity += nestedIn(branches[i], ends[i], counted, most - complexity);
      }
    }
    return complexity;
  }

  private static int nestedIn(ImplicationGraph branch, int end, List<Deduction> counted, int most) {
    int complexity = 0;
    for (int entry : branch.proof(end)) {
      Deduction inner = branch.nestedAt(entry);
      if (inner != null && !inner.chains().isEmpty() && !isAmong(inner, counted)) {
        counted.add(inner);
        complexity += Rank.complexity(inner.rank());
        if (complexity > most) {
          break;
        }
      }
    }
    return complexity;
  }

  private static boolean isAmong(Deduction inner, List<Deduction> counted) {
    for (Deduction other : counted) {
      if (other.rank() == inner.rank() && other.chains().equals(inner.chains())) {
        return true;
      }
    }
    return false;
  }
}
