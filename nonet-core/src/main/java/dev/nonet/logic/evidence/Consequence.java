package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Demand;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;

/** Something that follows, by singles and a setter's rules, from supposing a digit in a cell. */
public sealed interface Consequence {
  /** An operation with a case for each record. */
  interface Visitor<R> {
    R visit(ByPeer narrowing);

    R visit(ByHiddenSingle narrowing);

    R visit(ByDemand narrowing);

    R visit(NoPlaceLeft house);
  }

  /** Calls the visitor's method for this record, and returns its result. */
  <R> R accept(Visitor<R> visitor);

  /** Returns the cells whose digits it changes. */
  CellSet cells();

  /** Returns the candidates on whose earlier loss it may depend. */
  CandidateSet dependsOn(Geometry geometry);

  /** A cell loses digits. If none is left, the supposition is refuted. */
  sealed interface Narrowing extends Consequence {
    /** Returns that cell. */
    int cell();

    /** Returns the digits that it loses. */
    long lost();

    /** Returns the digits that it keeps. */
    long left();

    @Override
    default CellSet cells() {
      return CellSet.of(cell());
    }
  }

  /** The cell sees a peer that holds the lost digit. */
  record ByPeer(int cell, long lost, long left, int peer) implements Narrowing {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public CandidateSet dependsOn(Geometry geometry) {
      return CandidateSet.allIn(left == 0 ? CellSet.of(peer, cell) : CellSet.of(peer));
    }
  }

  /** The cell is the only place in the house for the digit that is left. */
  record ByHiddenSingle(int cell, long lost, long left, int house) implements Narrowing {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public CandidateSet dependsOn(Geometry geometry) {
      return new CandidateSet(geometry.cells(house), left);
    }
  }

  /** The demand cannot be met with the lost digits in the cell. */
  record ByDemand(int cell, long lost, long left, Demand demand) implements Narrowing {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public CandidateSet dependsOn(Geometry geometry) {
      return CandidateSet.allIn(CellSet.of(demand.cells()));
    }
  }

  /** The digit fits nowhere in the house, which refutes the supposition. */
  record NoPlaceLeft(int house, int digit) implements Consequence {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public CellSet cells() {
      return CellSet.EMPTY;
    }

    @Override
    public CandidateSet dependsOn(Geometry geometry) {
      return new CandidateSet(geometry.cells(house), Bits.of(digit));
    }
  }
}
