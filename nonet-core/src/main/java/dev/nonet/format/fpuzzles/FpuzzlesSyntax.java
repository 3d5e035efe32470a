package dev.nonet.format.fpuzzles;

/** The forms that the value of a key takes in the JSON of f-puzzles. */
enum FpuzzlesSyntax {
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
  /** Items with {@code lines}, whose number is half the size, rounded down. */
  LINES_WITH_HALF_GAP,
  /** Items with {@code cells}, and perhaps a {@code value}. */
  CELLS,
  /** The same, where a value of 0 is none. */
  CAGE,
  /** The same as {@link #CELLS}, for two beside an edge. An edge has one item of a key at most. */
  DOT,
  /** The same, where the {@code value} is the tag. */
  TAGGED_DOT,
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
  DIAGONAL;

  /** Returns whether an item of this form can have a key that bears on its meaning. */
  boolean takes(String key) {
    if (this == LINES_WITH_HALF_GAP) {
      return key.equals("lines");
    }
    return switch (key) {
      case "lines" -> this == LINES || this == ARROW || this == PILL_ARROW;
      case "cells" -> this != LINES && this != EACH_CELL;
      case "cell" -> this == EACH_CELL || this == OUTSIDE || this == DIAGONAL;
      case "value" -> this != CORNER && this != CLONE && this != ARROW && this != PILL_ARROW;
      case "values" -> this == CORNER;
      case "cloneCells" -> this == CLONE;
      case "direction" -> this == DIAGONAL;
      default -> false;
    };
  }
}
