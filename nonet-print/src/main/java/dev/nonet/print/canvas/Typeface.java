package dev.nonet.print.canvas;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Bidi;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** A font of this jar. Every format measures text by it, so all break their lines alike. */
public final class Typeface {
  static final Typeface REGULAR = new Typeface("DejaVuSansCondensed.ttf", 400);
  static final Typeface BOLD = new Typeface("DejaVuSansCondensed-Bold.ttf", 700);

  /**
   * The tables that a browser needs. Hinting is left out, as it would be most of a small subset.
   */
  private static final List<String> WEB_TABLES =
      List.of("head", "hhea", "maxp", "hmtx", "loca", "glyf", "cmap", "name", "OS/2", "post");

  private final byte[] file;
  private final int weight;
  private final TrueTypeFont font;
  private final CmapLookup glyphs;
  private final double unit;

  private Typeface(String name, int weight) {
    this.weight = weight;
    try (InputStream in = Typeface.class.getResourceAsStream(name)) {
      file = Objects.requireNonNull(in, name).readAllBytes();
      font = parse();
      glyphs = font.getUnicodeCmapLookup();
      unit = 1.0 / font.getUnitsPerEm();
    } catch (IOException damagedJar) {
      throw new UncheckedIOException(damagedJar);
    }
  }

  /** Returns a font for the caller alone, without ligatures, which would change the widths. */
  TrueTypeFont parse() throws IOException {
    TrueTypeFont parsed = new TTFParser().parse(new RandomAccessReadBuffer(file));
    parsed.setEnableGsub(false);
    return parsed;
  }

  /** Returns why these fonts cannot set a text, if they cannot. */
  public static Optional<String> problemWith(String text) {
    int[] characters = text.codePoints().toArray();
    for (int character : characters) {
      if (REGULAR.glyphs.getGlyphId(character) == 0 || BOLD.glyphs.getGlyphId(character) == 0) {
        return Optional.of(
            String.format(Locale.ROOT, "the font has no '%c' (U+%04X)", character, character));
      }
    }
    return characters.length > 1 && Bidi.requiresBidi(text.toCharArray(), 0, text.length())
        ? Optional.of("text that runs from right to left cannot be set")
        : Optional.empty();
  }

  int weight() {
    return weight;
  }

  /** Returns the width at size 1. A character that only a browser can show counts as a square. */
  double width(String text) {
    return text.codePoints().map(glyphs::getGlyphId).mapToDouble(this::advance).sum();
  }

  private double advance(int glyph) {
    try {
      return glyph == 0 ? 1 : font.getAdvanceWidth(glyph) * unit;
    } catch (IOException damagedJar) {
      throw new UncheckedIOException(damagedJar);
    }
  }

  /** Returns the shape of a text at size 1, starting at the origin. */
  synchronized Shape outline(String text) {
    Path2D outline = new Path2D.Double();
    double x = 0;
    for (int glyph : text.codePoints().map(glyphs::getGlyphId).toArray()) {
      try {
        AffineTransform upright = new AffineTransform(unit, 0, 0, -unit, x, 0);
        outline.append(font.getGlyph().getGlyph(glyph).getPath().getPathIterator(upright), false);
      } catch (IOException damagedJar) {
        throw new UncheckedIOException(damagedJar);
      }
      x += advance(glyph);
    }
    return outline;
  }

  /** Returns a font file with just these characters. */
  synchronized byte[] subset(Set<Integer> characters) {
    try {
      TTFSubsetter subsetter = new TTFSubsetter(font, WEB_TABLES);
      characters.stream().filter(Character::isBmpCodePoint).forEach(subsetter::add);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      subsetter.writeToStream(out);
      return out.toByteArray();
    } catch (IOException damagedJar) {
      throw new UncheckedIOException(damagedJar);
    }
  }
}
