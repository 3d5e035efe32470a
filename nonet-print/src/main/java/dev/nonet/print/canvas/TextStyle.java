package dev.nonet.print.canvas;

/** How text is set. */
public record TextStyle(Typeface face, double size, Colour colour) {
  private static final double CAP_HEIGHT = 0.73;

  public static TextStyle regular(double size, Colour colour) {
    return new TextStyle(Typeface.REGULAR, size, colour);
  }

  public static TextStyle bold(double size, Colour colour) {
    return new TextStyle(Typeface.BOLD, size, colour);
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

  public double capHeight() {
    return CAP_HEIGHT * size;
  }
}
