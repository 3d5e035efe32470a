package dev.nonet.print;

import dev.nonet.logic.Step;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Typeface;
import dev.nonet.print.draw.DrawingContent;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import org.jspecify.annotations.Nullable;

/** What a picture is asked to be. Only a fresh copy is ever changed. */
final class PictureSettings implements Cloneable {
  final Position position;
  boolean withCandidates;
  boolean tintsCages;
  @Nullable Step step;
  String title = "";
  String level = "";
  String hint = "";
  @Nullable Grid solution;
  boolean showsSolution;
  @Nullable Typeface font;

  /** The width with its margin, or 0 for the usual one. */
  double width;

  /** Whether that counts pixels rather than points. */
  boolean isInPixels = true;

  /** The pixels to an inch, or 0 if none is set. */
  int dpi;

  PictureSettings(Position position) {
    this.position = position;
  }

  PictureSettings copy() {
    try {
      return (PictureSettings) clone();
    } catch (CloneNotSupportedException impossible) {
      throw new AssertionError(impossible);
    }
  }

  DrawingContent drawing() {
    DrawingContent drawing =
        new DrawingContent(position, Colour.ENTRY, withCandidates, step, tintsCages);
    return showsSolution && solution != null ? drawing.solved(solution) : drawing;
  }
}
