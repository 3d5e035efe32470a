package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Adjacent cells lack a relation, unless one of certain marks stands between them. */
final class Negative extends PairKind {
  static final Negative CONSECUTIVE = new Negative("anti-consecutive", "anti-consecutive rule");
  static final Negative WHITE =
      new Negative("negative-white", "negative white dot rule", "white-dot", "black-dot");
  static final Negative BLACK =
      new Negative("negative-black", "negative black dot rule", "white-dot", "black-dot");
  static final Negative XV = new Negative("negative-xv", "negative XV rule", "x", "v");

  private final Set<String> marks;

  private Negative(String id, String noun, String... marks) {
    super(id, noun);
    this.marks = Set.of(marks);
  }

  @Override
  public int[] defaults(int size) {
    if (this == WHITE) {
      return new int[] {1};
    }
    return this == BLACK ? new int[] {2} : NONE;
  }

  @Override
  void validate(Form form) {
    if (this == WHITE || this == BLACK) {
      form.number(this == WHITE ? "a difference" : "a ratio", 1).noCells();
    } else {
      form.noNumber().noCells();
    }
  }

  @Override
  public String demand(Rule rule) {
    if (this == CONSECUTIVE) {
      return "adjacent values are not consecutive";
    }
    if (this == XV) {
      return "adjacent values without an X or a V sum to neither 10 nor 5";
    }
    String relation = this == WHITE ? "do not differ by " : "are not in the ratio 1:";
    return "adjacent values without a dot " + relation + rule.numbers()[0];
  }

  @Override
  List<int[]> pairs(Rule rule, Puzzle puzzle) {
    int cellCount = puzzle.layout().cellCount();
    Set<Integer> marked = new HashSet<>();
    for (Rule other : puzzle.rules()) {
      if (marks.contains(other.id())) {
        int[] ends = other.cells();
        marked.add(Math.min(ends[0], ends[1]) * cellCount + Math.max(ends[0], ends[1]));
      }
    }
    List<int[]> pairs = Moves.ADJACENT.pairs(rule.size());
    pairs.removeIf(pair -> marked.contains(pair[0] * cellCount + pair[1]));
    return pairs;
  }

  @Override
  boolean breaks(Rule rule, int first, int second) {
    if (this == XV) {
      return first + second == 10 || first + second == 5;
    }
    if (this == BLACK) {
      return Math.max(first, second) == Math.min(first, second) * rule.numbers()[0];
    }
    return Math.abs(first - second) == (this == WHITE ? rule.numbers()[0] : 1);
  }
}
