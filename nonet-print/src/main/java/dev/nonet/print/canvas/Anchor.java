package dev.nonet.print.canvas;

/** The part of a line of text that stands at a given point. */
public enum Anchor {
  START(0),
  MIDDLE(0.5),
  END(1);

  private final double share;

  Anchor(double share) {
    this.share = share;
  }

  /** Returns how far from the start of a line of this width the anchor lies. */
  public double along(double width) {
    return share * width;
  }
}
