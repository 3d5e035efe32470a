package dev.nonet.photo;

import java.util.Arrays;

/**
 * How a digit looks, whichever it is.
 *
 * @param tone the brightness of its ink, counted from black, or in a dark theme from white
 * @param contrast how much darker than the paper its ink is, as a share
 * @param blue its ink's Cb, from -128 to 127
 * @param red its ink's Cr
 * @param stroke the width of its strokes, in cells
 * @param top in cells, from the top of its own
 * @param bottom likewise
 */
record DigitStyle(
    double tone,
    double contrast,
    double blue,
    double red,
    double stroke,
    double top,
    double bottom) {
  /** Stands in for a cell that is surely blank, and so is not worth measuring. */
  static final DigitStyle NONE = new DigitStyle(0, 1, 0, 0, 1, 0, 1);

  private static final int SIDE = 56;
  private static final double INSET = 0.12;

  static DigitStyle of(Photo photo, Mesh mesh, CellImages images, int cell) {
    float[] light = CellImages.cut(photo.light(), mesh, cell, INSET, SIDE);
    for (int at = 0; images.isLightOnDark(cell) && at < light.length; at++) {
      light[at] = 255 - light[at];
    }
    float[] levels = light.clone();
    Arrays.sort(levels);
    float tone = levels[levels.length / 70];
    float paper = Math.max(tone + 1, levels[levels.length * 3 / 4]);
    float[] cover = new float[light.length];
    for (int at = 0; at < light.length; at++) {
      cover[at] = Math.max(0, Math.min(1, 2 * (paper - light[at]) / (paper - tone) - 0.5f));
    }
    // On paper, the colour of the lighting tints the ink too.
    double tint = images.isFlat() ? 0 : tone / paper;
    double pixel = (1 - 2 * INSET) / SIDE;
    int[] rows = inkedRows(cover);
    return new DigitStyle(
        tone,
        1 - tone / paper,
        colour(CellImages.cut(photo.blue(), mesh, cell, INSET, SIDE), cover, tint),
        colour(CellImages.cut(photo.red(), mesh, cell, INSET, SIDE), cover, tint),
        pixel * strokeWidth(cover),
        INSET + pixel * rows[0],
        INSET + pixel * rows[1]);
  }

  double height() {
    return bottom - top;
  }

  private static double colour(float[] channel, float[] cover, double tint) {
    double[] sums = new double[2];
    int[] counts = new int[2];
    for (int at = 0; at < cover.length; at++) {
      if (cover[at] == 0 || cover[at] == 1) {
        sums[(int) cover[at]] += channel[at] - 128;
        counts[(int) cover[at]]++;
      }
    }
    return sums[1] / Math.max(1, counts[1]) - tint * sums[0] / Math.max(1, counts[0]);
  }

  /** A stroke's area is its width times half its outline. */
  private static double strokeWidth(float[] cover) {
    double area = 1;
    double outline = 1;
    for (int at = 0; at < cover.length - SIDE; at++) {
      double across = (at + 1) % SIDE == 0 ? 0 : cover[at + 1] - cover[at];
      double down = cover[at + SIDE] - cover[at];
      area += cover[at];
      outline += Math.sqrt(across * across + down * down);
    }
    return 2 * area / outline;
  }

  /** Returns the start and the end of the longest run of rows with ink. */
  private static int[] inkedRows(float[] cover) {
    int[] longest = {0, 1};
    int run = 0;
    for (int y = 0; y < SIDE; y++) {
      boolean hasInk = false;
      for (int x = SIDE / 8; x < SIDE - SIDE / 8; x++) {
        hasInk |= cover[y * SIDE + x] > 0.3;
      }
      run = hasInk ? run + 1 : 0;
      longest = run > longest[1] - longest[0] ? new int[] {y + 1 - run, y + 1} : longest;
    }
    return longest;
  }

  /** Returns how unlike two styles are. Below 1, the difference may be chance. */
  double distance(DigitStyle other, boolean isScreenshot) {
    double colour = Math.hypot(blue - other.blue, red - other.red) / 14;
    double weight = Math.abs(Math.log(stroke / other.stroke));
    // In a photo, blur and glare change a digit's tone and weight from cell to cell.
    return isScreenshot
        ? Math.max(colour, Math.max(Math.abs(tone - other.tone) / 32, weight / 0.17))
        : Math.max(colour, Math.abs(Math.log((contrast + 0.05) / (other.contrast + 0.05))) / 0.35);
  }

  /** Returns how much it looks like a given, which is greyer, stronger and bolder than an entry. */
  double plainness() {
    return Math.log(stroke) - Math.hypot(blue, red) / 30 - tone / 150;
  }
}
