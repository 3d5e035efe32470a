package dev.nonet.print.page;

import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** A text broken into lines. */
public record Paragraph(List<String> lines, TextStyle style) {
  static final double LEADING = 1.3;

  /** Breaks a text at spaces, and within a word only if that is wider than a whole line. */
  public static Paragraph of(String text, TextStyle style, double width) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = text.offsetByCodePoints(start, 1);
      double used = style.width(text.substring(start, end));
      while (end < text.length()) {
        int next = text.offsetByCodePoints(end, 1);
        used += style.width(text.substring(end, next));
        if (used > width) {
          int space = text.lastIndexOf(' ', end);
          end = space > start ? space : end;
          break;
        }
        end = next;
      }
      lines.add(text.substring(start, end));
      start = text.startsWith(" ", end) ? end + 1 : end;
    }
    return new Paragraph(lines, style);
  }

  /** Sets as much of a text as one line holds. */
  static Paragraph oneLine(String text, TextStyle style, double width) {
    Paragraph whole = of(text, style, width);
    return whole.lines.size() <= 1
        ? whole
        : new Paragraph(
            List.of(of(text, style, width - style.width("…")).lines.get(0) + "…"), style);
  }

  public double height() {
    return lines.size() * style.size() * LEADING;
  }

  double width() {
    return lines.stream().mapToDouble(style::width).max().orElse(0);
  }

  public void paint(Canvas canvas, Point top, Anchor anchor) {
    for (int i = 0; i < lines.size(); i++) {
      style.write(canvas, lines.get(i), top.plus(0, style.size() * (1 + i * LEADING)), anchor);
    }
  }
}
