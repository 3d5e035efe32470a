package dev.nonet.logic;

import dev.nonet.logic.board.Literal;
import org.jspecify.annotations.Nullable;

/** A value in a cell. */
public final class Candidate {
  private final int cell;
  private final int value;

  Candidate(int cell, int value) {
    this.cell = cell;
    this.value = value;
  }

  /** Returns the cell, counted from 0 in reading order. */
  public int cell() {
    return cell;
  }

  /** Returns the value by its rank, from 1: where the values start at 0, that is one more. */
  public int value() {
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Candidate that && cell == that.cell && value == that.value;
  }

  @Override
  public int hashCode() {
    return Literal.on(cell, value - 1);
  }

  @Override
  public String toString() {
    return value + " in cell " + cell;
  }
}
