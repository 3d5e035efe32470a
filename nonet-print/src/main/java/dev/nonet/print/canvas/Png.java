package dev.nonet.print.canvas;

import dev.nonet.model.Checkpoint;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A canvas of pixels. It fills the outlines of letters, so Java's font system never starts. */
public final class Png implements Canvas {
  private static final float MITER_LIMIT = 4;
  private static final int BYTES_OF_PIXEL = 3;
  private static final double METRES_IN_AN_INCH = 0.0254;

  /** A text starts at one of so many places across a pixel, and as many down it. */
  private static final int PHASES = 4;

  private final BufferedImage image;
  private final byte[] pixels;

  /** A grid of candidates repeats a few symbols up to a quarter of a million times. */
  private final Map<Lettering, Coverage> letterings = new HashMap<>();

  private Png(int width, int height) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
  }

  /**
   * Returns the file for a drawing whose unit is a pixel, unless the checkpoint throws.
   *
   * @param dpi the resolution to store, or 0 for none
   */
  public static byte[] of(
      int width, int height, int dpi, Consumer<Canvas> drawing, Checkpoint checkpoint) {
    Png png = new Png(width, height);
    png.fill(new Rectangle2D.Double(0, 0, width, height), Colour.PAPER);
    drawing.accept(png);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out =
        new MemoryCacheImageOutputStream(bytes) {
          @Override
          public void write(byte[] data, int offset, int length) throws IOException {
            checkpoint.poll();
            super.write(data, offset, length);
          }
        }) {
      png.write(out, dpi);
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
    return bytes.toByteArray();
  }

  private void write(ImageOutputStream out, int dpi) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    if (dpi > 0) {
      String perMetre = Long.toString(Math.round(dpi / METRES_IN_AN_INCH));
      IIOMetadataNode resolution = new IIOMetadataNode("pHYs");
      resolution.setAttribute("pixelsPerUnitXAxis", perMetre);
      resolution.setAttribute("pixelsPerUnitYAxis", perMetre);
      resolution.setAttribute("unitSpecifier", "meter");
      IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
      root.appendChild(resolution);
      metadata.mergeTree(root.getNodeName(), root);
    }
    writer.setOutput(out);
    writer.write(new IIOImage(image, null, metadata));
  }

  @Override
  public void fill(Shape shape, Colour colour) {
    paint(new Coverage(shape), 0, 0, colour);
  }

  @Override
  public void stroke(Shape shape, Pen pen) {
    BasicStroke stroke =
        new BasicStroke(
            (float) pen.width(),
            pen.isRound() ? BasicStroke.CAP_ROUND : BasicStroke.CAP_BUTT,
            pen.isRound() ? BasicStroke.JOIN_ROUND : BasicStroke.JOIN_MITER,
            MITER_LIMIT,
            pen.dashes().isEmpty() ? null : pen.dashArray(),
            0);
    fill(stroke.createStrokedShape(shape), pen.colour());
  }

  @Override
  public void text(String text, Point at, Anchor anchor, TextStyle style) {
    int x = (int) Math.round((at.x() - anchor.along(style.width(text))) * PHASES);
    int y = (int) Math.round(at.y() * PHASES);
    Point phase = new Point(Math.floorMod(x, PHASES), Math.floorMod(y, PHASES)).times(1.0 / PHASES);
    Coverage coverage =
        letterings.computeIfAbsent(new Lettering(text, style, phase), Lettering::coverage);
    paint(coverage, Math.floorDiv(x, PHASES), Math.floorDiv(y, PHASES), style.colour());
  }

  private record Lettering(String text, TextStyle style, Point start) {
    Coverage coverage() {
      return new Coverage(
          new AffineTransform(style.size(), 0, 0, style.size(), start.x(), start.y())
              .createTransformedShape(style.face().outline(text)));
    }
  }

  private void paint(Coverage coverage, int left, int top, Colour colour) {
    Color paint = colour.toAwt();
    int[] channels = {paint.getBlue(), paint.getGreen(), paint.getRed()};
    int width = image.getWidth();
    int height = image.getHeight();
    coverage.forEachRun(
        (row, from, to, amount) -> {
          int y = top + row;
          int end = y >= 0 && y < height ? Math.min(width, left + to) : 0;
          for (int x = Math.max(0, left + from); x < end; x++) {
            for (int channel = 0; channel < BYTES_OF_PIXEL; channel++) {
              int at = (y * width + x) * BYTES_OF_PIXEL + channel;
              int old = Byte.toUnsignedInt(pixels[at]);
              pixels[at] = (byte) (old + (channels[channel] - old) * amount / Coverage.FULL);
            }
          }
        });
  }
}
