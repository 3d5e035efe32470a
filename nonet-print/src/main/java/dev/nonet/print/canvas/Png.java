package dev.nonet.print.canvas;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A canvas of pixels. It fills the outlines of letters, so Java's font system never starts. */
public final class Png implements Canvas {
  private static final float MITER_LIMIT = 4;

  private final Graphics2D graphics;

  private Png(Graphics2D graphics) {
    this.graphics = graphics;
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  /** Returns the file for a drawing whose unit is a pixel. */
  public static byte[] of(int width, int height, Consumer<Canvas> drawing) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    Png png = new Png(image.createGraphics());
    png.fill(new Rectangle2D.Double(0, 0, width, height), Colour.PAPER);
    drawing.accept(png);
    png.graphics.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
    return bytes.toByteArray();
  }

  @Override
  public void fill(Shape shape, Colour colour) {
    graphics.setColor(colour.toAwt());
    graphics.fill(shape);
  }

  @Override
  public void stroke(Shape shape, Pen pen) {
    graphics.setColor(pen.colour().toAwt());
    graphics.setStroke(
        new BasicStroke(
            (float) pen.width(),
            pen.isRound() ? BasicStroke.CAP_ROUND : BasicStroke.CAP_BUTT,
            pen.isRound() ? BasicStroke.JOIN_ROUND : BasicStroke.JOIN_MITER,
            MITER_LIMIT,
            pen.dashes().isEmpty() ? null : pen.dashArray(),
            0));
    graphics.draw(shape);
  }

  @Override
  public void text(String text, Point at, Anchor anchor, TextStyle style) {
    Point start = new Point(anchor.left(at.x(), style.width(text)), at.y());
    zoom(start, style.size()).fill(style.face().outline(text), style.colour());
  }
}
