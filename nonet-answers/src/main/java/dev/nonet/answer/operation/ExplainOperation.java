package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.ExplanationDetail;
import dev.nonet.answer.FailureAnswers;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.RecordWriter;
import dev.nonet.answer.VerdictWording;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Step;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code explain}: every step by which a person would solve a puzzle. */
public final class ExplainOperation extends StepOperation {
  private static final Option STEPS =
      Option.value(
          "steps",
          "WHICH",
          "all, or needed: leave out eliminations that nothing uses (default under rules).");
  public static final Option COMPACT =
      Option.flag("compact", "Give only techniques and moves, on one line.");
  public static final List<Option> OWN_OPTIONS = List.of(STEPS, COMPACT);

  private final ExplanationDetail detail;
  private final boolean compact;

  public ExplainOperation(
      OptionValues given, AnswerFormat form, Limits limits, @Nullable Narrator narrator) {
    super(given, form, limits, narrator);
    ExplanationDetail asked =
        given.choice(STEPS, "all", "needed").equals("all")
            ? ExplanationDetail.ALL
            : ExplanationDetail.NEEDED;
    detail = given.has(STEPS) ? asked : ExplanationDetail.USUAL;
    compact = given.isOn(COMPACT);
  }

  @Override
  public List<String> keys() {
    String steps = compact ? MoveText.KEY : "steps";
    return keysWithReveal(
        "status", "solution", RecordWriter.EXTRA, "techniques", "mistakes", steps, "error");
  }

  @Override
  Answer work(InputRecord item) {
    Explanation explanation = detail.explain(explainer, item.position());
    Result result = explanation.solverResult();
    if (result.verdict() == Verdict.NONE) {
      return FailureAnswers.noSolution(item, result, limits);
    }
    String moves = compact ? MoveText.write(explanation.steps(), item.puzzle()) : "";
    String text = compact ? moves + (moves.isEmpty() ? "" : "; ") : told(item, explanation);
    Answer answer;
    if (explanation.isSolved()) {
      Grid solution = end(explanation);
      Format shape = narrator == null ? Format.LINE : form.shape(item);
      String shown = Puzzles.display(item.puzzle(), solution, shape);
      String whole = new AnswerFormat(Format.GRID).withRules(item, solution, shown);
      String word = VerdictWording.word(result);
      answer = new Answer(ExitStatus.ANSWERED, word, compact ? moves : text + "\n" + whole);
      GridKeys.withSolution(answer, item.puzzle(), solution, shown);
    } else if (explanation.stop().isCutShort()) {
      answer = FailureAnswers.outOfTime(text);
    } else {
      answer =
          FailureAnswers.stuck(
              item, result, text + "stuck", "none of the techniques gives a step here");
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

  private String told(InputRecord item, Explanation explanation) {
    return narrator == null
        ? ""
        : narrator.tell(explanation) + revealLine(item, explanation.reveal());
  }

  private Answer withSteps(Answer answer, InputRecord item, Explanation explanation, String moves) {
    StepRecords records = records(item);
    advise(answer, item, explanation.reveal(), explanation.mistakes());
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
