package dev.nonet.print.canvas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.OS2WindowsMetricsTable;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A font of this jar or of a user's file. Every format measures text by it, so all break their
 * lines alike.
 */
public final class Typeface {
  static final Typeface REGULAR = builtIn("DejaVuSansCondensed.ttf", 400);
  static final Typeface BOLD = builtIn("DejaVuSansCondensed-Bold.ttf", 700);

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
  private final Map<Integer, Boolean> isIntact = new ConcurrentHashMap<>();

  private Typeface(byte[] file, int weight) throws IOException {
    this.file = file;
    this.weight = weight;
    font = parse();
    glyphs = font.getUnicodeCmapLookup();
    unit = 1.0 / font.getUnitsPerEm();
  }

  private static Typeface builtIn(String name, int weight) {
    try (InputStream in = Typeface.class.getResourceAsStream(name)) {
      return new Typeface(Objects.requireNonNull(in, name).readAllBytes(), weight);
    } catch (IOException damagedJar) {
      throw new UncheckedIOException(damagedJar);
    }
  }

  /** Reads a TrueType or OpenType font, or the first of a collection. */
  public static Typeface of(byte[] file) throws IOException {
    Typeface face;
    try {
      face = new Typeface(file, 400);
    } catch (IOException | RuntimeException unreadable) {
      throw new IOException("it is not a TrueType or OpenType font, or is damaged", unreadable);
    }
    OS2WindowsMetricsTable metrics = face.font.getOS2Windows();
    int licence = metrics == null ? 0 : metrics.getFsType();
    if ((licence & 0xF) == OS2WindowsMetricsTable.FSTYPE_RESTRICTED
        || (licence & OS2WindowsMetricsTable.FSTYPE_BITMAP_ONLY) != 0) {
      throw new IOException("its licence does not allow it to be embedded");
    }
    return face;
  }

  /** Returns a font for the caller alone, without ligatures, which would change the widths. */
  TrueTypeFont parse() throws IOException {
    List<TrueTypeFont> fonts = new ArrayList<>();
    String tag = new String(file, 0, 4, UTF_8);
    if (tag.equals("ttcf")) {
      new TrueTypeCollection(new ByteArrayInputStream(file))
          .processAllFonts(each -> fonts.addAll(fonts.isEmpty() ? List.of(each) : List.of()));
    } else {
      TTFParser parser = tag.equals("OTTO") ? new OTFParser() : new TTFParser();
      fonts.add(parser.parse(new RandomAccessReadBuffer(file)));
    }
    fonts.get(0).setEnableGsub(false);
    return fonts.get(0);
  }

  /** Returns why neither the jar's fonts nor a user's can set a text, if they cannot. */
  public static Optional<String> problemWith(String text, @Nullable Typeface own) {
    int[] characters = text.codePoints().toArray();
    for (int character : characters) {
      if (!(REGULAR.has(character) && BOLD.has(character))
          && (own == null || !own.has(character))) {
        return Optional.of(
            String.format(Locale.ROOT, "the font has no '%c' (U+%04X)", character, character));
      }
    }
    return characters.length > 1 && Bidi.requiresBidi(text.toCharArray(), 0, text.length())
        ? Optional.of("text that runs from right to left cannot be set")
        : Optional.empty();
  }

  private boolean has(int character) {
    int id = glyphs.getGlyphId(character);
    return id != 0 && (isBuiltIn() || isIntact.computeIfAbsent(id, this::canRead));
  }

  /** Glyphs are parsed on first use, so damage to a user's font shows only then. */
  private boolean canRead(int id) {
    try {
      return glyph(id).getBounds2D().getWidth() >= 0;
    } catch (RuntimeException damaged) {
      return false;
    }
  }

  /** Returns the font that sets a character: this one, or the jar's if a user's lacks it. */
  Typeface faceFor(int character) {
    return isBuiltIn() || has(character) ? this : REGULAR;
  }

  boolean isBuiltIn() {
    return equals(REGULAR) || equals(BOLD);
  }

  /** PDFBox can make no subset of a font with PostScript outlines. */
  boolean isEmbeddable() {
    return !(font instanceof OpenTypeFont open && open.isPostScript());
  }

  int weight() {
    return weight;
  }

  /** Returns the width at size 1. A character that only a browser can show counts as a square. */
  double width(String text) {
    return text.codePoints().mapToDouble(it -> faceFor(it).advance(it)).sum();
  }

  private double advance(int character) {
    try {
      return has(character) ? font.getAdvanceWidth(glyphs.getGlyphId(character)) * unit : 1;
    } catch (IOException damaged) {
      throw new UncheckedIOException(damaged);
    }
  }

  /** Returns the shape of a text at size 1, starting at the origin. */
  Shape outline(String text) {
    Path2D outline = new Path2D.Double();
    double x = 0;
    for (int character : text.codePoints().toArray()) {
      AffineTransform upright = new AffineTransform(unit, 0, 0, -unit, x, 0);
      outline.append(glyph(glyphs.getGlyphId(character)).getPathIterator(upright), false);
      x += advance(character);
    }
    return outline;
  }

  private synchronized Shape glyph(int id) {
    try {
      return font instanceof OpenTypeFont open && open.isPostScript()
          ? open.getCFF().getFont().getType2CharString(id).getPath()
          : font.getGlyph().getGlyph(id).getPath();
    } catch (IOException damaged) {
      throw new UncheckedIOException(damaged);
    }
  }

  /** Returns a font file with just these characters. */
  synchronized byte[] subset(Set<Integer> characters) {
    try {
      TTFSubsetter subsetter = new TTFSubsetter(font, WEB_TABLES);
      characters.stream().filter(Character::isBmpCodePoint).forEach(subsetter::add);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      subsetter.writeToStream(out);
      return out.toByteArray();
    } catch (IOException damaged) {
      throw new UncheckedIOException(damaged);
    }
  }
}
