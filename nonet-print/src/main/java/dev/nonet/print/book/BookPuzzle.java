package dev.nonet.print.book;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.draw.DrawingContent;
import dev.nonet.print.page.TitledScene;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle for a book, not yet numbered. Its title, level and hint may be empty.
 *
 * @param checkpoint that of the limits on drawing it
 */
public record BookPuzzle(
    DrawingContent drawing,
    String title,
    String level,
    String variant,
    String hint,
    @Nullable Grid solution,
    Checkpoint checkpoint) {
  Puzzle puzzle() {
    return drawing.position().puzzle();
  }

  /** Returns it under a heading. The variant stands in place of a title, or else with the level. */
  TitledScene numbered(long number, boolean namesVariant) {
    String name = namesVariant ? variant : "";
    return new TitledScene(
        drawing.scene(checkpoint),
        joined(Long.toString(number), title.isEmpty() ? name : title),
        title.isEmpty() ? level : joined(name, level));
  }

  private static String joined(String one, String other) {
    return one.isEmpty() || other.isEmpty() ? one + other : one + " · " + other;
  }

  /** Large clues would leave a page room for only one answer, so large print leaves them out. */
  Optional<TitledScene> answer(long number, boolean isLargePrint) {
    return Optional.ofNullable(solution)
        .map(drawing::solved)
        .map(full -> isLargePrint ? full.withoutRules() : full)
        .map(full -> new TitledScene(full.scene(checkpoint), Long.toString(number), ""));
  }
}
