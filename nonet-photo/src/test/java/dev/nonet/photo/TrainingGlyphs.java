package dev.nonet.photo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** The outlines of symbols in the fonts that {@code fonts.txt} lists. */
final class TrainingGlyphs {
  private final List<Font> printed = new ArrayList<>();
  private final List<Font> handwritten = new ArrayList<>();
  private final Map<List<Object>, Shape> outlines = new HashMap<>();
  private final Random random;

  TrainingGlyphs(Path folder, Random random) throws IOException, FontFormatException {
    this.random = random;
    Map<String, Path> files = new HashMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      paths.forEach(path -> files.put(String.valueOf(path.getFileName()), path));
    }
    try (InputStream list = TrainingGlyphs.class.getResourceAsStream("fonts.txt")) {
      for (String line : new String(list.readAllBytes(), UTF_8).split("\n")) {
        List<String> words = List.of(line.split(" +"));
        for (String name :
            line.startsWith("#") ? List.<String>of() : words.subList(2, words.size())) {
          if (!files.containsKey(name)) {
            throw new IOException(name + " is missing; install " + words.get(1));
          }
          Font font = Font.createFont(Font.TRUETYPE_FONT, files.get(name).toFile());
          (words.get(0).equals("hand") ? handwritten : printed).add(font.deriveFont(200f));
        }
      }
    }
  }

  /** Returns a text in a font taken at random, one unit high and centred on the origin. */
  Shape outline(String text, boolean byHand) {
    List<Font> fonts = byHand ? handwritten : printed;
    int index = random.nextInt(fonts.size());
    FontRenderContext context = new FontRenderContext(null, true, true);
    return outlines.computeIfAbsent(
        List.of(text, byHand, index),
        key -> centred(fonts.get(index).createGlyphVector(context, text).getOutline()));
  }

  /** Returns a shape moved to the origin, and scaled to a height of one. */
  static Shape centred(Shape shape) {
    Rectangle2D box = shape.getBounds2D();
    AffineTransform fit =
        AffineTransform.getScaleInstance(1 / box.getHeight(), 1 / box.getHeight());
    fit.translate(-box.getCenterX(), -box.getCenterY());
    return fit.createTransformedShape(shape);
  }
}
