package dev.nonet.cli.steps;

import dev.nonet.answer.Narrator;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Hint;
import dev.nonet.logic.Mistake;
import dev.nonet.logic.Step;
import dev.nonet.puzzle.Position;
import java.util.List;

/** Tells hints and explanations as text for a terminal. */
public record TextNarrator(StepPrinter printer) implements Narrator {
  @Override
  public String tell(Hint hint, List<Mistake> mistakes) {
    if (hint.isPath() && hint.steps().size() > 1) {
      return numbered(hint.steps(), hint.start()).stripTrailing() + "\n";
    }
    StringBuilder text = new StringBuilder(mistakes.isEmpty() ? printer.legend() : "");
    mistakes.forEach(mistake -> text.append(mistake.text()).append('\n'));
    Position position = hint.start();
    hint.steps().forEach(step -> text.append(printer.print("", step, position)));
    return text.toString().stripTrailing() + "\n";
  }

  @Override
  public String tell(Explanation explanation) {
    return steps(explanation) + summary(explanation);
  }

  private String steps(Explanation explanation) {
    StringBuilder text = new StringBuilder();
    for (Mistake mistake : explanation.mistakes()) {
      text.append(mistake.text()).append('\n');
    }
    if (!explanation.mistakes().isEmpty()) {
      text.append("With that put right:\n\n");
    }
    text.append(numbered(explanation.steps(), explanation.start()));
    return text.isEmpty() ? "" : text.toString().stripTrailing() + "\n\n";
  }

  private String numbered(List<Step> steps, Position start) {
    StringBuilder text = new StringBuilder(steps.isEmpty() ? "" : printer.legend());
    Position position = start;
    for (int i = 0; i < steps.size(); i++) {
      text.append(printer.print(aligned(i + 1, steps.size()) + ". ", steps.get(i), position));
      position = printer.drawsGrids() ? steps.get(i).applyTo(position) : position;
    }
    return text.toString();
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
