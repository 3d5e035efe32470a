package dev.nonet.print.canvas;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.pdmodel.PDPageContentStream;

/** A page of a PDF as a canvas. PDF's y axis points up, so this turns it over. */
record PdfPage(
    Pdf pdf, PDPageContentStream content, double height, double leastType, boolean isGreyscale)
    implements Canvas {
  /** A digital press breaks up a thinner line, above all a grey one. */
  private static final double THINNEST_LINE = 0.5;

  @Override
  public void fill(Shape shape, Colour colour) {
    write(
        () -> {
          setColour(colour, false);
          trace(shape);
          content.fill();
        });
  }

  @Override
  public void stroke(Shape shape, Pen pen) {
    write(
        () -> {
          setColour(pen.colour(), true);
          content.setLineWidth((float) Math.max(THINNEST_LINE, pen.width()));
          content.setLineCapStyle(pen.isRound() ? 1 : 0);
          content.setLineJoinStyle(pen.isRound() ? 1 : 0);
          content.setLineDashPattern(pen.dashArray(), 0);
          trace(shape);
          content.stroke();
        });
  }

  @Override
  public void text(String text, Point at, Anchor anchor, TextStyle style) {
    write(
        () -> {
          setColour(style.colour(), false);
          content.beginText();
          content.setFont(pdf.font(style.face()), rounded(style.size()));
          content.newLineAtOffset(
              rounded(at.x() - anchor.along(style.width(text))), rounded(height - at.y()));
          content.showText(text);
          content.endText();
        });
  }

  /** Greys are set as DeviceGray, so that a press prints them in black rather than in CMYK. */
  private void setColour(Colour colour, boolean strokes) throws IOException {
    float[] rgb = colour.toAwt().getRGBColorComponents(null);
    boolean isGrey = rgb[0] == rgb[1] && rgb[1] == rgb[2];
    float grey = isGrey ? rgb[0] : 0.3f * rgb[0] + 0.59f * rgb[1] + 0.11f * rgb[2];
    isGrey |= isGreyscale;
    if (strokes && isGrey) {
      content.setStrokingColor(grey);
    } else if (strokes) {
      content.setStrokingColor(rgb[0], rgb[1], rgb[2]);
    } else if (isGrey) {
      content.setNonStrokingColor(grey);
    } else {
      content.setNonStrokingColor(rgb[0], rgb[1], rgb[2]);
    }
  }

  private void trace(Shape shape) throws IOException {
    float[] at = new float[6];
    PathIterator path = shape.getPathIterator(new AffineTransform(1, 0, 0, -1, 0, height));
    for (; !path.isDone(); path.next()) {
      int segment = path.currentSegment(at);
      for (int i = 0; i < at.length; i++) {
        at[i] = rounded(at[i]);
      }
      switch (segment) {
        case PathIterator.SEG_MOVETO -> content.moveTo(at[0], at[1]);
        case PathIterator.SEG_LINETO -> content.lineTo(at[0], at[1]);
        case PathIterator.SEG_CUBICTO -> content.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
        case PathIterator.SEG_CLOSE -> content.closePath();
        default -> throw new IllegalArgumentException("PDF has no quadratic curves");
      }
    }
  }

  /** Sixty-fourths of a point are finer than any press, and compress well. */
  private static float rounded(double points) {
    return Math.round(points * 64) / 64f;
  }

  private static void write(Operators operators) {
    try {
      operators.write();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Some operators of the content stream. */
  private interface Operators {
    void write() throws IOException;
  }
}
