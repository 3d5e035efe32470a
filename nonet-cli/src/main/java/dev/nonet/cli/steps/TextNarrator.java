package dev.nonet.cli.steps;

import dev.nonet.answer.operation.Narrator;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Hint;
import dev.nonet.logic.Mistake;
import dev.nonet.logic.Step;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Position;
import java.util.List;
import java.util.Map;

/**
 * Tells hints and explanations as text for a terminal, each step with its proof and perhaps a grid.
 */
public record TextNarrator(boolean drawsGrids, boolean inColor) implements Narrator {
  /** A larger grid has thousands of singles, and a drawing of it fills many screens. */
  private static final int LARGEST_WITH_DRAWN_SINGLES = 16;

  @Override
  public String tell(Hint hint, List<Mistake> mistakes) {
    if (hint.isPath() && hint.steps().size() > 1) {
      return numbered(hint.steps(), hint.start()).stripTrailing() + "\n";
    }
    StringBuilder text = new StringBuilder(mistakes.isEmpty() ? legend() : "");
    mistakes.forEach(mistake -> text.append(mistake.text()).append('\n'));
    Position position = hint.start();
    hint.steps().forEach(step -> text.append(print("", step, position)));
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
    StringBuilder text = new StringBuilder(steps.isEmpty() ? "" : legend());
    Position position = start;
    for (int i = 0; i < steps.size(); i++) {
      text.append(print(aligned(i + 1, steps.size()) + ". ", steps.get(i), position));
      position = drawsGrids ? steps.get(i).applyTo(position) : position;
    }
    return text.toString();
  }

  /** Returns the key to the grids, if there are any. */
  private String legend() {
    return drawsGrids ? MarkedGrid.legend(inColor) + "\n\n" : "";
  }

  /** Returns a step after its label, with its further lines indented as far. */
  private String print(String label, Step step, Position before) {
    StringBuilder text = new StringBuilder(label);
    text.append(TerminalColor.BOLD.paint(step.name() + ":", inColor));
    text.append(' ').append(step.text()).append('\n');
    for (String line : step.proof()) {
      text.append(" ".repeat(label.length() + 2)).append(line).append('\n');
    }
    boolean isSingle = step.technique().family().equals("singles");
    if (drawsGrids
        && (!isSingle
            || before.puzzle().layout().shape().columnCount() <= LARGEST_WITH_DRAWN_SINGLES)) {
      text.append('\n').append(new MarkedGrid(before, step, inColor).draw()).append('\n');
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
    for (Map.Entry<Technique, Integer> uses : explanation.techniques().entrySet()) {
      text.append("  " + aligned(uses.getValue(), count) + " " + uses.getKey().name() + "\n");
    }
    return text.toString();
  }

  private static String aligned(int number, int largest) {
    String digits = Integer.toString(number);
    return " ".repeat(Integer.toString(largest).length() - digits.length()) + digits;
  }
}
