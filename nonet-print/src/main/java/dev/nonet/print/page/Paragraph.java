package dev.nonet.print.page;

import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.Type;
import java.util.ArrayList;
import java.util.List;

/** A text broken into lines. */
record Paragraph(List<String> lines, Type type) {
  static final double LEADING = 1.3;

  /** Breaks a text at spaces, and within a word only if that is wider than a whole line. */
  static Paragraph of(String text, Type type, double width) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = text.offsetByCodePoints(start, 1);
      double used = type.width(text.substring(start, end));
      while (end < text.length()) {
        int next = text.offsetByCodePoints(end, 1);
        used += type.width(text.substring(end, next));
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
    return new Paragraph(lines, type);
  }

  /** Sets a text in the given type, or as much smaller as it takes to fit a box. */
  static Paragraph fitting(String text, Type type, double width, double height) {
    Paragraph paragraph = of(text, type, width);
    while (paragraph.height() > height) {
      paragraph = of(text, paragraph.type.times(0.95), width);
    }
    return paragraph;
  }

  double height() {
    return lines.size() * type.size() * LEADING;
  }

  double width() {
    return lines.stream().mapToDouble(type::width).max().orElse(0);
  }

  void paint(Canvas canvas, Point top, Anchor anchor) {
    for (int i = 0; i < lines.size(); i++) {
      canvas.text(lines.get(i), top.plus(0, type.size() * (1 + i * LEADING)), anchor, type);
    }
  }
}
