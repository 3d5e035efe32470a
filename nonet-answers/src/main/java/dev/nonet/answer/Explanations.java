package dev.nonet.answer;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Step;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answers of {@code explain}.
 *
 * @param narrator null if the steps are wanted as records
 */
public record Explanations(
    Explainer explainer, Limits limits, @Nullable Narrator narrator, Form form) {
  public static final List<String> KEYS =
      List.of("status", "solution", "techniques", "mistakes", "steps", "error");

  public Answer answer(Item item) {
    return answer(item, explainer.explain(item.position()));
  }

  /** Words an explanation that has been found. */
  public Answer answer(Item item, Explanation explanation) {
    Result result = explanation.solverResult();
    if (result.verdict() == Verdict.NONE) {
      return Unanswered.noSolution(item, result, limits);
    }
    String text = narrator == null ? "" : narrator.tell(explanation);
    Answer answer;
    if (explanation.isSolved()) {
      Grid solution = end(explanation);
      Format shape = narrator == null ? Format.LINE : form.shape(item);
      String shown = Puzzles.display(item.puzzle(), solution, shape);
      answer =
          new Answer(Status.ANSWERED, Reasons.word(result), text + "\n" + shown)
              .key("solution", shown.strip());
    } else if (explanation.stop().isCutShort()) {
      answer = Unanswered.outOfTime(text);
    } else {
      String cause =
          result.verdict() == Verdict.SEVERAL
              ? Unanswered.several(item, result)
              : "none of the techniques gives a step here";
      answer =
          new Answer(
                  Status.UNSOLVED,
                  result.verdict() == Verdict.SEVERAL ? "several" : "stuck",
                  text + "stuck: " + cause)
              .error(cause);
    }
    if (explanation.isSolved() && result.verdict() == Verdict.SEVERAL) {
      answer.warning(Unanswered.several(item, result));
    }
    if (narrator == null) {
      StepRecords records = new StepRecords(item.puzzle().layout());
      answer
          .key("techniques", StepRecords.uses(explanation.techniques()))
          .key("mistakes", records.mistakes(explanation.mistakes()))
          .key("steps", records.steps(explanation.steps()));
    }
    return answer;
  }

  /** Of several solutions, a player's entries may lead to another than the solver's. */
  private static Grid end(Explanation explanation) {
    int[] values = explanation.start().filled().values();
    for (Step step : explanation.steps()) {
      step.placements().forEach(placed -> values[placed.cell()] = placed.value());
    }
    return Grid.of(values);
  }
}
