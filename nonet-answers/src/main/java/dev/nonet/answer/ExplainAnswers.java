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
 * @param compact whether the steps are given as one line of moves
 */
public record ExplainAnswers(
    Explainer explainer,
    Limits limits,
    @Nullable Narrator narrator,
    AnswerFormat form,
    ExplanationDetail detail,
    PlayerAdvice advice,
    boolean compact) {
  private static final List<String> KEYS =
      List.of("status", "solution", ExtraCells.KEY, "techniques", "mistakes", "steps", "error");

  public List<String> keys() {
    return advice.keys(
        KEYS.stream().map(key -> compact && key.equals("steps") ? MoveText.KEY : key).toList());
  }

  public Answer answer(InputRecord item) {
    Explanation explanation = detail.explain(explainer, item.position());
    Result result = explanation.solverResult();
    if (result.verdict() == Verdict.NONE) {
      return FailureAnswers.noSolution(item, result, limits);
    }
    String moves = compact ? MoveText.write(explanation.steps(), item.puzzle()) : "";
    String text = compact ? moves + (moves.isEmpty() ? "" : "; ") : told(explanation);
    Answer answer;
    if (explanation.isSolved()) {
      Grid solution = end(explanation);
      Format shape = narrator == null ? Format.LINE : form.shape(item);
      String shown = Puzzles.display(item.puzzle(), solution, shape);
      String whole = new AnswerFormat(Format.GRID).withRules(item, solution, shown);
      String word = VerdictWording.word(result);
      answer = new Answer(ExitStatus.ANSWERED, word, compact ? moves : text + "\n" + whole);
      ExtraCells.withSolution(answer.key("solution", shown.strip()), item.puzzle(), solution);
    } else if (explanation.stop().isCutShort()) {
      answer = FailureAnswers.outOfTime(text);
    } else {
      String cause =
          result.verdict() == Verdict.SEVERAL
              ? FailureAnswers.several(item, result)
              : "none of the techniques gives a step here";
      answer =
          new Answer(
                  ExitStatus.UNSOLVED,
                  result.verdict() == Verdict.SEVERAL ? "several" : "stuck",
                  text + "stuck: " + cause)
              .error(cause);
    }
    if (explanation.isSolved() && result.verdict() == Verdict.SEVERAL) {
      answer.warning(FailureAnswers.several(item, result));
    }
    if (explanation.isSolved() && detail.isBrief(item.position()) && !explanation.isBrief()) {
      answer.warning(
          "time ran out while unused steps were being left out, so all are told and numbered");
    }
    return withSteps(answer, item, explanation, moves);
  }

  private String told(Explanation explanation) {
    return narrator == null ? "" : narrator.tell(explanation) + advice.line(explanation.reveal());
  }

  private Answer withSteps(Answer answer, InputRecord item, Explanation explanation, String moves) {
    StepRecords records = new StepRecords(item.puzzle().layout());
    advice.addTo(answer, explanation.reveal(), explanation.mistakes(), records);
    if (narrator == null) {
      answer
          .key("techniques", StepRecords.uses(explanation.techniques()))
          .key("mistakes", records.mistakes(explanation.mistakes()))
          .key(
              compact ? MoveText.KEY : "steps",
              compact ? moves : records.steps(explanation.steps()));
    } else if (compact) {
      explanation.mistakes().forEach(mistake -> answer.warning(mistake.text()));
    }
    return answer;
  }

  /** Of several solutions, a player's entries may lead to another than the solver's. */
  private static Grid end(Explanation explanation) {
    int[] values = explanation.start().filled().values();
    for (Step step : explanation.steps()) {
      step.placements().forEach(placed -> values[placed.cell()] = placed.value());
    }
    return Grid.of(explanation.start().entries().shape(), values);
  }
}
