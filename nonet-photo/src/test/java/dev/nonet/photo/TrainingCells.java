package dev.nonet.photo;

import static dev.nonet.photo.Network.SIDE;

import boofcv.alg.filter.convolve.ConvolveImageNormalized;
import boofcv.alg.filter.kernel.KernelMath;
import boofcv.struct.convolve.Kernel1D_F32;
import boofcv.struct.image.GrayF32;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.Random;

/** Draws cells as a camera or a screen shows them. Lengths are in pixels of the network's input. */
final class TrainingCells {
  /** An input of the network, and the outputs that are right for it. */
  record Sample(float[] image, int label, boolean isHandwritten, boolean isMarked) {}

  private static final double MIDDLE = SIDE / 2.0;
  private static final String OTHER_SIGNS = "HKMNPRUVWXY?#";

  private final TrainingGlyphs glyphs;
  private final Random random;
  private final BufferedImage canvas = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
  private final int[] pixels = ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
  private final Graphics2D pen = canvas.createGraphics();

  TrainingCells(TrainingGlyphs glyphs, Random random) {
    this.glyphs = glyphs;
    this.random = random;
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  Sample next() {
    Arrays.fill(pixels, 0);
    int label = label();
    boolean byHand = label >= 1 && label <= 9 && chance(0.28);
    boolean isMarked = chance(label == 0 ? 0.4 : 0.1);
    double height =
        label >= 10 && label <= 16 ? between(11, 19) : between(11.5, chance(0.5) ? 19 : 26);
    double blur = chance(0.3) ? between(0.3, 0.6) : between(0.6, Math.min(2.4, 0.135 * height));
    blur = isMarked || byHand ? Math.min(blur, between(0.8, 1.8)) : blur;
    if (chance(0.2)) {
      drawShowThrough(0.2 / (1 + blur));
    }
    if (isMarked) {
      drawMarks(label == 0);
    }
    drawGridLines();
    if (chance(0.2)) {
      drawBlemish(1 / Math.max(1, blur));
    }
    shade(1);
    if (label == Network.OTHER) {
      drawOther(height);
    } else if (byHand) {
      drawByHand(label, between(14, 28));
    } else if (label != 0) {
      drawPrinted(Network.SYMBOLS.get(label), height, 0);
    }
    return new Sample(photograph(blur, label == 0), label, byHand, isMarked);
  }

  private int label() {
    double kind = random.nextDouble();
    if (kind < 0.25) {
      return kind < 0.18 ? 0 : Network.OTHER;
    }
    return kind < 0.89 ? 1 + random.nextInt(9) : 10 + random.nextInt(Network.OTHER - 10);
  }

  private void drawPrinted(String text, double height, int quarterTurns) {
    AffineTransform place = nearMiddle(1.6);
    place.rotate(quarterTurns * Math.PI / 2 + 0.03 * random.nextGaussian());
    place.shear(chance(0.03) ? -0.2 : 0.025 * random.nextGaussian(), 0);
    Shape outline = text.equals("4") && chance(0.2) ? openFour() : glyphs.outline(text, false);
    place.scale(
        Math.min(height * between(0.75, 1.15), 26 / outline.getBounds2D().getWidth()), height);
    Shape shape = place.createTransformedShape(outline);
    pen.fill(shape);
    if (chance(0.2)) {
      stroke(shape, between(0.2, 0.05 * height));
    }
  }

  /** Many typefaces leave the top of the 4 open, but none of those in the list. */
  private Shape openFour() {
    double bar = between(0.66, 0.76);
    double stem = between(0.42, 0.54);
    Path2D path = new Path2D.Double();
    path.moveTo(between(0.2, 0.38), 0);
    path.lineTo(0.04, bar);
    path.lineTo(stem + between(0.1, 0.2), bar);
    path.moveTo(stem, between(0.25, 0.48));
    path.lineTo(stem, 1);
    BasicStroke nib =
        new BasicStroke((float) between(0.08, 0.2), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL);
    return TrainingGlyphs.centred(nib.createStrokedShape(path));
  }

  private void drawByHand(int digit, double height) {
    AffineTransform place = nearMiddle(2.1);
    place.rotate(0.09 * random.nextGaussian());
    place.shear(-0.08 + 0.14 * random.nextGaussian(), 0);
    place.scale(height * between(0.65, 1.15), height);
    if (chance(0.7)) {
      Shape path = TrainingGlyphs.centred(PenStrokes.digit(digit, random));
      stroke(place.createTransformedShape(path), between(0.8, 2.3));
    } else {
      pen.fill(place.createTransformedShape(glyphs.outline(String.valueOf(digit), true)));
    }
  }

  private void drawOther(double height) {
    int digit = 1 + random.nextInt(9);
    if (chance(0.7)) {
      boolean readsUpsideDown = digit == 1 || digit == 6 || digit >= 8;
      drawPrinted(
          "" + digit, height, readsUpsideDown ? 1 + 2 * random.nextInt(2) : 1 + random.nextInt(3));
    } else if (chance(0.5)) {
      drawPrinted("" + OTHER_SIGNS.charAt(random.nextInt(OTHER_SIGNS.length())), height, 0);
    } else {
      stroke(
          placed(TrainingGlyphs.centred(PenStrokes.scribble(random)), MIDDLE, MIDDLE, height),
          between(1, 2.5));
    }
  }

  private void drawGridLines() {
    double darkness = Math.min(1, between(0.2, 1.3));
    for (int side = 0; side < 4; side++) {
      boolean isThick = chance(0.35);
      double at = side % 2 * SIDE + 0.8 * random.nextGaussian();
      double end = at + 0.5 * random.nextGaussian();
      shade(isThick ? Math.max(darkness, between(0.6, 1)) : darkness);
      if (chance(0.95)) {
        Shape line =
            side < 2
                ? new Line2D.Double(at, -2, end, SIDE + 2)
                : new Line2D.Double(-2, at, SIDE + 2, end);
        stroke(line, isThick ? between(1.5, 4.5) : between(0.4, 2));
      }
    }
  }

  /** The print on the back of the page, or a digit that was rubbed out. */
  private void drawShowThrough(double darkest) {
    shade(between(0.02, darkest));
    Shape outline = glyphs.outline("" + random.nextInt(10), chance(0.3));
    pen.fill(placed(outline, between(4, 28), between(4, 28), between(10, 36)));
  }

  /** A speck, a stain, or a crease, which mostly runs along the rows or the columns. */
  private void drawBlemish(double darkest) {
    if (chance(0.5)) {
      double size = chance(0.6) ? 3 : 16;
      shade(darkest * between(0.2, 1) * (size > 3 ? 0.3 : 1));
      pen.fill(
          new Ellipse2D.Double(
              between(0, 28), between(0, 28), between(size / 3, size), between(size / 3, size)));
    } else {
      double width = chance(0.5) ? between(0.7, 2.5) : between(2.5, 16);
      shade(darkest * between(0.05, width < 2.5 ? 0.55 : 0.3));
      AffineTransform place = nearMiddle(7);
      place.rotate((chance(0.7) ? 0 : Math.PI / 2) + 0.15 * random.nextGaussian());
      stroke(place.createTransformedShape(new Line2D.Double(-SIDE, 0, SIDE, 0)), width);
    }
  }

  private void drawMarks(boolean isBlank) {
    shade(between(0.45, 1));
    switch (random.nextInt(isBlank ? 9 : 4)) {
      case 0 -> drawCage();
      case 1 ->
          drawSmallText(
              "" + (3 + random.nextInt(35)), between(6, 8), between(5, 7), between(4.5, 7));
      case 2 -> drawLine();
      case 3 -> {
        double radius = between(11, 14);
        Shape circle =
            new Ellipse2D.Double(MIDDLE - radius, MIDDLE - radius, 2 * radius, 2 * radius);
        if (chance(0.5)) {
          stroke(circle, between(0.6, 1.4));
        } else {
          shade(between(0.2, 0.4));
          pen.fill(circle);
        }
      }
      case 4, 5 -> {
        int count = 1 + random.nextInt(4);
        String text = String.valueOf(1000 + random.nextInt(9000)).substring(0, count);
        drawSmallText(
            text,
            MIDDLE + between(-8, 8) / count,
            chance(0.5) ? MIDDLE : between(6, 26),
            between(5, 8));
      }
      default -> drawCandidates();
    }
  }

  private void drawCandidates() {
    double pitch = between(7.5, 10.3);
    double height = between(5, 8.3);
    double share = between(0, 0.7);
    int certain = random.nextInt(9);
    for (int index = 0; index < 9; index++) {
      if (index == certain || chance(share)) {
        drawSmallText(
            "" + (index + 1),
            MIDDLE + (index % 3 - 1) * pitch,
            MIDDLE + (index / 3 - 1) * pitch,
            height);
      }
    }
  }

  private void drawSmallText(String text, double x, double y, double height) {
    pen.fill(
        placed(glyphs.outline(text, chance(0.2)), x + between(-1, 1), y + between(-1, 1), height));
  }

  private void drawCage() {
    double inset = between(2.8, 4.5);
    double left = chance(0.6) ? inset : -9;
    double top = chance(0.6) ? inset : -9;
    double right = chance(0.6) ? SIDE - inset : SIDE + 9;
    double bottom = chance(0.6) || left < 0 ? SIDE - inset : SIDE + 9;
    float[] dashes = {(float) between(1, 3.5), (float) between(1, 2.5)};
    pen.setStroke(
        new BasicStroke(
            (float) between(0.5, 1.1), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
    pen.draw(new Rectangle2D.Double(left, top, right - left, bottom - top));
  }

  /** A diagonal, an arrow or a thermometer, which runs from the middle to two neighbours. */
  private void drawLine() {
    boolean isWide = chance(0.5);
    double width = isWide ? between(3, 10) : between(0.6, 1.6);
    shade(isWide ? between(0.15, 0.4) : between(0.25, 0.7));
    int first = random.nextInt(8);
    for (int eighths : new int[] {first, first + (chance(0.6) ? 4 : 2 + random.nextInt(5))}) {
      double angle = eighths * Math.PI / 4;
      stroke(
          new Line2D.Double(
              MIDDLE,
              MIDDLE,
              MIDDLE + SIDE * StrictMath.cos(angle),
              MIDDLE + SIDE * StrictMath.sin(angle)),
          width);
    }
  }

  /** Blurs the drawing, sharpens it as cameras do, and adds uneven light and noise. */
  private float[] photograph(double blur, boolean isBlank) {
    GrayF32 drawing = new GrayF32(SIDE, SIDE);
    GrayF32 noise = new GrayF32(SIDE, SIDE);
    for (int at = 0; at < pixels.length; at++) {
      drawing.data[at] = (pixels[at] & 0xFF) / 255f;
      noise.data[at] = random.nextFloat() - 0.5f;
    }
    float[] sharp = blurred(drawing, blur);
    float[] soft = chance(0.3) ? blurred(drawing, blur + 1) : sharp;
    float[] grain = blurred(noise, between(0.3, 1.6));
    double contrast = between(0.3, 0.9);
    double sharpening = between(0, 0.8);
    boolean isScreen = chance(0.2);
    double noisiness = isScreen ? 0 : between(0, 0.35) * contrast / (1 + blur);
    double tiltX = isScreen ? 0 : 0.03 * contrast * random.nextGaussian() / MIDDLE;
    double tiltY = isScreen ? 0 : 0.03 * contrast * random.nextGaussian() / MIDDLE;
    float[] brightness = new float[pixels.length];
    for (int at = 0; at < pixels.length; at++) {
      double ink = contrast * (sharp[at] + sharpening * (sharp[at] - soft[at]));
      double light = 1 + tiltX * (at % SIDE - MIDDLE) + tiltY * (at / SIDE - MIDDLE);
      brightness[at] = (float) Math.max(0, 210 * (light - ink + noisiness * grain[at]));
    }
    Ink ink = Ink.of(brightness);
    double usual =
        isBlank
            ? contrast * between(0.8, 1.2) / Math.max(1, blur)
            : ink.strength() * between(0.7, chance(0.2) ? 3.2 : 1.5);
    return ink.normalised((float) Math.max(0.05, usual));
  }

  private float[] blurred(GrayF32 image, double sigma) {
    GrayF32 half = image.createSameShape();
    GrayF32 whole = image.createSameShape();
    ConvolveImageNormalized.horizontal(kernel(sigma), image, half);
    ConvolveImageNormalized.vertical(kernel(sigma), half, whole);
    return whole.data;
  }

  /** Each direction gets a blur of its own, as when the camera shakes. */
  private Kernel1D_F32 kernel(double sigma) {
    int radius = Math.min(6, (int) (2.5 * sigma + 1));
    double own = sigma * between(0.8, 1.2);
    // BoofCV's factory needs a library that the runnable jar, on which the trainer runs, leaves
    // out.
    Kernel1D_F32 kernel = new Kernel1D_F32(2 * radius + 1);
    for (int at = -radius; at <= radius; at++) {
      double density = Math.exp(-at * at / (2 * own * own)) / (own * Math.sqrt(2 * Math.PI));
      kernel.data[radius + at] = (float) density;
    }
    KernelMath.normalizeSumToOne(kernel);
    return kernel;
  }

  private AffineTransform nearMiddle(double spread) {
    return AffineTransform.getTranslateInstance(
        MIDDLE + spread * random.nextGaussian(), MIDDLE + spread * random.nextGaussian());
  }

  private static Shape placed(Shape outline, double x, double y, double height) {
    return new AffineTransform(height, 0, 0, height, x, y).createTransformedShape(outline);
  }

  private void stroke(Shape shape, double width) {
    pen.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.draw(shape);
  }

  private void shade(double darkness) {
    pen.setColor(new Color(0, 0, (int) (255 * darkness)));
  }

  private boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  private double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }
}
