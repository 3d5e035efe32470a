package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Board;
import dev.nonet.model.CellSet;
import java.util.List;

/** Some digits in some cells. A cell need not have every one of the digits. */
public record CandidateSet(CellSet cells, long digits) {
  /** Returns the candidates of one cell. */
  public static CandidateSet of(Board board, int cell) {
    return new CandidateSet(CellSet.of(cell), board.candidates(cell));
  }

  /** Returns every digit in these cells. */
  public static CandidateSet allIn(CellSet cells) {
    return new CandidateSet(cells, -1L);
  }

  /** Returns the cells that are in any of the sets. */
  public static CellSet cellsOf(List<CandidateSet> sets) {
    CellSet cells = CellSet.EMPTY;
    for (CandidateSet set : sets) {
      cells = cells.or(set.cells());
    }
    return cells;
  }
}
