package dev.nonet.photo;

import static dev.nonet.photo.Ink.MARGIN;
import static dev.nonet.photo.Network.SIDE;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The cells of a grid, each cut out, made square, and turned into dark ink on light paper. */
final class CellImages {
  /** Keeps the grain of an empty grid from being stretched into digits. */
  private static final float WEAKEST_USUAL_INK = 0.07f;

  private final Ink[] inks;
  private final boolean[] isLightOnDark;
  private final boolean isDarkTheme;
  private final boolean isFlat;
  private final float usualStrength;

  CellImages(Plane light, Mesh mesh) {
    int count = mesh.size() * mesh.size();
    float[][] cells = new float[count][];
    double[] darker = new double[count];
    double[] lighter = new double[count];
    int[] flatCellsByLevel = new int[256];
    for (int cell = 0; cell < count; cell++) {
      cells[cell] = cut(light, mesh, cell, 0, SIDE);
      float[] levels = sortedMiddle(cells[cell]);
      float median = levels[levels.length / 2];
      darker[cell] = median - levels[levels.length / 50];
      lighter[cell] = levels[levels.length - levels.length / 50] - median;
      boolean isEven = levels[levels.length * 6 / 10] - levels[levels.length * 4 / 10] < 1;
      flatCellsByLevel[Math.round(median)] += isEven ? 1 : 0;
    }
    isFlat = 3 * Arrays.stream(flatCellsByLevel).max().orElseThrow() > count;
    isDarkTheme = Arrays.stream(lighter).sum() > Arrays.stream(darker).sum();
    double[] usual = isDarkTheme ? lighter : darker;
    double[] opposite = isDarkTheme ? darker : lighter;
    double contrast = ofDigits(usual);
    inks = new Ink[count];
    isLightOnDark = new boolean[count];
    for (int cell = 0; cell < count; cell++) {
      // An app may show the selected cell in reverse.
      boolean isReversed = opposite[cell] > Math.max(2 * usual[cell], 0.4 * contrast + 10);
      isLightOnDark[cell] = isDarkTheme != isReversed;
      for (int at = 0; isLightOnDark[cell] && at < SIDE * SIDE; at++) {
        cells[cell][at] = 255 - cells[cell][at];
      }
      inks[cell] = Ink.of(cells[cell]);
    }
    usualStrength =
        (float)
            Math.max(
                WEAKEST_USUAL_INK,
                ofDigits(Arrays.stream(inks).mapToDouble(Ink::strength).toArray()));
  }

  /** Returns a value that is usual for cells with digits, which are a fifth or more of all. */
  private static double ofDigits(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length * 7 / 8];
  }

  /** Returns a square image of a cell, without a share of it at each side. */
  static float[] cut(Plane plane, Mesh mesh, int cell, double inset, int side) {
    int fine = (int) Math.ceil(mesh.side() / mesh.size() / side);
    int steps = fine * side;
    float[] image = new float[side * side];
    for (int y = 0; y < steps; y++) {
      double down = inset + (1 - 2 * inset) * (y + 0.5) / steps;
      Point from = mesh.inCell(cell, inset, down);
      Point step = mesh.inCell(cell, 1 - inset, down).minus(from).times(1.0 / steps);
      for (int x = 0; x < steps; x++) {
        float value = plane.at(from.x() + (x + 0.5) * step.x(), from.y() + (x + 0.5) * step.y());
        image[y / fine * side + x / fine] += value / (fine * fine);
      }
    }
    return image;
  }

  private static float[] sortedMiddle(float[] image) {
    int side = SIDE - 2 * MARGIN;
    float[] levels = new float[side * side];
    for (int y = 0; y < side; y++) {
      System.arraycopy(image, (y + MARGIN) * SIDE + MARGIN, levels, y * side, side);
    }
    Arrays.sort(levels);
    return levels;
  }

  /** Returns the network's input for each cell. */
  float[][] inputs() {
    return Arrays.stream(inks).map(ink -> ink.normalised(usualStrength)).toArray(float[][]::new);
  }

  /**
   * Returns how often the mesh must be {@linkplain Mesh#turned turned} for digits to be upright.
   */
  int turnsNeeded(Network network) {
    List<Ink> inked =
        Arrays.stream(inks).filter(ink -> ink.strength() > usualStrength / 2).limit(81).toList();
    if (inked.isEmpty()) {
      return 0;
    }
    float[][] images = new float[4 * inked.size()][];
    for (int at = 0; at < images.length; at++) {
      images[at] =
          at % 4 == 0 ? inked.get(at / 4).normalised(usualStrength) : turned(images[at - 1]);
    }
    float[][] outputs = network.outputs(images);
    // Without evidence, the picture is taken as it is.
    double[] scores = {0.7, 0, 0, 0};
    for (int at = 0; at < outputs.length; at++) {
      double[] shares = Network.softmax(outputs[at]);
      double best = Arrays.stream(shares, 1, Network.OTHER).max().orElseThrow();
      // A printed digit on its side can pass for handwriting.
      double printed = 1 - 0.8 * Network.sigmoid(outputs[at][Network.HANDWRITTEN]);
      scores[at % 4] += best * printed;
    }
    return IntStream.range(0, 4)
        .boxed()
        .max(Comparator.comparingDouble(turns -> scores[turns]))
        .orElseThrow();
  }

  private static float[] turned(float[] image) {
    float[] turned = new float[image.length];
    for (int at = 0; at < image.length; at++) {
      turned[at] = image[(SIDE - 1 - at % SIDE) * SIDE + at / SIDE];
    }
    return turned;
  }

  boolean isLightOnDark(int cell) {
    return isLightOnDark[cell];
  }

  /** Returns whether a cell is light on dark where the others are not, or the other way round. */
  boolean isReversed(int cell) {
    return isLightOnDark[cell] != isDarkTheme;
  }

  /** Returns whether the backgrounds are free of noise and shadow, as in a screenshot. */
  boolean isFlat() {
    return isFlat;
  }

  float usualStrength() {
    return usualStrength;
  }
}
