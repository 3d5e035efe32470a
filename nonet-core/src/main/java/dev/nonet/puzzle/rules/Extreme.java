package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Each of the cells is below, or above, every adjacent cell that lacks the same mark. */
final class Extreme extends PairKind {
  static final Extreme MINIMUM = new Extreme("minimum");
  static final Extreme MAXIMUM = new Extreme("maximum");

  private Extreme(String id) {
    super(id, id);
  }

  @Override
  void validate(Form form) {
    form.noNumber().cells(1).eachCellOnce();
  }

  @Override
  public String demand(Rule rule) {
    return "it is "
        + (this == MINIMUM ? "below" : "above")
        + " each adjacent value without that mark";
  }

  @Override
  List<int[]> pairs(Rule rule, Puzzle puzzle) {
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
  boolean breaks(Rule rule, int marked, int neighbour) {
    return this == MINIMUM ? marked >= neighbour : marked <= neighbour;
  }
}
