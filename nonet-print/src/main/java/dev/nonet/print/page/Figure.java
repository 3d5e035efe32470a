package dev.nonet.print.page;

import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.print.draw.Note;
import dev.nonet.print.draw.Scene;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** A drawing set to a width, with its heading above and its caption below. */
public final class Figure {
  private static final double CAPTION_SIZE = 0.68;

  private final Scene scene;
  private final double width;
  private final double headingHeight;
  private final Paragraph title;
  private final Paragraph level;
  private final Caption caption;

  /**
   * Sets a drawing.
   *
   * @param notes those of its notes that stand below it
   * @param size the size of the heading's type, which that of the caption follows
   * @param captionWidth the most width for the caption, which is centred if wider than the drawing
   * @param captionRoom the most height for the caption
   */
  public Figure(
      TitledDrawing titled,
      Scene scene,
      List<Note> notes,
      double width,
      double size,
      double captionWidth,
      double captionRoom) {
    this.scene = scene;
    this.width = width;
    double room = size * Paragraph.LEADING * 1.25;
    level =
        Paragraph.fitting(
            titled.level(), TextStyle.regular(size * 0.9, Colour.SOFT_TEXT), width * 0.4, room);
    title =
        Paragraph.fitting(
            titled.title(), TextStyle.bold(size, Colour.TEXT), width - level.width() - size, room);
    headingHeight = title.height() + level.height() == 0 ? 0 : room + 0.3 * size;
    caption =
        Caption.fitting(notes, size * CAPTION_SIZE, captionWidth, captionRoom, titled.checkpoint());
  }

  /** Returns the size of the caption's type, or infinity if there is no caption. */
  public double captionSize() {
    return caption.height() == 0 ? Double.POSITIVE_INFINITY : caption.style().size();
  }

  private double cell() {
    return width / scene.bounds().getWidth();
  }

  private double drawingHeight() {
    return scene.bounds().getHeight() * cell();
  }

  double width() {
    return width;
  }

  public double height() {
    return headingHeight + drawingHeight() + caption.height();
  }

  public void paint(Canvas canvas, Point topLeft) {
    if (headingHeight > 0) {
      canvas.group(
          "heading",
          heading -> {
            title.paint(heading, topLeft.plus(0, above(title)), Anchor.START);
            level.paint(heading, topLeft.plus(width, above(level)), Anchor.END);
          });
    }
    Rectangle2D bounds = scene.bounds();
    Point top = topLeft.plus(0, headingHeight);
    Point origin = top.plus(-bounds.getX() * cell(), -bounds.getY() * cell());
    canvas.group("puzzle", puzzle -> scene.paint(puzzle.zoom(origin, cell())));
    if (caption.height() > 0) {
      Point at = top.plus(Math.min(0, (width - caption.width()) / 2), drawingHeight());
      canvas.group("caption", below -> caption.paint(below, at));
    }
  }

  /** Returns the space above a part of the heading that puts its last line on their baseline. */
  private double above(Paragraph part) {
    return 0.72 * headingHeight - part.height() + (Paragraph.LEADING - 1) * part.style().size();
  }
}
