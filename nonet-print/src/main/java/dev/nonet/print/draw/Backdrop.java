package dev.nonet.print.draw;

import dev.nonet.logic.Step;
import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;

/**
 * The drawing of a puzzle without its values, for a page that writes those as they are typed. All
 * lengths are in cells.
 */
public final class Backdrop {
  private final Scene scene;
  private final ValuePainter values;

  public Backdrop(Puzzle puzzle) {
    scene = new Scene(puzzle, Checkpoint.unlimited());
    HousePainter.draw(scene);
    RulePainters.draw(scene);
    Coordinates.draw(scene);
    values = new ValuePainter(scene, Position.of(puzzle));
  }

  /** Returns the grid, the rules and the names of rows and columns. */
  public Scene scene() {
    return scene;
  }

  /** Returns where a cell lies. */
  public Point centre(int cell) {
    return scene.cells().centre(cell);
  }

  /** Returns the size of type for a given or an entry. */
  public double valueSize() {
    return values.givenType().size();
  }

  /** Returns the size of type for a candidate. */
  public double candidateSize() {
    return values.candidateType().size();
  }

  /** Returns the way from the centre of a cell to a candidate. */
  public Point offset(int value) {
    return values.offset(value);
  }

  /** Returns the marks of a step alone, given the position before it. */
  public Scene marks(Step step, Position before) {
    Scene marks = new Scene(scene);
    new StepMarks(marks, new ValuePainter(scene, before), step).draw();
    return marks;
  }
}
