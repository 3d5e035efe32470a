package dev.nonet.print.draw;

import dev.nonet.logic.Candidate;
import dev.nonet.logic.Link;
import dev.nonet.logic.Step;
import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.List;
import java.util.function.Predicate;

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

  /** Returns some of those marks: a few links, and the highlights of some candidates. */
  public Scene part(Step step, Position before, List<Link> links, Predicate<Candidate> isShown) {
    Scene marks = new Scene(scene);
    new StepMarks(marks, new ValuePainter(scene, before), step).draw(links, isShown);
    return marks;
  }
}
