package dev.nonet.print.canvas;

import org.jspecify.annotations.Nullable;

/** How text is set. */
public record TextStyle(Typeface face, double size, Colour colour) {
  private static final double CAP_HEIGHT = 0.73;

  public static TextStyle regular(double size, Colour colour) {
    return new TextStyle(Typeface.REGULAR, size, colour);
  }

  public static TextStyle bold(double size, Colour colour) {
    return new TextStyle(Typeface.BOLD, size, colour);
  }

  /** Returns this style in a user's font, if there is one. */
  public TextStyle in(@Nullable Typeface font) {
    return font == null ? this : new TextStyle(font, size, colour);
  }

  public TextStyle times(double scale) {
    return new TextStyle(face, size * scale, colour);
  }

  /** Returns this style, made smaller if the text would be wider than the room. */
  public TextStyle fitting(String text, double room) {
    return times(Math.min(1, room / width(text)));
  }

  public double width(String text) {
    return face.width(text) * size;
  }

  /** Writes one line, in runs of the characters that one font sets. */
  public void write(Canvas canvas, String text, Point at, Anchor anchor) {
    if (face.isBuiltIn()) {
      canvas.text(text, at, anchor, this);
      return;
    }
    Point next = new Point(at.x() - anchor.along(width(text)), at.y());
    for (int start = 0, end = 0; start < text.length(); start = end) {
      Typeface ofRun = face.faceFor(text.codePointAt(start));
      while (end < text.length() && face.faceFor(text.codePointAt(end)).equals(ofRun)) {
        end = text.offsetByCodePoints(end, 1);
      }
      String run = text.substring(start, end);
      if (ofRun.isEmbeddable()) {
        canvas.text(run, next, Anchor.START, in(ofRun));
      } else {
        canvas.zoom(next, size).fill(ofRun.outline(run), colour);
      }
      next = next.plus(width(run), 0);
    }
  }

  public double capHeight() {
    return CAP_HEIGHT * size;
  }
}
