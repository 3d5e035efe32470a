package dev.nonet.puzzle.rules.cells;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.PairRuleType;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Each of the cells is below, or above, every adjacent cell that lacks the same mark. */
public final class Extremum extends PairRuleType {
  public static final Extremum MINIMUM = new Extremum("minimum");
  public static final Extremum MAXIMUM = new Extremum("maximum");

  private Extremum(String id) {
    super(id, id);
  }

  @Override
  public Signature signature(int size) {
    return Signature.of(RuleShape.CELLS).withEachCellOnce();
  }

  @Override
  protected String wording(Rule rule) {
    return "it is "
        + (this == MINIMUM ? "below" : "above")
        + " each adjacent value without that mark";
  }

  @Override
  protected List<int[]> pairs(Rule rule, Puzzle puzzle) {
    BitSet marked = new BitSet();
    for (Rule other : puzzle.rules()) {
      if (other.id().equals(id())) {
        Arrays.stream(other.cells()).forEach(marked::set);
      }
    }
    int size = rule.size();
    List<int[]> pairs = new ArrayList<>();
    for (int cell : rule.cells()) {
      for (int next : new int[] {cell - size, cell - 1, cell + 1, cell + size}) {
        boolean inLine = next / size == cell / size || next % size == cell % size;
        if (next >= 0 && next < size * size && inLine && !marked.get(next)) {
          pairs.add(new int[] {cell, next});
        }
      }
    }
    return pairs;
  }

  @Override
  protected boolean breaks(Rule rule, int marked, int neighbour) {
    return this == MINIMUM ? marked >= neighbour : marked <= neighbour;
  }
}
