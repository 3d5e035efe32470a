package dev.nonet.photo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Tells the setter's digits from the player's. The givens are printed and all look alike, so a
 * digit is the player's if it is handwritten or looks unlike them.
 */
final class GivensClassifier {
  private final List<CellGuess> guesses;
  private final CellImages images;
  private final List<DigitStyle> styles;
  private final boolean isScriptFont;
  private final boolean hasHandwriting;
  private final List<Integer> givens;

  /** The givens that look least handwritten, by which the scatter of print is measured. */
  private final List<Integer> surestPrint;

  /** Takes a test of whether the digits in some cells make a puzzle with one solution. */
  GivensClassifier(
      List<CellGuess> guesses,
      List<DigitStyle> styles,
      CellImages images,
      Predicate<List<Integer>> isPuzzle) {
    this.guesses = guesses;
    this.styles = styles;
    this.images = images;
    List<Integer> digits =
        IntStream.range(0, guesses.size())
            .filter(cell -> guesses.get(cell).filled() > 0.5 && !images.isReversed(cell))
            .boxed()
            .toList();
    List<Integer> printed =
        digits.stream().filter(cell -> guesses.get(cell).handwritten() < 0).toList();
    int fewestGivens = guesses.size() / 6;
    // An app may set its givens in a font that imitates handwriting.
    isScriptFont = images.isFlat() && printed.size() < fewestGivens && haveOneHeight(digits);
    // Print may have a digit or two that look handwritten, such as an open 4.
    long valuesByHand =
        digits.stream()
            .map(guesses::get)
            .filter(guess -> guess.handwritten() > 3)
            .map(CellGuess::best)
            .distinct()
            .count();
    hasHandwriting = !isScriptFont && valuesByHand >= 3;
    boolean isAllByHand =
        hasHandwriting && 4 * printed.size() < Math.min(digits.size(), 2 * fewestGivens);
    List<List<Integer>> groups = groups(isScriptFont ? digits : isAllByHand ? List.of() : printed);
    Comparator<List<Integer>> likeliest =
        Comparator.<List<Integer>>comparingInt(group -> Math.min(fewestGivens, group.size()))
            .thenComparing(group -> images.isFlat() && isPuzzle.test(group))
            .thenComparingDouble(group -> median(group, DigitStyle::plainness));
    givens = groups.isEmpty() ? List.of() : Collections.max(groups, likeliest);
    surestPrint =
        givens.stream()
            .sorted(Comparator.comparingDouble(cell -> guesses.get(cell).handwritten()))
            .limit(hasHandwriting ? guesses.size() / 4 : guesses.size())
            .toList();
  }

  /** Returns whether digits are of one height, as no handwriting is. */
  private boolean haveOneHeight(List<Integer> cells) {
    if (cells.isEmpty()) {
      return false;
    }
    double height = median(cells, DigitStyle::height);
    return median(cells, style -> Math.abs(style.height() / height - 1)) < 0.04;
  }

  /** Clusters cells by single linkage, so that light may change gradually across a page. */
  private List<List<Integer>> groups(List<Integer> cells) {
    List<List<Integer>> groups = new ArrayList<>();
    for (int cell : cells) {
      List<List<Integer>> near =
          groups.stream().filter(group -> distance(cell, group) < 1).toList();
      List<Integer> joined = new ArrayList<>(List.of(cell));
      near.forEach(joined::addAll);
      groups.removeAll(near);
      groups.add(joined);
    }
    return groups;
  }

  private double distance(int cell, List<Integer> group) {
    return group.stream()
        .mapToDouble(other -> styles.get(cell).distance(styles.get(other), images.isFlat()))
        .min()
        .orElseThrow();
  }

  private double median(List<Integer> cells, ToDoubleFunction<DigitStyle> measure) {
    return cells.stream()
        .map(styles::get)
        .mapToDouble(measure)
        .sorted()
        .toArray()[cells.size() / 2];
  }

  /** Returns the probability that a digit in a cell is handwritten. */
  double handwritten(int cell) {
    if (isScriptFont || givens.isEmpty()) {
      return hasHandwriting ? 1 : 0;
    }
    double byStyle =
        deviation(cell, DigitStyle::height, 0.018)
            + deviation(cell, style -> style.top() + style.bottom(), 0.035)
            + deviation(cell, style -> Math.log(style.stroke()), 0.07)
            + deviation(cell, style -> Math.log(style.contrast()), 0.06);
    // Where nobody has written, an odd digit is more likely creased or stained.
    double byContext = hasHandwriting ? 3 + byStyle : Math.min(2, byStyle - 3);
    double byShape = Math.max(-4, Math.min(3.5, 0.8 * guesses.get(cell).handwritten()));
    return Network.sigmoid(byShape + byContext);
  }

  /**
   * Returns the log of the odds that a measure gives for handwriting, if that scatters three times
   * as widely as print. The scatter of print is taken from the givens, but is at least a floor.
   */
  private double deviation(int cell, ToDoubleFunction<DigitStyle> measure, double floor) {
    double usual = median(surestPrint, measure);
    double scatter =
        Math.max(
            floor,
            1.5 * median(surestPrint, style -> Math.abs(measure.applyAsDouble(style) - usual)));
    double score = (measure.applyAsDouble(styles.get(cell)) - usual) / scatter;
    return Math.min(4, score * score * 4 / 9 - Math.log(3));
  }

  /** Returns the probability that a digit in a cell is not a given. */
  double entered(int cell) {
    double unlike;
    if (givens.isEmpty()) {
      unlike = 0;
    } else if (images.isReversed(cell)) {
      unlike = images.isFlat() ? 0.6 : 0.01;
    } else {
      double distance = distance(cell, givens);
      unlike =
          distance < 1
              ? 0
              : Network.sigmoid(images.isFlat() ? 8 * (distance - 0.9) : 6 * (distance - 1.2));
    }
    return 1 - (1 - unlike) * (1 - handwritten(cell));
  }
}
