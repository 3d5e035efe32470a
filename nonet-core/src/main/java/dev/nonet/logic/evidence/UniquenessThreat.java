package dev.nonet.logic.evidence;

import dev.nonet.engine.IntList;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.model.CellSet;
import java.util.List;

/**
 * A state of some cells that would allow a second solution. A puzzle with one solution avoids it,
 * so some guardian cell holds an extra digit: one that is no part of that state.
 */
public sealed interface UniquenessThreat {

  /** Returns the cells that have an extra digit. */
  CellSet guardians();

  /** Returns the extra digits of all the guardians. */
  long extras();

  /** Marks it on a diagram. */
  void draw(Diagram diagram);

  /**
   * Cells in which a pair of digits could be swapped without breaking a rule, if they held nothing
   * else: no clue tells the digits apart there, and each house has two of the cells or none.
   */
  record DeadlyPattern(CellSet cells, long pair, CellSet guardians, long extras)
      implements UniquenessThreat {
    /** Returns the pattern in these cells, with the guardians that it has on a board. */
    public static DeadlyPattern of(Board board, CellSet cells, long pair) {
      IntList guardians = new IntList();
      for (int cell : cells.each()) {
        if ((board.candidates(cell) & ~pair) != 0) {
          guardians.add(cell);
        }
      }
      long extras = board.candidates(cells) & ~pair;
      return new DeadlyPattern(cells, pair, CellSet.of(guardians.toArray()), extras);
    }

    @Override
    public void draw(Diagram diagram) {
      diagram
          .highlight(Role.PATTERN, new CandidateSet(cells, pair))
          .highlight(Role.GUARDIAN, new CandidateSet(guardians, extras));
    }
  }

  /**
   * A bivalue universal grave (BUG): without the extras, every open cell has two candidates, and
   * every candidate two places in each house.
   *
   * @param extrasByCell each guardian, with its own extras
   */
  record BivalueGrave(List<CandidateSet> extrasByCell, CellSet guardians, long extras)
      implements UniquenessThreat {
    @Override
    public void draw(Diagram diagram) {
      for (CandidateSet guardian : extrasByCell) {
        diagram.highlight(Role.GUARDIAN, guardian);
      }
    }
  }
}
