package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.stream.IntStream;

/** Cells equally far from the two ends share one sum, which is the middle value if there is one. */
public final class Zipper extends LocalRuleType {
  public Zipper() {
    super(
        "zipper",
        "zipper line",
        Signature.line(2),
        "all pairs equally far from its middle have the same sum, which any middle cell holds");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int last = values.length - 1;
    int shared = values.length % 2 == 1 ? values[last / 2] : values[0] + values[last];
    return IntStream.range(0, values.length / 2)
        .allMatch(i -> values[i] + values[last - i] == shared);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    int[][] groups = new int[(cells.length + 1) / 2][];
    for (int i = 0; i < groups.length; i++) {
      int mirror = cells.length - 1 - i;
      groups[i] = i == mirror ? new int[] {cells[i]} : new int[] {cells[i], cells[mirror]};
    }
    out.equalSums(groups);
  }
}
