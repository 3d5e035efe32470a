package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Relation;
import java.util.List;

/** A kind of rule about pairs of cells that it does not list itself. */
abstract class PairKind extends Kind {
  PairKind(String id, String noun) {
    super(id, noun);
  }

  abstract List<int[]> pairs(Rule rule, Puzzle puzzle);

  abstract boolean breaks(Rule rule, int first, int second);

  @Override
  public int[] fault(Rule rule, Puzzle puzzle, Grid grid) {
    for (int[] pair : pairs(rule, puzzle)) {
      int first = grid.value(pair[0]);
      int second = grid.value(pair[1]);
      if (first != 0 && second != 0 && breaks(rule, first, second)) {
        return pair;
      }
    }
    return NONE;
  }

  @Override
  void compile(Rule rule, Compilation out) {
    Relation relation = out.relation((a, b) -> !breaks(rule, a, b));
    for (int[] pair : pairs(rule, out.puzzle())) {
      out.pair(pair[0], pair[1], relation);
    }
  }
}
