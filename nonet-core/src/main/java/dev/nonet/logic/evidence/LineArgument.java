package dev.nonet.logic.evidence;

import dev.nonet.model.CellSet;
import java.util.List;

/** Arguments that are particular to one kind of line. */
public sealed interface LineArgument extends DemandArgument {

  /**
   * One place for the sum of a sandwich or an X-sum.
   *
   * @param ends the two cells around the filling of a sandwich, or the first cell of an X-sum
   * @param sets the sets of digits with which the cells make the total
   * @param least what the cells can make at least, with the candidates left
   */
  record Span(CellSet ends, CellSet cells, int total, List<Long> sets, int least, int greatest) {}

  /** A sandwich or an X-sum has one of these lengths, and some candidates suit none. */
  record Lengths(long lengths) implements LineArgument {}

  /**
   * With one of the digits in the cell, a sandwich or an X-sum could cover only spans that fail.
   */
  record FailingSpans(int cell, long digits, List<Span> spans) implements LineArgument {}

  /** A sandwich or an X-sum can cover only these spans. */
  record SpansLeft(List<Span> spans, List<Span> failing, boolean listsSets)
      implements LineArgument {}

  /** One span is left, and the argument goes on with its sum. */
  record OnlySpan(Span span, List<Span> failing, DemandState sum, DemandArgument argument)
      implements LineArgument {}

  /** The ends of a between line are at least and at most these digits. */
  record BetweenEnds(long least, long greatest) implements LineArgument {}

  /**
   * One end of a between line is below a low cell, and one above a high one. Between them is room
   * for cells that differ.
   */
  record AroundInner(CandidateSet lowest, CandidateSet highest, CellSet differing)
      implements LineArgument {}

  /** A tall digit near the clue would hide too many others for so many to be seen. */
  record TooTall(int seen) implements LineArgument {}
}
