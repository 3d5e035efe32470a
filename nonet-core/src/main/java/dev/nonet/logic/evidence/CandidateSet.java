package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Board;
import dev.nonet.model.CellSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Some digits in some cells. A cell need not have every one of the digits. */
public record CandidateSet(CellSet cells, long digits) {
  /** Returns the candidates of one cell. */
  public static CandidateSet of(Board board, int cell) {
    return of(cell, board.candidates(cell));
  }

  /** Returns some digits in one cell. */
  public static CandidateSet of(int cell, long digits) {
    return new CandidateSet(CellSet.of(cell), digits);
  }

  /** Joins the sets that have the same digits, in the order of the first of each. */
  public static List<CandidateSet> byDigits(List<CandidateSet> sets) {
    Map<Long, CellSet> cells = new LinkedHashMap<>();
    sets.forEach(set -> cells.merge(set.digits(), set.cells(), CellSet::or));
    return cells.entrySet().stream()
        .map(it -> new CandidateSet(it.getValue(), it.getKey()))
        .toList();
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
