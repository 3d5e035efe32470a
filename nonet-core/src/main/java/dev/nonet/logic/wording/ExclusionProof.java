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
  private final Words words;
  private final List<Part> base;
  private final List<Part> excluders;
  private final int[] digits;
  private final Set<String> lines = new LinkedHashSet<>();

  private ExclusionProof(Words words, Deduction step) {
    this.words = words;
    base = step.parts(Role.PIVOT);
    excluders = step.parts(Role.SET);
    digits = new int[base.size()];
  }

  static List<String> of(Words words, Deduction step) {
    ExclusionProof proof = new ExclusionProof(words, step);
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
      String choice = words.digit(digits[i]) + " in " + words.cell(cell(i));
      for (int j = 0; j < i; j++) {
        if (digits[i] == digits[j] && words.geometry().sees(cell(i), cell(j))) {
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
    return Words.list(choices, "and")
        + " would leave nothing for "
        + words.allOf(excluders.get(emptied).cells())
        + ".";
  }
}
