package dev.nonet.print.draw;

import dev.nonet.print.canvas.Canvas;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A sentence of the caption.
 *
 * @param sample draws what it explains, in cells, along the way from (-1, 0) to (1, 0)
 * @param standsAlone whether it is a paragraph of its own
 */
public record Note(
    String text, @Nullable Consumer<Canvas> sample, boolean standsAlone, boolean isBold) {
  public static Note paragraph(String text) {
    return new Note(text, null, true, false);
  }
}
