package dev.nonet.print.page;

/** The blank edges of a page, in points. */
public record Margins(double top, double right, double bottom, double left) {
  /** Returns 17 mm all round, or less on narrow paper: half an inch at a width of 6. */
  public static Margins usual(double paperWidth) {
    double each = Math.min(48, paperWidth / 12);
    return new Margins(each, each, each, each);
  }
}
