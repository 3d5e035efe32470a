package dev.nonet.logic.forcing;

import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Rank;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The scale's measure of a forcing chain: the claims of each branch, counted apart, plus the
 * complexity of each different chain that is nested in any of them.
 */
final class ChainComplexity {
  private ChainComplexity() {}

  static int of(ImplicationGraph[] branches, int[] ends) {
    int complexity = 0;
    List<Deduction> counted = new ArrayList<>();
    for (int i = 0; i < branches.length; i++) {
      BitSet ancestry = branches[i].ancestry(ends[i]);
      complexity += ancestry.cardinality();
      if (!branches[i].hasNestedSteps()) {
        continue;
      }
      for (int entry = 0; entry >= 0; entry = ancestry.nextSetBit(entry + 1)) {
        Deduction inner = branches[i].nestedAt(entry);
        if (inner != null && !inner.chains().isEmpty() && !isAmong(inner, counted)) {
          counted.add(inner);
          complexity += Rank.complexity(inner.rank());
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
