package dev.nonet.print.draw;

import dev.nonet.logic.Step;
import dev.nonet.print.canvas.Ink;
import dev.nonet.puzzle.Position;
import org.jspecify.annotations.Nullable;

/**
 * What a drawing shows: a position, perhaps with all its candidates or a step marked.
 *
 * @param entries the ink of the values that are not given
 */
public record Drawing(Position position, Ink entries, boolean withCandidates, @Nullable Step step) {
  /** Works out the marks and their caption. */
  public Scene scene() {
    Scene scene = new Scene(position.puzzle());
    Houses.draw(scene);
    Looks.draw(scene);
    Values values = new Values(scene, position);
    values.draw(entries, withCandidates || step != null);
    if (step != null) {
      new StepMarks(scene, values, step).draw();
      Coordinates.draw(scene);
    }
    return scene;
  }
}
