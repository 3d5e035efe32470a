package dev.nonet.print.page;

import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.print.canvas.Typeface;
import org.jspecify.annotations.Nullable;

/**
 * The type of all that stands around a drawing.
 *
 * @param least the size below which no type shrinks, which is 0 unless the print is large
 * @param font a user's font for titles and headings
 */
public record Typography(double least, @Nullable Typeface font) {
  /** The size in points from which print counts as large. */
  public static final double LARGE = 16;

  /** The size in points to which clues are enlarged in usual print, where their cells allow. */
  public static final double SMALL = 6;

  public boolean isLarge() {
    return least > 0;
  }

  public TextStyle text(double size) {
    return TextStyle.regular(Math.max(least, size), Colour.TEXT);
  }

  public TextStyle title(double size) {
    return TextStyle.bold(Math.max(least, size), Colour.TEXT).in(font);
  }

  public TextStyle subtitle(double size) {
    return text(size).in(font);
  }

  /** Sets a text in the given type, or as much smaller as it takes and may be to fit a box. */
  public Paragraph fitting(String text, TextStyle style, double width, double height) {
    Paragraph paragraph = Paragraph.of(text, style, width);
    while (paragraph.height() > height && paragraph.style().size() * 0.95 >= least) {
      paragraph = Paragraph.of(text, paragraph.style().times(0.95), width);
    }
    return paragraph;
  }
}
