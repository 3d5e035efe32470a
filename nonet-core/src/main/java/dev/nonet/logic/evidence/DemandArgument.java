package dev.nonet.logic.evidence;

import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.Counts.Quota;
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

    R visit(QuotaUsedUp argument);

    R visit(StillOwed argument);

    R visit(CutOff argument);

    R visit(Bridge argument);

    R visit(OptionsLeft argument);

    R visit(OnlyOption argument);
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

  /** These cells take all that a quota allows. */
  record QuotaUsedUp(Quota quota, CellSet holders) implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * Beyond the cells already counted, the least of each quota is owed, and takes all the payers.
   */
  record StillOwed(List<Quota> owed, CellSet counted, CellSet payers) implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** No path joins these cells to one that is inside an area. */
  record CutOff(int inside, CellSet cells) implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Every path between two cells inside an area passes through a third. */
  record Bridge(int from, int through, int to) implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Only these options of a choice can hold, and each leaves only some digits to the cells. */
  record OptionsLeft(List<Option> options, CellSet cells) implements DemandArgument {
    /** An option by its index, and the digits that it leaves. */
    public record Option(int index, long left) {}

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Only one option of a choice can hold, and the argument goes on with a part of it. */
  record OnlyOption(int index, DemandState part, DemandArgument argument)
      implements DemandArgument {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }
}
