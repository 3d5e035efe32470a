package dev.nonet.logic.unique;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;

/**
 * Cells in which two digits could be swapped without breaking a rule, were they to hold nothing
 * else: no clue tells the digits apart there, and each house has two of the cells or none. A puzzle
 * with one solution has some other digit in one of them.
 */
record DeadlyPattern(CellSet cells, long pair) {
  /** Returns the cells that still have a candidate outside the pair. */
  CellSet guardians(Board board) {
    return cells.where(cell -> (board.candidates(cell) & ~pair) != 0);
  }

  /** Starts a deduction from this pattern. */
  Deduction deduction(TechniqueId technique, Board board) {
    return Deduction.by(technique)
        .with(Role.PATTERN, cells, pair)
        .with(Role.GUARDIAN, guardians(board), board.candidates(cells) & ~pair);
  }
}
