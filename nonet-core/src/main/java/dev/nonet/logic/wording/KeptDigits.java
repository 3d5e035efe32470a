package dev.nonet.logic.wording;

import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.DigitKinds;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a conclusion by what cells keep: "r1c1 is at least 7, and r1c2 and r1c3 are at most 4". */
record KeptDigits(Phrases phrases, DemandState state, @Nullable DigitKinds kinds) {

  /** Names only the cells that the conclusion changes. */
  String of(List<CandidateSet> kept, Conclusion conclusion) {
    if (kept.isEmpty() || conclusion.isPlacement() || !isAllTold(kept, conclusion)) {
      return phrases.conclusion(conclusion);
    }
    List<CandidateSet> changed = new ArrayList<>();
    for (CandidateSet set : kept) {
      CellSet cells = set.cells().where(cell -> (conclusion.digitsIn(cell) & ~set.digits()) != 0);
      if (!cells.isEmpty()) {
        changed.add(new CandidateSet(cells, set.digits() & phrases.values().all()));
      }
    }
    List<String> clauses =
        CandidateSet.byDigits(changed).stream()
            .map(it -> phrases.allOf(it.cells()) + " " + limit(it))
            .toList();
    String told = Phrases.clauses(clauses);
    String plain = phrases.conclusion(conclusion);
    return 3 * plain.length() < 2 * told.length() ? plain : told;
  }

  /** Returns whether the step removes all that the cells do not keep. A pruned step may not. */
  private boolean isAllTold(List<CandidateSet> kept, Conclusion conclusion) {
    for (CandidateSet set : kept) {
      for (int cell : set.cells().and(conclusion.cells()).each()) {
        if ((state.digitsOf(cell) & ~set.digits() & ~conclusion.digitsIn(cell)) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  private String limit(CandidateSet set) {
    long digits = set.digits();
    String is = Phrases.agree(set.cells(), "is ", "are ");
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
