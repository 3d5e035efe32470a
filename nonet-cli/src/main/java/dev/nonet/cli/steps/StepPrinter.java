package dev.nonet.cli.steps;

import dev.nonet.logic.Step;
import dev.nonet.puzzle.Position;

/** Writes steps as text, each with its proof and, if asked, its grid. */
public record StepPrinter(boolean drawsGrids, boolean inColor) {
  /** A larger grid has thousands of singles, and a drawing of it fills many screens. */
  private static final int LARGEST_WITH_DRAWN_SINGLES = 16;

  /** Returns the key to the grids, if there are any. */
  String legend() {
    return drawsGrids ? MarkedGrid.legend(inColor) + "\n\n" : "";
  }

  /** Returns a step after its label, with its further lines indented as far. */
  String print(String label, Step step, Position before) {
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
}
