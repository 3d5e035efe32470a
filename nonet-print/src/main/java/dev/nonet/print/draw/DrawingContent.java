package dev.nonet.print.draw;

import dev.nonet.logic.Step;
import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Colour;
import dev.nonet.puzzle.Position;
import org.jspecify.annotations.Nullable;

/**
 * What a drawing shows: a position, perhaps with all its candidates or a step marked.
 *
 * @param entries the colour of the values that are not given
 */
public record DrawingContent(
    Position position, Colour entries, boolean withCandidates, @Nullable Step step) {
  /** Works out the marks and their caption. */
  public Scene scene(Checkpoint checkpoint) {
    Scene scene = new Scene(position.puzzle(), checkpoint);
    HousePainter.draw(scene);
    RulePainters.draw(scene);
    ValuePainter values = new ValuePainter(scene, position);
    values.draw(entries, withCandidates || step != null);
    if (step != null) {
      new StepMarks(scene, values, step).draw();
    }
    if (step != null || scene.namesCells() || !scene.grid().layers().isEmpty()) {
      Coordinates.draw(scene);
    }
    return scene;
  }
}
