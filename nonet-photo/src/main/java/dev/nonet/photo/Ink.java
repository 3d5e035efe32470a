package dev.nonet.photo;

import static dev.nonet.photo.Network.SIDE;

/**
 * How much darker than its paper each pixel of a cell is, as a share of the paper's brightness. A
 * shadow does not change that.
 *
 * @param strength the share of the darkest strokes, away from the grid's lines
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and the pixels are many.
record Ink(float[] pixels, float strength) {
  /** The pixels at each side of a cell that may belong to the grid's lines. */
  static final int MARGIN = 5;

  /**
   * Ink is stretched to full contrast unless it is fainter than this share of the grid's digits.
   */
  private static final float FAINTEST = 0.55f;

  static Ink of(float[] brightness) {
    int[] counts = new int[256];
    for (int y = MARGIN; y < SIDE - MARGIN; y++) {
      for (int x = MARGIN; x < SIDE - MARGIN; x++) {
        counts[Math.max(0, Math.min(255, Math.round(brightness[y * SIDE + x])))]++;
      }
    }
    float paper = Math.max(8, quantile(counts, 0.75));
    float[] pixels = new float[brightness.length];
    for (int at = 0; at < pixels.length; at++) {
      pixels[at] = 1 - brightness[at] / paper;
    }
    return new Ink(pixels, 1 - quantile(counts, 0.02) / paper);
  }

  private static int quantile(int[] counts, double share) {
    double left = share * (SIDE - 2 * MARGIN) * (SIDE - 2 * MARGIN);
    int level = -1;
    while (left > 0) {
      left -= counts[++level];
    }
    return level;
  }

  /** Returns the input of the network, given the strength of the grid's usual digit. */
  float[] normalised(float usualStrength) {
    float full = Math.max(strength, FAINTEST * usualStrength);
    float[] image = new float[pixels.length];
    for (int at = 0; at < image.length; at++) {
      image[at] = Math.max(-0.3f, Math.min(1.3f, pixels[at] / full));
    }
    return image;
  }
}
