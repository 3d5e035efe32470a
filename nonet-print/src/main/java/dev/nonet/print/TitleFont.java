package dev.nonet.print;

import dev.nonet.print.canvas.Typeface;
import java.io.IOException;
import java.io.InputStream;

/**
 * A font for titles and headings, such as one for Japanese. Characters that it lacks come from the
 * built-in font. Immutable and thread-safe.
 */
public final class TitleFont {
  /** Several times the largest fonts, so that an endless stream is refused. */
  private static final int MOST_BYTES = 1 << 28;

  final Typeface face;

  private TitleFont(Typeface face) {
    this.face = face;
  }

  /**
   * Reads a TrueType or OpenType font, or the first of a collection. The stream stays open.
   *
   * @throws IOException also if it is no such font, or its licence forbids embedding it
   */
  public static TitleFont read(InputStream in) throws IOException {
    return new TitleFont(Typeface.of(in.readNBytes(MOST_BYTES)));
  }
}
