package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Matching;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.LineArgument.FailingSpans;
import dev.nonet.logic.evidence.LineArgument.Lengths;
import dev.nonet.logic.evidence.LineArgument.OnlySpan;
import dev.nonet.logic.evidence.LineArgument.Span;
import dev.nonet.logic.evidence.LineArgument.SpansLeft;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Sandwiches and X-sums are sums whose span is not known. These arguments go through the spans. */
public final class SpanArguments {
  private static final int MOST_SPANS_LISTED = 4;

  private final Board board;
  private final DemandState state;
  private final ValueRange values;
  private final int[] cells;
  private final boolean isSandwich;

  /** The digits that mark a span: the lowest and the highest, or in an X-sum's first cell any. */
  private final long marks;

  /** The spans whose length suits the clue, and whose ends have the digits to mark them. */
  private final List<Case> cases = new ArrayList<>();

  private long lengths;

  /** A span, and what it leaves to each cell of the line before its sum is looked at. */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
  private record Case(Span span, long[] digits) {
    boolean fails() {
      return span.sets().isEmpty();
    }
  }

  private SpanArguments(Board board, DemandState state, boolean isSandwich) {
    this.board = board;
    this.state = state;
    this.isSandwich = isSandwich;
    values = state.values();
    cells = state.demand().cells();
    marks = isSandwich ? Bits.of(0) | Bits.of(values.count() - 1) : values.all();
    int total = state.demand().constraint().rule().numbers()[0];
    for (int end = 1; end <= cells.length; end++) {
      if (isSandwich) {
        addSandwiches(end - 1, total);
      } else {
        addXSum(end, total);
      }
    }
  }

  /** Takes a demand of any rule, and argues if that is a sandwich or an X-sum in a whole house. */
  public static @Nullable Restriction argue(Board board, DemandState state) {
    Constraint constraint = state.demand().constraint();
    String id = constraint.rule().id();
    boolean applies =
        (id.equals("sandwich") || (id.equals("x-sum") && state.values().lowest() == 1))
            && constraint instanceof Line
            && constraint.cells().length == board.digitCount()
            && board.digitCount() <= Short.SIZE
            && board.rules().peers().allDiffer(constraint.cells());
    return applies ? new SpanArguments(board, state, id.equals("sandwich")).argue() : null;
  }

  private void addSandwiches(int length, int total) {
    long inner = values.all() & ~marks;
    if (length + 2 > cells.length
        || ListArguments.setsWithSum(inner, length, total, values).isEmpty()) {
      return;
    }
    lengths |= Bits.of(length);
    for (int first = 0; first + length + 1 < cells.length; first++) {
      int last = first + length + 1;
      long[] digits = LongStream.of(state.digits()).map(it -> it & inner).toArray();
      digits[first] = state.digits()[first] & otherMarks(state.digits()[last]);
      digits[last] = state.digits()[last] & otherMarks(state.digits()[first]);
      add(CellSet.of(cells[first], cells[last]), first + 1, last, total, digits);
    }
  }

  private long otherMarks(long digits) {
    return Bits.isSingle(digits & marks) ? marks & ~digits : (digits & marks) == 0 ? 0 : marks;
  }

  private void addXSum(int length, int total) {
    long first = values.mask(length);
    if (!ListArguments.setsWithSum(values.all() & ~first, length - 1, total - length, values)
        .isEmpty()) {
      lengths |= Bits.of(length);
      long[] digits = LongStream.of(state.digits()).map(it -> it & ~first).toArray();
      digits[0] = state.digits()[0] & first;
      add(CellSet.of(cells[0]), 1, length, total - length, digits);
    }
  }

