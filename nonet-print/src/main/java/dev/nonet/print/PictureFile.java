package dev.nonet.print;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Pdf;
import dev.nonet.print.canvas.Png;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.Svg;
import dev.nonet.print.draw.Note;
import dev.nonet.print.draw.Scene;
import dev.nonet.print.page.Figure;
import dev.nonet.print.page.TitledScene;
import dev.nonet.print.page.Typography;
import dev.nonet.puzzle.Shape;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** One picture, set with a margin all round, and its files. */
final class PictureFile {
  private static final double CELL = 60;
  private static final double NARROWEST = 360;
  private static final double PIXELS_FOR_A_UNIT = 2;
  private static final double MOST_USUAL_PIXELS = 4096;
  private static final int MOST_PIXELS = 8192;
  private static final double FEWEST_PIXELS_OF_TYPE = 8;
  private static final double POINTS_IN_AN_INCH = 72;
  private static final int DPI_OF_A_SCREEN = 96;
  private static final int DPI_OF_A_PRESS = 300;

  private final PictureSettings settings;
  private final Checkpoint checkpoint;
  private final Figure figure;
  private final double margin;
  private final double width;
  private final double height;

  PictureFile(PictureSettings settings, Checkpoint checkpoint) {
    this.settings = settings;
    this.checkpoint = checkpoint;
    Scene scene = settings.drawing().scene(checkpoint);
    double inner = Math.max(NARROWEST, scene.bounds().getWidth() * CELL);
    double usual = Math.max(18, inner / 30);
    // A picture of a given width fills its column, and its words stay large enough to be read.
    margin = settings.width > 0 ? inner / 100 : usual;
    width = inner + 2 * margin;
    double least = settings.isInPixels ? 11 : 7;
    double legible = settings.width > 0 ? least / Figure.CAPTION_SIZE * width / settings.width : 0;
    List<Note> notes = settings.showsSolution ? List.of() : scene.notes();
    figure =
        new Figure(
            new TitledScene(scene, settings.title, settings.level),
            inner,
            Math.max(usual, Math.min(inner / 12, legible)),
            new Typography(0, settings.font),
            new Figure.Below(notes, inner, Double.POSITIVE_INFINITY));
    height = figure.height() + 2 * margin;
  }

  private void paint(Canvas canvas, double scale) {
    figure.paint(canvas.zoom(new Point(0, 0), scale), new Point(margin, margin));
  }

  /** Returns the pixels or the points that a unit of the drawing takes. */
  private double scale() {
    return settings.width > 0 ? settings.width / width : 1;
  }

  private int dpi(int otherwise) {
    return settings.dpi > 0 ? settings.dpi : otherwise;
  }

  String svg() {
    Shape shape = settings.position.puzzle().layout().shape();
    String name =
        settings.title.isEmpty()
            ? shape.rowCount() + "x" + shape.columnCount() + " Sudoku"
            : settings.title;
    double shown = settings.isInPixels ? scale() : scale() / POINTS_IN_AN_INCH * 25.4;
    String unit = settings.isInPixels ? "" : "mm";
    return Svg.of(
        width,
        height,
        shown,
        unit,
        name,
        canvas -> figure.paint(canvas, new Point(margin, margin)));
  }

  byte[] png() {
    int dpi = dpi(settings.isInPixels ? 0 : DPI_OF_A_PRESS);
    double longest = Math.max(width, height);
    double asked = settings.isInPixels ? scale() : scale() * dpi / POINTS_IN_AN_INCH;
    double scale =
        settings.width > 0 ? asked : Math.min(PIXELS_FOR_A_UNIT, MOST_USUAL_PIXELS / longest);
    if (settings.width == 0 && figure.captionSize() * scale < FEWEST_PIXELS_OF_TYPE) {
      throw new IllegalArgumentException(
          "the rules are too long to be read in a PNG; an SVG or a PDF holds them all");
    }
    long side = Math.round(longest * scale);
    if (side > MOST_PIXELS) {
      throw new IllegalArgumentException(
          "a PNG has at most " + MOST_PIXELS + " pixels to a side, and this would have " + side);
    }
    return Png.of(
        (int) Math.round(width * scale),
        (int) Math.round(height * scale),
        dpi,
        canvas -> paint(canvas, scale),
        checkpoint);
  }

  byte[] pdf() {
    double scale = scale() * (settings.isInPixels ? POINTS_IN_AN_INCH / dpi(DPI_OF_A_SCREEN) : 1);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Pdf pdf = new Pdf(settings.title, "", Typography.SMALL, false)) {
      pdf.draw(pdf.addPage(width * scale, height * scale), canvas -> paint(canvas, scale));
      pdf.save(bytes);
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
    return bytes.toByteArray();
  }
}
