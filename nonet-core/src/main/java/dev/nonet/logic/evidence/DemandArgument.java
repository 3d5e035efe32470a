package dev.nonet.logic.evidence;

import java.util.List;

/** How a person can check that a demand rules out some candidates, or needs a digit. */
public sealed interface DemandArgument {
  /** An operation with a case for each record. */
  interface Visitor<R> {
    R visit(LastCellOfSum argument);

    R visit(SelfEvident argument);

    R visit(OtherCellOfPair argument);

    R visit(DigitSets argument);

    R visit(Fillings argument);

    R visit(SumOutOfReach argument);

    R visit(DigitsLeft argument);

    R visit(NoWayWithout argument);
  }

  /** Calls the visitor's method for this record, and returns its result. */
  <R> R accept(Visitor<R> visitor);

  /** What is left of a sum is the digit of its last open cell. */
  record LastCellOfSum() implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The demand concerns one cell, so stating it is the whole argument. */
  record SelfEvident() implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The other cell of a pair has only these digits. */
  record OtherCellOfPair(int cell, long digits) implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * The open cells differ, and hold one of a few sets of digits.
   *
   * @param bySumAlone whether the sum allows no other sets, whatever the candidates
   */
  record DigitSets(List<Long> sets, boolean bySumAlone) implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The open cells can be filled in only these ways, each of which has a digit for each cell. */
  record Fillings(List<Integer> cells, List<List<Integer>> ways) implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** With any of these candidates, given cell by cell, the other cells cannot make up the sum. */
  record SumOutOfReach(List<CandidateSet> lost) implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The ways are too many to list, but all keep to these candidates, given cell by cell. */
  record DigitsLeft(List<CandidateSet> kept) implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The ways are too many to list, but all use this digit. */
  record NoWayWithout(int digit) implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }
}
