package dev.nonet.logic.board;

/**
 * The claim that a cell holds a digit ("on") or does not ("off"), packed into an {@code int}.
 *
 * <pre>
 *   bit  18 ........ 7   6 ..... 1   0
 *        cell            digit       on
 * </pre>
 */
public final class Literal {
  private Literal() {}

  /** Returns the claim that the cell holds the digit. */
  public static int on(int cell, int digit) {
    return off(cell, digit) | 1;
  }

  /** Returns the claim that the cell does not hold the digit. */
  public static int off(int cell, int digit) {
    return cell << 7 | digit << 1;
  }

  /** Returns the opposite claim. */
  public static int not(int literal) {
    return literal ^ 1;
  }

  /** Returns whether it claims that the cell holds the digit. */
  public static boolean isOn(int literal) {
    return (literal & 1) != 0;
  }

  /** Returns the cell that it is about. */
  public static int cell(int literal) {
    return literal >>> 7;
  }

  /** Returns the digit that it is about. */
  public static int digit(int literal) {
    return (literal >>> 1) & 63;
  }
}