  private void add(CellSet ends, int from, int to, int total, long[] digits) {
    if (LongStream.of(digits).anyMatch(it -> it == 0)) {
      return;
    }
    long[] inside = Arrays.copyOfRange(digits, from, to);
    long among = LongStream.of(inside).reduce(0, (a, b) -> a | b);
    List<Long> sets =
        ListArguments.setsWithSum(among, inside.length, total, values).stream()
            .filter(set -> Matching.canFill(inside, set))
            .toList();
    int least = SumArguments.sumOf(Matching.least(inside, among), values);
    int greatest = SumArguments.sumOf(Matching.greatest(inside, among), values);
    CellSet covered = CellSet.of(Arrays.copyOfRange(cells, from, to));
    cases.add(new Case(new Span(ends, covered, total, sets, least, greatest), digits));
  }

  private @Nullable Restriction argue() {
    List<Case> left = cases.stream().filter(it -> !it.fails()).toList();
    List<Span> failing = cases.stream().filter(Case::fails).map(Case::span).toList();
    Restriction found = byLengths();
    if (found == null && !left.isEmpty()) {
      found = byFailingSpans(left);
    }
    if (found == null && !left.isEmpty() && left.size() <= MOST_SPANS_LISTED) {
      found = bySpansLeft(left, failing);
    }
    return found != null || left.size() != 1 ? found : withinSpan(left.get(0).span(), failing);
  }

  private long marksLost(int index, List<Case> among) {
    long kept = among.stream().mapToLong(it -> it.digits()[index]).reduce(0, (a, b) -> a | b);
    return isSandwich || index == 0 ? board.candidates(cells[index]) & marks & ~kept : 0;
  }

  private @Nullable Restriction byLengths() {
    Conclusion conclusion = Conclusion.NONE;
    for (int i = 0; i < cells.length; i++) {
      conclusion = conclusion.and(Conclusion.removing(board, cells[i], marksLost(i, cases)));
    }
    return Restriction.removing(conclusion, new Lengths(lengths));
  }

  private @Nullable Restriction byFailingSpans(List<Case> left) {
    for (int i = 0; i < cells.length; i++) {
      int index = i;
      long lost = marksLost(i, left);
      long told = isSandwich ? lost : Long.lowestOneBit(lost);
      List<Span> spans =
          cases.stream().filter(it -> (it.digits()[index] & told) != 0).map(Case::span).toList();
      if (lost != 0 && spans.size() <= MOST_SPANS_LISTED) {
        return Restriction.harder(
            Restriction.removing(
                Conclusion.removing(board, cells[i], told),
                new FailingSpans(cells[i], told, spans)),
            spans.size());
      }
    }
    return null;
  }

  /**
   * If the sets are few enough to list, a span holds only theirs, and the rest not what all use.
   */
  private @Nullable Restriction bySpansLeft(List<Case> left, List<Span> failing) {
    List<Span> spans = left.stream().map(Case::span).toList();
    boolean listsSets =
        spans.stream().mapToInt(it -> it.sets().size()).sum() <= ListArguments.MOST_LISTED;
    Conclusion conclusion = Conclusion.NONE;
    for (int i = 0; i < cells.length; i++) {
      long kept = 0;
      for (Case one : left) {
        boolean isInside = one.span().cells().contains(cells[i]);
        for (long set : one.span().sets()) {
          kept |= one.digits()[i] & (!listsSets ? -1L : isInside ? set : ~set);
        }
      }
      conclusion = conclusion.and(Conclusion.removing(board, cells[i], ~kept));
    }
    return Restriction.harder(
        Restriction.removing(conclusion, new SpansLeft(spans, failing, listsSets)),
        2 * (left.size() - 1));
  }

  private @Nullable Restriction withinSpan(Span span, List<Span> failing) {
    int[] ones = new int[span.cells().size()];
    Arrays.fill(ones, 1);
    if (span.cells().where(board::isOpen).isEmpty()) {
      return null;
    }
    Sum sum = new Sum(state.demand().constraint().rule(), span.cells().each(), ones, span.total());
    DemandState inner = DemandState.of(board, Demand.stated(sum));
    Restriction found = SumArguments.ANY.argue(board, inner);
    return found == null
        ? null
        : found.within(argument -> new OnlySpan(span, failing, inner, argument));
  }
}
