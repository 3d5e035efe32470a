package dev.nonet.logic;

/** A claim that a cell holds a value, or that it does not. Immutable. */
public final class Move {
  private final Candidate candidate;
  private final boolean isPlacement;

  private Move(int cell, int value, boolean isPlacement) {
    if (cell < 0 || value < 1) {
      throw new IllegalArgumentException("there is no cell " + cell + " with a value " + value);
    }
    this.candidate = new Candidate(cell, value);
    this.isPlacement = isPlacement;
  }

  /** Returns the claim that a cell, counted from 0, holds a value, counted from 1. */
  public static Move placing(int cell, int value) {
    return new Move(cell, value, true);
  }

  /** Returns the claim that a cell, counted from 0, does not hold a value, counted from 1. */
  public static Move eliminating(int cell, int value) {
    return new Move(cell, value, false);
  }

  /** Returns its cell and value. */
  public Candidate candidate() {
    return candidate;
  }

  /** Returns whether it places the value, rather than eliminates it. */
  public boolean isPlacement() {
    return isPlacement;
  }

  @Override
  public String toString() {
    return (isPlacement ? "place " : "eliminate ") + candidate;
  }
}
