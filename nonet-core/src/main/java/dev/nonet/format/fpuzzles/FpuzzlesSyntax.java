package dev.nonet.format.fpuzzles;

/** The forms that the value of a key takes in the JSON of f-puzzles. */
public enum FpuzzlesSyntax {
  /** {@code true}. */
  SWITCH,
  /** The same, where the key has this meaning only in a puzzle without dots. */
  SWITCH_WITHOUT_DOTS,
  /** The same, where the key has this meaning only in a puzzle with dots. */
  SWITCH_BESIDE_DOTS,
  /** A list of words, among which is the tag. */
  TAG,
  /** The same, where the tag is a rule for each of {@link FpuzzlesRules#negatedRatios}. */
  TAG_FOR_RATIOS,
  /** Items with {@code lines}, each a rule, and perhaps a {@code value}. */
  LINES,
  /** Items with {@code cells}, and perhaps a {@code value}. */
  CELLS,
  /** The same, where a value of 0 is none. */
  CAGE,
  /** Items with {@code cells}, whose {@code value} is the tag. */
  TAGGED_CELLS,
  /** An item for each {@code cell}. */
  EACH_CELL,
  /** Items with {@code cells} and {@code values}. */
  CORNER,
  /** Items with {@code cells} and {@code cloneCells}. */
  CLONE,
  /** Items whose {@code cells} are one circle, and whose {@code lines} start in it. */
  ARROW,
  /** The same, where the {@code cells} are a longer pill. */
  PILL_ARROW,
  /** Items with a {@code value}, and a {@code cell} beside a row or column. */
  OUTSIDE,
  /** Items with a {@code value}, a {@code cell} outside the grid, and a {@code direction}. */
  DIAGONAL
}
