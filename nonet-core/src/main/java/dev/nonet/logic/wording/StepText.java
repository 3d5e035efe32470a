package dev.nonet.logic.wording;

import java.util.List;

/**
 * All that is said about a deduction.
 *
 * @param where where to look, without naming the technique or the move
 * @param text the argument and its conclusion
 * @param proof the lines that bear out a text which only sums up; otherwise none
 */
public record StepText(String where, String text, List<String> proof) {
  /** Returns the text of a step that needs no further proof, and is found at this place. */
  static StepText at(String place, String text) {
    return new StepText("Look at " + place + ".", text, List.of());
  }

  /** Likewise, with a {@link Template} for the text. */
  static StepText at(String place, String template, String... parts) {
    return at(place, Template.fill(template, parts));
  }

  StepText withProof(List<String> lines) {
    return new StepText(where, text, List.copyOf(lines));
  }
}
