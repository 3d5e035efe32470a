package dev.nonet.print.page;

import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** A text broken into lines. */
record Paragraph(List<String> lines, TextStyle style) {
  static final double LEADING = 1.3;

  /** Breaks a text at spaces, and within a word only if that is wider than a whole line. */
  static Paragraph of(String text, TextStyle style, double width) {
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

  /** Sets a text in the given type, or as much smaller as it takes to fit a box. */
  static Paragraph fitting(String text, TextStyle style, double width, double height) {
    Paragraph paragraph = of(text, style, width);
    while (paragraph.height() > height) {
      paragraph = of(text, paragraph.style.times(0.95), width);
    }
    return paragraph;
  }

  double height() {
    return lines.size() * style.size() * LEADING;
  }

  double width() {
    return lines.stream().mapToDouble(style::width).max().orElse(0);
  }

  void paint(Canvas canvas, Point top, Anchor anchor) {
    for (int i = 0; i < lines.size(); i++) {
      canvas.text(lines.get(i), top.plus(0, style.size() * (1 + i * LEADING)), anchor, style);
    }
  }
}
