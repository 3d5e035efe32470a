package dev.nonet.print.canvas;

import java.awt.Shape;
import java.util.function.Consumer;

/** A canvas that draws nothing, and notes the size of the smallest type. */
public final class TypeGauge implements Canvas {
  private final double leastType;
  private double smallest = Double.POSITIVE_INFINITY;

  private TypeGauge(double leastType) {
    this.leastType = leastType;
  }

  /** Returns whether a drawing that is asked for type of a size has none that is smaller. */
  public static boolean keepsTo(double leastType, Consumer<Canvas> drawing) {
    TypeGauge gauge = new TypeGauge(leastType);
    drawing.accept(gauge);
    // Scaling there and back may lose the last bits.
    return gauge.smallest > leastType - 1e-6;
  }

  @Override
  public void fill(Shape shape, Colour colour) {}

  @Override
  public void stroke(Shape shape, Pen pen) {}

  @Override
  public void text(String text, Point at, Anchor anchor, TextStyle style) {
    smallest = Math.min(smallest, style.size());
  }

  @Override
  public double leastType() {
    return leastType;
  }
}
