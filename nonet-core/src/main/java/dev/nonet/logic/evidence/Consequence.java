package dev.nonet.logic.evidence;

import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import org.jspecify.annotations.Nullable;

/** Something that follows, by singles and a setter's rules, from supposing a digit in a cell. */
public sealed interface Consequence {

  /** Returns the candidates at which its arrow points. */
  CandidateSet shown();

  /** Returns the clue from which it follows, as that then stands, if it follows from one. */
  default @Nullable DemandState clue() {
    return null;
  }

  /** A cell loses digits. If none is left, the supposition is refuted. */
  sealed interface Narrowing extends Consequence {
    /** Returns that cell. */
    int cell();

    /** Returns the digits that it loses. */
    long lost();

    /** Returns the digits that it keeps. */
    long left();

    /** Returns whether it is drawn by what the cell keeps, rather than by what it loses. */
    default boolean isShownTrue() {
      return left() != 0 && Bits.count(left()) <= Bits.count(lost());
    }

    @Override
    default CandidateSet shown() {
      return CandidateSet.of(cell(), isShownTrue() ? left() : lost());
    }
  }

  /** The cell sees a peer that holds the lost digit. */
  record ByPeer(int cell, long lost, long left, int peer) implements Narrowing {}

  /** The cell is the only place in the house for the digit that is left. */
  record ByHiddenSingle(int cell, long lost, long left, int house) implements Narrowing {}

  /** The demand, as it then stands, cannot be met with the lost digits in the cell. */
  record ByDemand(int cell, long lost, long left, DemandState clue) implements Narrowing {}

  /**
   * A house, or else a clue as it then stands, needs the lost digit in places that the cell sees.
   */
  record ByLocked(
      int cell, long lost, long left, CellSet places, int house, @Nullable DemandState clue)
      implements Narrowing {}

  /** The digit has lost all its places in the house, which refutes the supposition. */
  record NoPlaceLeft(int house, int digit, CellSet places) implements Consequence {
    @Override
    public CandidateSet shown() {
      return new CandidateSet(places, Bits.of(digit));
    }
  }

  /**
   * The demand, as it then stands, cannot be met, which refutes the supposition.
   *
   * @param narrowed its cells whose losses that takes
   * @param range for a sum that is too small or too large, its cells at their extremes
   */
  record Clash(DemandState clue, CellSet narrowed, SumArgument.@Nullable Range range)
      implements Consequence {
    @Override
    public CandidateSet shown() {
      return CandidateSet.allIn(clue.open());
    }
  }
}
