package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.LineArgument;
import dev.nonet.logic.evidence.LineArgument.AroundInner;
import dev.nonet.logic.evidence.LineArgument.BetweenEnds;
import dev.nonet.logic.evidence.LineArgument.FailingSpans;
import dev.nonet.logic.evidence.LineArgument.Lengths;
import dev.nonet.logic.evidence.LineArgument.OnlySpan;
import dev.nonet.logic.evidence.LineArgument.Span;
import dev.nonet.logic.evidence.LineArgument.SpansLeft;
import dev.nonet.logic.evidence.LineArgument.TooTall;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sentences for sandwiches, X-sums, between lines and skyscrapers. */
record LineWording(DemandWording demand, Phrases phrases, DemandState state) {

  private boolean isSandwich() {
    return state.demand().constraint().rule().id().equals("sandwich");
  }

  /** Returns the lowest and the highest digit, between which a sandwich lies. */
  private long crusts() {
    return Bits.of(0) | Bits.of(phrases.values().count() - 1);
  }

  /**
   * Gives "In row 1, the digits between 1 and 9 sum to 10", which is shorter than the rule's own
   * words.
   */
  private String clue() {
    Rule rule = state.demand().constraint().rule();
    String total = Integer.toString(rule.numbers()[0]);
    int[] houses = phrases.geometry().housesHolding(CellSet.of(rule.cells()));
    return isSandwich() && houses.length > 0
        ? fill(
            "In {}, the digits between {} sum to {}",
            phrases.house(houses[0]),
            phrases.allOf(crusts()),
            total)
        : isSandwich() ? demand.premise() : fill("{} is {}", Phrases.capital(rule.name()), total);
  }

  String tell(LineArgument any) {
    if (any instanceof Lengths argument) {
      return of(argument);
    } else if (any instanceof FailingSpans argument) {
      return of(argument);
    } else if (any instanceof SpansLeft argument) {
      return fill(
          "{}. Here {}{}",
          clue(),
          ends(argument.spans(), argument.listsSets()),
          demand.longEnding());
    } else if (any instanceof OnlySpan argument) {
      return of(argument);
    } else if (any instanceof BetweenEnds argument) {
      return demand.shortArgument(
          "No end is below {} or above {}",
          phrases.allOf(argument.least()),
          phrases.allOf(argument.greatest()));
    } else if (any instanceof AroundInner argument) {
      return demand.longArgument(
          "One end is below {} (at most {}), the other above {} (at least {}), and they are at least {} apart",
          phrases.allOf(argument.lowest().cells()),
          phrases.digit(Bits.last(argument.lowest().digits())),
          phrases.allOf(argument.highest().cells()),
          phrases.digit(Bits.first(argument.highest().digits())),
          Integer.toString(argument.differing().size() + 1));
    } else if (any instanceof TooTall argument) {
      return demand.longArgument(
          "The first cell needs {} taller behind it, and each next one fewer",
          Integer.toString(argument.seen() - 1));
    }
    throw new IllegalArgumentException("no case for " + any);
  }

  private String of(Lengths argument) {
    String lengths = SumPhrases.oneOf(IntStream.of(Bits.each(argument.lengths())).boxed().toList());
    if (!isSandwich()) {
      return fill(
          "{}. Counting the first digit itself, only {} different digits can make that{}",
          clue(),
          lengths,
          demand.shortEnding());
    }

    CellSet filled = state.demand().cellSet().minus(state.open());
    CellSet placed = filled.where(it -> (state.digitsOf(it) & crusts()) != 0);
    String why =
        placed.isEmpty()
            ? "as the other of the two would have no place "
                + (lengths.equals("0") ? "beside it" : "that far away")
            : fill(
                "counting from the {} in {}",
                phrases.allOf(state.digitsOf(placed.first())),
                phrases.cell(placed.first()));
    return fill(
        "{}, {}. So {}, {}.",
        clue(),
        lengths.equals("0")
            ? "so those two are neighbours"
            : fill("which takes {} {}", lengths, lengths.equals("1") ? "cell" : "cells"),
        demand.so(),
        why);
  }

  private String of(FailingSpans argument) {
    List<String> failures =
        argument.spans().stream().map(it -> cells(it) + ", which " + failure(it)).toList();
    String then =
        isSandwich()
            ? "they would be in " + String.join(", or in ", failures)
            : argument.spans().get(0).total() + " would be left for " + failures.get(0);
    return fill(
        "{}. With {} in {}, {}{}",
        clue(),
        phrases.oneOf(argument.digits()),
        phrases.cell(argument.cell()),
        then,
        demand.longEnding());
  }

  private String cells(Span span) {
    int[] cells = span.cells().each();
    return cells.length > 2
        ? phrases.cell(cells[0]) + " to " + phrases.cell(cells[cells.length - 1])
        : phrases.allOf(span.cells());
  }

  /** Returns the first digit of an X-sum, which counts itself and the cells of its span. */
  private String lengthOf(Span span) {
    return phrases.symbolOf(span.cells().size() + 1);
  }

  private static String failure(Span span) {
    String make = Phrases.agree(span.cells(), "is", "make");
    if (span.least() > span.total()) {
      return make + " at least " + span.least();
    }
    return span.greatest() < span.total()
        ? make + " at most " + span.greatest()
        : Phrases.agree(span.cells(), "cannot be ", "cannot make ") + span.total();
  }

  /** Gives "1 and 9 can only be in r1c1 and r1c4", or "r1c1 can only be 3". */
  private String ends(List<Span> spans, boolean withSets) {
    List<String> cases = new ArrayList<>();
    for (Span span : spans) {
      String end = isSandwich() ? phrases.allOf(span.ends()) : lengthOf(span);
      List<String> sets = span.sets().stream().map(new SumPhrases(phrases)::added).toList();
      String joint = isSandwich() ? ", around " : ", followed by ";
      cases.add(withSets && !span.cells().isEmpty() ? end + joint + Phrases.list(sets, "or") : end);
    }
    return isSandwich()
        ? fill(
            "{} can only be in {}",
            phrases.allOf(crusts()),
            String.join(withSets ? "; or in " : ", or in ", cases))
        : fill(
            "{} can only be {}",
            phrases.allOf(spans.get(0).ends()),
            withSets ? String.join("; or ", cases) : Phrases.list(cases, "or"));
  }

  private String of(OnlySpan argument) {
    Span span = argument.span();
    String makes = Phrases.agree(span.cells(), " is ", " make ") + span.total();
    String lead =
        isSandwich()
            ? fill("{}. They are in {}", clue(), cells(span))
            : fill(
                "{}. As {} is {}, {}",
                clue(),
                phrases.allOf(span.ends()),
                lengthOf(span),
                cells(span) + makes);
    return demand.within(argument.sum(), lead).tell(argument.argument());
  }

  /**
   * Returns a line for each span that an argument passes over because its cells cannot make the
   * sum.
   */
  List<String> proof(DemandArgument argument) {
    List<Span> failing =
        argument instanceof SpansLeft left
            ? left.failing()
            : argument instanceof OnlySpan only ? only.failing() : List.of();
    return failing.stream()
        .map(it -> fill("The sum is not in {}, which {}.", cells(it), failure(it)))
        .toList();
  }
}
