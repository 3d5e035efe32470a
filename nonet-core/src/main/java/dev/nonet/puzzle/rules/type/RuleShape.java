package dev.nonet.puzzle.rules.type;

/**
 * How a rule lies on the grid, and so how an editor or a generator places one. A typed rule need
 * not be drawable: the cells of a line or an edge may lie apart.
 */
public enum RuleShape {
  /** No cells: it holds for the whole grid. */
  GLOBAL,
  /** Cells that each bear the same mark, and need have nothing to do with each other. */
  CELLS,
  /** An area, whose cells are listed in any order. */
  CAGE,
  /** A path, whose cells are listed from its start. */
  LINE,
  /** The two cells beside a mark on an edge. */
  EDGE,
  /** The cells around a corner, of which there are up to four. */
  CORNER,
  /** A whole row or column, starting next to a clue outside the grid. */
  ROW_OR_COLUMN,
  /** A run along a diagonal, starting next to a clue outside the grid. */
  DIAGONAL,
  /** Two or more areas. */
  GROUPS,
  /** Two or more areas with the same number of cells. */
  EQUAL_GROUPS,
  /** The cells of a pill, which spell a number, and then those of a line from it. */
  PILL_AND_LINE,
  /** One or more paths, along each of which the rule's definition holds. */
  DEFINED_LINES,
  /** The cells that the rule's definition names. */
  FORMULA,
  /** Other rules, and perhaps a list of cells. */
  RULES;

  /** Returns whether its clue stands outside the grid and looks along its cells. */
  public boolean isOutside() {
    return this == ROW_OR_COLUMN || this == DIAGONAL;
  }

  /** Returns whether its groups of cells are listed in their order along a drawn line. */
  public boolean isPath() {
    return this == LINE || this == PILL_AND_LINE || this == DEFINED_LINES;
  }
}
