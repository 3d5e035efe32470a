package dev.nonet.puzzle.rules.cells;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Those of the cells that hold one of some values are one area, joined by sides. */
public final class ConnectedArea extends LocalRuleType {
  public ConnectedArea() {
    super("connected", "connected area", Signature.CAGE.withEachCellOnce());
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid).withValues(Long.SIZE, grid);
  }

  @Override
  protected String wording(Rule rule) {
    return "its cells with " + list(rule.numbers(), "or") + " form one area, joined by sides";
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int[] cells = rule.cells();
    Set<Integer> unreached = new LinkedHashSet<>();
    IntStream.range(0, cells.length)
        .filter(i -> occurrences(rule.numbers(), values[i]) > 0)
        .forEach(i -> unreached.add(cells[i]));
    List<Integer> area = new ArrayList<>(unreached.stream().limit(1).toList());
    unreached.removeAll(area);
    for (int i = 0; i < area.size(); i++) {
      for (int neighbour : Runs.neighbours(rule.shape(), area.get(i))) {
        if (unreached.remove(neighbour)) {
          area.add(neighbour);
        }
      }
    }
    return !area.isEmpty() && unreached.isEmpty();
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    out.connected(rule.cells(), out.values().mask(rule.numbers()));
  }
}
