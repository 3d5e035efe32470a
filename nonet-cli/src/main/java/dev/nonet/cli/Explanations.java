package dev.nonet.cli;

import dev.nonet.cli.io.Status;
import dev.nonet.cli.pipeline.Item;
import dev.nonet.data.StepRecords;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Mistake;
import dev.nonet.logic.Step;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.List;

/** The work of {@code explain}. */
record Explanations(Explainer explainer, Limits limits, StepPrinter printer, Presenter presenter) {
  Answer answer(Item item) {
    Explanation explanation = explainer.explain(item.position());
    Result result = explanation.solverResult();
    if (result.verdict() == Verdict.NONE) {
      return Unanswered.noSolution(item, result, limits);
    }
    String text = presenter.writesRecords() ? "" : steps(explanation) + summary(explanation);
    Answer answer;
    if (explanation.isSolved()) {
      Grid solution = end(explanation);
      Format shape = presenter.writesRecords() ? Format.LINE : presenter.shape(item);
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
    if (presenter.writesRecords()) {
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

  private String steps(Explanation explanation) {
    StringBuilder text = new StringBuilder();
    for (Mistake mistake : explanation.mistakes()) {
      text.append(mistake.text()).append('\n');
    }
    if (!explanation.mistakes().isEmpty()) {
      text.append("With that put right:\n\n");
    }
    List<Step> steps = explanation.steps();
    text.append(steps.isEmpty() ? "" : printer.legend());
    Position position = explanation.start();
    for (int i = 0; i < steps.size(); i++) {
      text.append(printer.print(aligned(i + 1, steps.size()) + ". ", steps.get(i), position));
      position = printer.drawsGrids() ? steps.get(i).applyTo(position) : position;
    }
    return text.isEmpty() ? "" : text.toString().stripTrailing() + "\n\n";
  }

  private static String summary(Explanation explanation) {
    int count = explanation.steps().size();
    if (count == 0) {
      return explanation.isSolved() ? "The grid is already full.\n" : "";
    }
    StringBuilder text =
        new StringBuilder(explanation.isSolved() ? "Solved in " : "Stopped after ");
    text.append(count).append(count == 1 ? " step:\n" : " steps:\n");
    explanation
        .techniques()
        .forEach(
            (technique, uses) ->
                text.append("  ")
                    .append(aligned(uses, count))
                    .append(' ')
                    .append(technique.name())
                    .append('\n'));
    return text.toString();
  }

  private static String aligned(int number, int largest) {
    String digits = Integer.toString(number);
    return " ".repeat(Integer.toString(largest).length() - digits.length()) + digits;
  }
}
