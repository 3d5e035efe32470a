package dev.nonet.answer;

import dev.nonet.logic.Explainer;
import dev.nonet.logic.Hint;
import dev.nonet.logic.Mistake;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answers of {@code hint}.
 *
 * @param narrator null if the steps are wanted as records
 */
public record HintAnswers(
    Explainer explainer, Limits limits, @Nullable Narrator narrator, int degree, boolean all) {
  public static final List<String> KEYS = List.of("status", "hint", "mistakes", "steps", "error");
  public static final int THE_MOVE = 3;

  public Answer answer(InputRecord item) {
    return answer(
        item, all ? explainer.allHints(item.position()) : explainer.hint(item.position()));
  }

  /** Words a hint that has been found. */
  public Answer answer(InputRecord item, Hint hint) {
    Result result = hint.solverResult();
    if (result.verdict() == Verdict.NONE) {
      return FailureAnswers.noSolution(item, result, limits);
    }
    List<Mistake> mistakes =
        hint.mistakes()
            .subList(0, all ? hint.mistakes().size() : Math.min(1, hint.mistakes().size()));
    boolean isEmpty = hint.steps().isEmpty() && mistakes.isEmpty();
    String text =
        isEmpty || narrator == null || degree < THE_MOVE
            ? hint.text(degree) + "\n"
            : narrator.tell(hint, mistakes);
    Answer answer;
    if (hint.stop().isCutShort() && (all || isEmpty)) {
      answer = FailureAnswers.outOfTime(isEmpty ? "" : text);
    } else if (hint.stop() == Stop.STUCK) {
      answer = new Answer(ExitStatus.UNSOLVED, "stuck", text);
    } else {
      answer = new Answer(ExitStatus.ANSWERED, VerdictWording.word(result), text);
    }
    if (result.verdict() == Verdict.SEVERAL) {
      answer.warning(FailureAnswers.several(item, result));
    }
    if (narrator == null && degree == THE_MOVE) {
      StepRecords records = new StepRecords(item.puzzle().layout());
      answer.key("mistakes", records.mistakes(mistakes)).key("steps", records.steps(hint.steps()));
    }
    return answer.key("hint", hint.text(degree));
  }
}
