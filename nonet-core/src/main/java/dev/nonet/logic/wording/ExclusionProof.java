package dev.nonet.logic.wording;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part;
import dev.nonet.logic.evidence.Part.Role;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lists the combinations that an aligned exclusion rules out, and why each fails. */
final class ExclusionProof {
  private final Phrases phrases;
  private final List<Part> base;
  private final List<Part> excluders;
  private final int[] digits;
  private final Set<String> lines = new LinkedHashSet<>();

  private ExclusionProof(Phrases phrases, Deduction step) {
    this.phrases = phrases;
    base = step.parts(Role.PIVOT);
    excluders = step.parts(Role.SET);
    digits = new int[base.size()];
  }

  static List<String> of(Phrases phrases, Deduction step) {
    ExclusionProof proof = new ExclusionProof(phrases, step);
    for (int elimination : step.conclusions()) {
      proof.combine(0, elimination);
    }
    return List.copyOf(proof.lines);
  }

  private int cell(int index) {
    return base.get(index).cells().first();
  }

  private void combine(int index, int elimination) {
    if (index == digits.length) {
      lines.add(failure());
      return;
    }
    boolean isFixed = cell(index) == Literal.cell(elimination);
    for (int digit :
        Bits.each(isFixed ? Bits.of(Literal.digit(elimination)) : base.get(index).digits())) {
      digits[index] = digit;
      combine(index + 1, elimination);
    }
  }

  private String failure() {
    List<String> choices = new ArrayList<>();
    long taken = 0;
    for (int i = 0; i < digits.length; i++) {
      String choice = phrases.digit(digits[i]) + " in " + phrases.cell(cell(i));
      for (int j = 0; j < i; j++) {
        if (digits[i] == digits[j] && phrases.geometry().sees(cell(i), cell(j))) {
          return choices.get(j) + " and " + choice + " would clash.";
        }
      }
      choices.add(choice);
      taken |= Bits.of(digits[i]);
    }
    int emptied = 0;
    while ((excluders.get(emptied).digits() & ~taken) != 0) {
      emptied++;
    }
    return Phrases.list(choices, "and")
        + " would leave nothing for "
        + phrases.allOf(excluders.get(emptied).cells())
        + ".";
  }
}
