package dev.nonet.print.draw;

import dev.nonet.logic.Step;
import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Colour;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a drawing shows: a position, perhaps with all its candidates or a step marked.
 *
 * @param entries the colour of the values that are not given
 */
public record DrawingContent(
    Position position,
    Colour entries,
    boolean withCandidates,
    @Nullable Step step,
    boolean tintsCages) {
  public static DrawingContent of(Position position) {
    return new DrawingContent(position, Colour.ENTRY, false, null, false);
  }

  /** Returns the same puzzle with the rest of a solution filled in. */
  public DrawingContent solved(Grid solution) {
    int[] givens = position.puzzle().givens().values();
    int[] entries = solution.values();
    Arrays.setAll(entries, cell -> givens[cell] == 0 ? entries[cell] : 0);
    Position full = Position.of(position.puzzle()).withEntries(Grid.of(solution.shape(), entries));
    return new DrawingContent(full, Colour.ANSWER, false, null, tintsCages);
  }

  /** Returns only the houses and the values. */
  public DrawingContent withoutRules() {
    Puzzle puzzle = position.puzzle();
    Puzzle bare = Puzzle.of(puzzle.layout(), puzzle.givens()).withAlphabet(puzzle.alphabet());
    return new DrawingContent(
        Position.of(bare).withEntries(position.entries()), entries, false, null, false);
  }

  /** Works out the marks and their caption. */
  public Scene scene(Checkpoint checkpoint) {
    Scene scene = new Scene(position.puzzle(), checkpoint);
    HousePainter.draw(scene);
    RulePainters.draw(scene);
    if (tintsCages) {
      scene.tints().draw(scene);
    }
    Wordoku.shadeWord(scene, position.filled());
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
