package dev.nonet.print.canvas;

import java.util.List;

/**
 * How a line is drawn.
 *
 * @param isRound whether ends, dashes and corners are round rather than cut off square
 * @param dashes the lengths of dashes and gaps in turn, or none for a solid line
 */
public record Pen(Colour colour, double width, boolean isRound, List<Double> dashes) {
  public static Pen round(Colour colour, double width) {
    return new Pen(colour, width, true, List.of());
  }

  public static Pen sharp(Colour colour, double width) {
    return new Pen(colour, width, false, List.of());
  }

  public Pen dashed(Double... lengths) {
    return new Pen(colour, width, isRound, List.of(lengths));
  }

  Pen times(double scale) {
    return new Pen(colour, width * scale, isRound, dashes.stream().map(it -> it * scale).toList());
  }

  float[] dashArray() {
    float[] lengths = new float[dashes.size()];
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = dashes.get(i).floatValue();
    }
    return lengths;
  }
}
