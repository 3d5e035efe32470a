package dev.nonet.puzzle;

import java.util.Objects;

/** A place where a grid breaks the rules of a puzzle. */
public final class Violation {
  private final String message;
  private final int[] cells;

  Violation(String message, int... cells) {
    this.message = message;
    this.cells = cells;
  }

  /** Returns the violation with this cause at these cells. */
  public static Violation of(String message, int... cells) {
    return new Violation(Objects.requireNonNull(message), cells.clone());
  }

  /** Returns the cause in words, such as {@code 9 is given twice in row 1: r1c2 and r1c8}. */
  public String message() {
    return message;
  }

  /** Returns a copy of the cells at fault. */
  public int[] cells() {
    return cells.clone();
  }

  @Override
  public String toString() {
    return message;
  }
}
