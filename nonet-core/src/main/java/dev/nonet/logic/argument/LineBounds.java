package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.LineArgument.AroundInner;
import dev.nonet.logic.evidence.LineArgument.BetweenEnds;
import dev.nonet.logic.evidence.LineArgument.TooTall;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Checkpoint;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The least and greatest digits on a between line and before a skyscraper clue. */
public final class LineBounds {
  private LineBounds() {}

  /** Takes a whole rule of any type, and argues if it is one of those two. */
  public static @Nullable Restriction argue(Board board, DemandState state) {
    Rule rule = state.demand().constraint().rule();
    int[] cells = rule.cells();
    if (rule.id().equals("between") && cells.length > 2) {
      CellSet inner = CellSet.of(Arrays.copyOfRange(cells, 1, cells.length - 1));
      Restriction found = betweenEnds(board, cells[0], cells[cells.length - 1], inner);
      return found != null ? found : aroundInner(board, cells[0], cells[cells.length - 1], inner);
    }
    return rule.id().equals("skyscraper") ? tooTall(board, cells, rule.numbers()[0]) : null;
  }

  private static @Nullable Restriction betweenEnds(
      Board board, int first, int last, CellSet inner) {
    long ends = board.possible(first) | board.possible(last);
    long between = Bits.below(Bits.last(ends)) & ~Bits.below(Bits.first(ends) + 1);
    return Restriction.keeping(
        board,
        List.of(new CandidateSet(inner, between)),
        new BetweenEnds(Long.lowestOneBit(ends), Long.highestOneBit(ends)));
  }

  private static @Nullable Restriction aroundInner(
      Board board, int first, int last, CellSet inner) {
    List<CandidateSet> each =
        IntStream.of(inner.each()).mapToObj(it -> CandidateSet.of(it, board.possible(it))).toList();
    CandidateSet lowest =
        Collections.min(each, Comparator.comparingInt(it -> Bits.last(it.digits())));
    CandidateSet highest =
        Collections.max(each, Comparator.comparingInt(it -> Bits.first(it.digits())));
    int[] group =
        board
            .rules()
            .peers()
            .groups(inner.each(), new int[inner.size()], Checkpoint.unlimited())
            .get(0);
    CellSet differing = CellSet.of(IntStream.of(group).map(i -> inner.each()[i]).toArray());
    long[] kept = new long[2];
    for (int one : Bits.each(board.possible(first))) {
      for (int other : Bits.each(board.possible(last))) {
        if (Math.min(one, other) < Bits.last(lowest.digits())
            && Math.max(one, other) > Bits.first(highest.digits())
            && Math.abs(one - other) > differing.size()) {
          kept[0] |= Bits.of(one);
          kept[1] |= Bits.of(other);
        }
      }
    }
    return Restriction.harder(
        Restriction.removing(
            Conclusion.removing(board, first, ~kept[0])
                .and(Conclusion.removing(board, last, ~kept[1])),
            new AroundInner(lowest, highest, differing)),
        2);
  }

  /** With k to be seen, the cell at place i, from 0, needs k - 1 - i taller digits behind it. */
  private static @Nullable Restriction tooTall(Board board, int[] cells, int seen) {
    List<CandidateSet> kept = new ArrayList<>();
    for (int i = 0; i < Math.min(seen - 1, cells.length); i++) {
      kept.add(CandidateSet.of(cells[i], Bits.below(board.digitCount() - (seen - 1 - i))));
    }
    return Restriction.keeping(board, kept, new TooTall(seen));
  }
}
