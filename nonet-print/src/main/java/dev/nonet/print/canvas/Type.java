package dev.nonet.print.canvas;

/** How text is set. */
public record Type(Typeface face, double size, Ink ink) {
  private static final double CAP_HEIGHT = 0.73;

  public static Type regular(double size, Ink ink) {
    return new Type(Typeface.REGULAR, size, ink);
  }

  public static Type bold(double size, Ink ink) {
    return new Type(Typeface.BOLD, size, ink);
  }

  public Type times(double scale) {
    return new Type(face, size * scale, ink);
  }

  /** Returns this type, made smaller if the text would be wider than the room. */
  public Type fitting(String text, double room) {
    return times(Math.min(1, room / width(text)));
  }

  public double width(String text) {
    return face.width(text) * size;
  }

  public double capHeight() {
    return CAP_HEIGHT * size;
  }
}
