package dev.nonet.print.page;

import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.print.canvas.TypeGauge;
import dev.nonet.print.draw.Note;
import dev.nonet.print.draw.Scene;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** A drawing set to a width, with its heading above and its caption below. */
public final class Figure {
  /** The size of a caption's type, in sizes of the heading's. */
  public static final double CAPTION_SIZE = 0.68;

  private final Scene scene;
  private final double width;
  private final double headingHeight;
  private final double baseline;
  private final Paragraph title;
  private final Paragraph level;
  private final Caption caption;

  /**
   * The notes below a drawing, and the most room for them. They are centred if wider than the
   * drawing.
   */
  public record Below(List<Note> notes, double width, double height) {
    public static final Below NOTHING = new Below(List.of(), 0, 0);
  }

  /** Sets a drawing. The size is that of the heading's type, which that of the caption follows. */
  public Figure(TitledScene titled, double width, double size, Typography type, Below below) {
    scene = titled.scene();
    this.width = width;
    TextStyle bold = type.title(size);
    double room = bold.size() * Paragraph.LEADING * 1.25;
    level = type.fitting(titled.level(), type.subtitle(size * 0.9), width * 0.4, room);
    title = type.fitting(titled.title(), bold, width - level.width() - size, room);
    double tallest = Math.max(title.height(), level.height());
    headingHeight = tallest == 0 ? 0 : Math.max(room, tallest) + 0.3 * bold.size();
    baseline = headingHeight - 0.54 * bold.size();
    caption =
        Caption.fitting(
            below.notes,
            size * CAPTION_SIZE,
            type.least(),
            below.width,
            below.height,
            scene.checkpoint());
  }

  /** Returns the size of the caption's type, or infinity if there is no caption. */
  public double captionSize() {
    return caption.height() == 0 ? Double.POSITIVE_INFINITY : caption.style().size();
  }

  double cell() {
    return width / scene.bounds().getWidth();
  }

  private double drawingHeight() {
    return scene.bounds().getHeight() * cell();
  }

  public double width() {
    return width;
  }

  public double height() {
    return headingHeight + drawingHeight() + caption.height();
  }

  /** Returns whether no type is too small, if the print is large. */
  public boolean keepsTo(Typography type) {
    return !type.isLarge() || TypeGauge.keepsTo(type.least(), it -> paint(it, new Point(0, 0)));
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
    return baseline - part.height() + (Paragraph.LEADING - 1) * part.style().size();
  }
}
