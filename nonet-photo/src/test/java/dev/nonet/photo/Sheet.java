package dev.nonet.photo;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** A page or a screen on which tests draw, in DejaVu fonts, which the trainer does not use. */
final class Sheet {
  private static final Map<String, TrueTypeFont> FONTS = new ConcurrentHashMap<>();

  final BufferedImage image;
  final Graphics2D pen;

  /** The place and the size of the last grid, into which digits go. */
  private double left;

  private double top;
  private double pitch;

  Sheet(int width, int height, Color paper) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setColor(paper);
    pen.fillRect(0, 0, width, height);
  }

  /** Returns a newspaper's page with a 9x9 between lines of text. */
  static Sheet newspaper(String puzzle, String font) {
    Sheet sheet = new Sheet(760, 760, new Color(0xE8E4DA));
    sheet.grid(130, 130, 55, Color.DARK_GRAY).digits(puzzle, font, Color.BLACK);
    for (int y : new int[] {60, 85, 110, 645, 670, 695}) {
      sheet.text("Fill in the grid so that each row holds 1 to 9", "Serif", 380, y, 17);
    }
    return sheet;
  }

  /** Draws the lines of a 9x9. */
  Sheet grid(double x, double y, double side, Color colour) {
    left = x;
    top = y;
    pitch = side;
    pen.setColor(colour);
    for (int line = 0; line <= 9; line++) {
      pen.setStroke(new BasicStroke((float) (pitch / (line % 3 == 0 ? 17 : 50))));
      pen.draw(new Line2D.Double(x, y + line * pitch, x + 9 * pitch, y + line * pitch));
      pen.draw(new Line2D.Double(x + line * pitch, y, x + line * pitch, y + 9 * pitch));
    }
    return this;
  }

  /** Sets a character in each cell, and none for a dot. */
  Sheet digits(String cells, String font, Color colour) {
    pen.setColor(colour);
    for (int cell = 0; cell < cells.length(); cell++) {
      if (cells.charAt(cell) != '.') {
        text(cells.substring(cell, cell + 1), font, x(cell, 0.5), y(cell, 0.5), 0.56 * pitch);
      }
    }
    return this;
  }

  /** Writes digits with a pen, each a little off its place. */
  Sheet handwriting(String cells, Color colour, Random random) {
    pen.setColor(colour);
    for (int cell = 0; cell < cells.length(); cell++) {
      if (cells.charAt(cell) != '.') {
        stroke(PenStrokes.digit(cells.charAt(cell) - '0', random), cell, random);
      }
    }
    return this;
  }

  void stroke(Shape path, int cell, Random random) {
    double height = pitch * (0.55 + 0.2 * random.nextDouble());
    double x = x(cell, 0.5 + 0.04 * random.nextGaussian());
    double y = y(cell, 0.5 + 0.04 * random.nextGaussian());
    pen.setStroke(
        new BasicStroke((float) pitch / 22, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.draw(
        new AffineTransform(0.85 * height, 0, -0.1 * height, height, x, y)
            .createTransformedShape(TrainingGlyphs.centred(path)));
  }

  Sheet pencilMarks(int cell, String digits, Color colour) {
    pen.setColor(colour);
    for (char digit : digits.toCharArray()) {
      int place = digit - '1';
      text(
          "" + digit,
          "Sans",
          x(cell, 0.22 + place % 3 * 0.28),
          y(cell, 0.22 + place / 3 * 0.28),
          0.2 * pitch);
    }
    return this;
  }

  Sheet shade(int cell, Color colour) {
    pen.setColor(colour);
    pen.fill(new Rectangle2D.Double(x(cell, 0.03), y(cell, 0.03), 0.94 * pitch, 0.94 * pitch));
    return this;
  }

  void text(String text, String font, double x, double y, double height) {
    Path2D outline = new Path2D.Double();
    try {
      TrueTypeFont face = FONTS.computeIfAbsent(font, Sheet::load);
      double advance = 0;
      for (char character : text.toCharArray()) {
        int glyph = face.getUnicodeCmapLookup().getGlyphId(character);
        outline.append(
            face.getGlyph()
                .getGlyph(glyph)
                .getPath()
                .getPathIterator(new AffineTransform(1, 0, 0, -1, advance, 0)),
            false);
        advance += face.getAdvanceWidth(glyph);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    pen.fill(
        new AffineTransform(height, 0, 0, height, x, y)
            .createTransformedShape(TrainingGlyphs.centred(outline)));
  }

  private static TrueTypeFont load(String font) {
    try (InputStream in =
        Sheet.class.getResourceAsStream(
            "/net/sf/jasperreports/fonts/dejavu/DejaVu" + font + ".ttf")) {
      return new TTFParser().parse(new RandomAccessReadBuffer(in));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  double x(int cell, double share) {
    return left + pitch * (cell % 9 + share);
  }

  double y(int cell, double share) {
    return top + pitch * (cell / 9 + share);
  }
}
