package dev.nonet.format.iss;

/** The ways in which an item of Interactive Sudoku Solver lays out its arguments. */
enum IssSyntax {
  /** Nothing: {@code .AntiKing}. */
  SWITCH,
  /** The name of another row stands for this rule too, so it is read but never written. */
  SHARED_SWITCH,
  /** {@code .Thermo~R1C1~R1C2}. */
  CELLS,
  /** Cells, of which every two that are adjacent are a rule: {@code .X~R1C1~R1C2}. */
  ADJACENT_PAIRS,
  /** {@code .Indexing~C~R1C1}. */
  TAG_AND_CELLS,
  /** {@code .Modular~3~R1C1~R1C2}. */
  NUMBER_AND_CELLS,
  /** A number and cells, where a last argument {@code LOOP} closes the line. */
  NUMBER_AND_LOOP,
  /** A sum, perhaps with weights, and cells: {@code .Sum~0_=_2_-1~R1C1~R1C2}. */
  WEIGHTS_AND_CELLS,
  /** Numbers of one digit, run together: {@code .LookAndSay~2304~R1C1~R1C2}. */
  DIGITS_AND_CELLS,
  /** A sum and cells, where 0 stands for no sum: {@code .Cage~0~R1C1~R1C2}. */
  SUM_AND_CELLS,
  /** A gap and cells, where a gap that is left out is 5 at any size. */
  GAP_AND_CELLS,
  /** {@code .EqualSum~R1C1~R1C2~-~R5C5}. */
  GROUPS,
  /** The number of groups, and all their cells: {@code .SameValues~2~R1C1~R5C5}. */
  EQUAL_GROUPS,
  /** The length of the pill, and all cells: {@code .PillArrow~2~R1C1~R1C2~R2C1}. */
  PILL_AND_CELLS,
  /** The top left cell, and values: {@code .Quad~R1C1~1~2}. */
  CORNER,
  /** Values, and cells: {@code .ContainAtLeast~1_2~R1C1~R5C5}. */
  VALUES_AND_CELLS,
  /** The clue, and the first cell: {@code .LittleKiller~12~R1C3}. */
  DIAGONAL,
  /** A clue that holds from either end: {@code .Sandwich~15~R3}. */
  LINE_CLUE,
  /** A clue for each end, or an empty place: {@code .XSum~R3~20~}. */
  END_CLUES
}
