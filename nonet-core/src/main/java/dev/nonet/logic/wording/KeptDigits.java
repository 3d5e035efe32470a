package dev.nonet.logic.wording;

import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.DigitKinds;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells a conclusion by what cells keep: "r1c1 is at least 7, and r1c2 and r1c3 are at most 4". */
record KeptDigits(Phrases phrases, DemandState state, @Nullable DigitKinds kinds) {

  /** Names only the cells that the conclusion changes. */
  String of(List<CandidateSet> kept, Conclusion conclusion) {
    if (kept.isEmpty() || conclusion.isPlacement() || !isAllTold(kept, conclusion)) {
      return phrases.conclusion(conclusion);
    }
    Map<Long, CellSet> byDigits = new LinkedHashMap<>();
    for (CandidateSet set : kept) {
      CellSet cells = set.cells().where(cell -> loses(cell, ~set.digits(), conclusion));
      if (!cells.isEmpty()) {
        byDigits.merge(set.digits() & phrases.values().all(), cells, CellSet::or);
      }
    }
    List<String> clauses = new ArrayList<>();
    byDigits.forEach(
        (digits, cells) ->
            clauses.add(
                phrases.allOf(cells) + " " + limit(digits, Phrases.agree(cells, "is ", "are "))));
    String told = Phrases.clauses(clauses);
    String plain = phrases.conclusion(conclusion);
    return 3 * plain.length() < 2 * told.length() ? plain : told;
  }

  /** A step may leave a cell some digits that it could rule out, since nothing later needs that. */
  private boolean isAllTold(List<CandidateSet> kept, Conclusion conclusion) {
    for (CandidateSet set : kept) {
      for (int cell : set.cells().and(conclusion.cells()).each()) {
        for (int digit : Bits.each(state.digitsOf(cell) & ~set.digits())) {
          if (!loses(cell, Bits.of(digit), conclusion)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private static boolean loses(int cell, long digits, Conclusion conclusion) {
    return IntStream.of(conclusion.literals())
        .anyMatch(it -> Literal.cell(it) == cell && Bits.has(digits, Literal.digit(it)));
  }

  private String limit(long digits, String is) {
    long all = phrases.values().all();
    if (kinds != null) {
      return is + phrases.kindOf(digits, kinds);
    }
    if (Bits.count(digits) > 2 && digits == Bits.below(Bits.last(digits) + 1)) {
      return is + "at most " + phrases.digit(Bits.last(digits));
    }
    if (Bits.count(digits) > 2 && digits == (all & ~Bits.below(Bits.first(digits)))) {
      return is + "at least " + phrases.digit(Bits.first(digits));
    }
    String kept = phrases.span(digits);
    String lost = phrases.span(all & ~digits);
    return kept.length() <= lost.length() || kept.contains(" to ")
        ? is + kept
        : "cannot be " + lost;
  }
}
