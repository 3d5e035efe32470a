package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.FailureAnswers;
import dev.nonet.answer.InputRecord;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.transform.Transformation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds a canonical form, whose text is equal for two puzzles just if they are equivalent. */
public final class CanonicalOperation extends Operation {
  public CanonicalOperation(AnswerFormat form, Limits limits) {
    super(form, limits);
  }

  @Override
  public List<String> keys() {
    return List.of("canonical", "status", "error");
  }

  @Override
  Answer work(InputRecord item) {
    try {
      return Transformation.toCanonical(item.puzzle(), limits)
          .map(change -> text(change.apply(item.puzzle())))
          .map(text -> new Answer(ExitStatus.ANSWERED, "found", text).key("canonical", text))
          .orElseGet(() -> FailureAnswers.outOfTime(""));
    } catch (IllegalArgumentException unfit) {
      return Answer.invalid(String.valueOf(unfit.getMessage()));
    }
  }

  /** Returns one line, in numbers whatever the puzzle's symbols, with any rules after it. */
  public static String text(Puzzle canonical) {
    Puzzle puzzle = canonical.withAlphabet(Alphabet.numbers(canonical.layout().size()));
    List<String> parts =
        new ArrayList<>(puzzle.isClassic() ? List.of() : Puzzles.ruleLines(puzzle));
    // Extra houses may have been listed in any order.
    Collections.sort(parts);
    parts.add(0, Puzzles.display(puzzle, puzzle.givens(), Format.LINE).strip());
    return String.join("; ", parts);
  }
}
