package dev.nonet.answer;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.transform.Transformation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The text of a canonical form, which is equal for two puzzles just if they are equivalent. */
public final class CanonicalText {
  public static final List<String> KEYS = List.of("canonical", "status", "error");

  private CanonicalText() {}

  /** Finds the canonical form of a record's puzzle. */
  public static Answer answer(InputRecord item, Limits limits) {
    try {
      return Transformation.toCanonical(item.puzzle(), limits)
          .map(change -> of(change.apply(item.puzzle())))
          .map(form -> new Answer(ExitStatus.ANSWERED, "found", form).key("canonical", form))
          .orElseGet(() -> FailureAnswers.outOfTime(""));
    } catch (IllegalArgumentException unfit) {
      return Answer.invalid(String.valueOf(unfit.getMessage()));
    }
  }

  /** Returns one line, in numbers whatever the puzzle's symbols, with any rules after it. */
  public static String of(Puzzle canonical) {
    Puzzle puzzle = canonical.withAlphabet(Alphabet.numbers(canonical.layout().size()));
    List<String> parts =
        new ArrayList<>(puzzle.isClassic() ? List.of() : Puzzles.ruleLines(puzzle));
    // Extra houses may have been listed in any order.
    Collections.sort(parts);
    parts.add(0, Puzzles.display(puzzle, puzzle.givens(), Format.LINE).strip());
    return String.join("; ", parts);
  }
}
