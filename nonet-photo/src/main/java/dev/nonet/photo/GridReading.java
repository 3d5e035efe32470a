package dev.nonet.photo;

import static java.util.stream.Collectors.joining;

import dev.nonet.format.Field;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.spi.PictureReader.Reading;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the scan of a grid into a position, and says all that is uncertain about it. */
final class GridReading {
  /** A cell is named unless its reading is at least so likely. */
  private static final double SURE = 0.97;

  /** Likewise for whether a digit is a given, which seldom changes the solution. */
  private static final double SURE_OF_AUTHOR = 0.9;

  /** An entry is left out unless its value is at least so likely. */
  private static final double LEGIBLE = 0.8;

  private static final int MOST_NAMED = 8;

  private final Photo photo;
  private final GridScan scan;
  private final List<CellGuess> guesses;
  private final Layout layout;
  private final GivensClassifier classifier;
  private final double[][] givenShares;
  private final int[] givens;
  private final int[] entries;
  private final Result result;

  /** What is said of each doubtful cell. */
  private final Map<Integer, String> doubts = new TreeMap<>();

  private final List<String> warnings = new ArrayList<>();

  GridReading(Photo photo, GridScan scan, ReadOptions options) {
    checkStated(scan, options);
    this.photo = photo;
    this.scan = scan;
    guesses = scan.guesses();
    Borders borders = new Borders(photo.light(), scan.mesh(), scan.images().usualStrength());
    Optional<Layout> drawn = options.boxes().or(borders::layout);
    Layout plain = drawn.orElse(Layout.of(scan.mesh().size()));
    layout = options.hasDiagonals() ? plain.withDiagonals() : plain;
    List<DigitStyle> styles = cells().mapToObj(this::style).toList();
    classifier = new GivensClassifier(guesses, styles, scan.images(), this::isPuzzle);
    givenShares = cells().mapToObj(this::givenShares).toArray(double[][]::new);
    givens = GivensSearch.settle(layout, givenShares);
    result = GivensSearch.solve(layout, givens);
    entries = cells().map(this::entry).toArray();
    cells().forEach(this::judge);
    warnOfSolutions();
    warnOfPlayer();
    if (drawn.isEmpty()) {
      warnings.add(
          "the thick lines make no boxes or regions that can be read; the usual boxes are assumed");
    }
    warnOfMarks(borders);
  }

  private static void checkStated(GridScan scan, ReadOptions options) {
    int size = scan.mesh().size();
    int stated = options.boxes().map(Layout::size).orElse(size);
    if (stated != size) {
      throw new PuzzleFormatException(
          "the grid in the picture has " + size + " rows, but the stated boxes are for " + stated);
    }
    if (!options.alphabet().orElse(scan.alphabet()).equals(scan.alphabet())) {
      throw new PuzzleFormatException(
          "the grid in the picture needs " + size + " symbols, from among 0 to 16 and A to G");
    }
  }

  private IntStream cells() {
    return IntStream.range(0, guesses.size());
  }

  private DigitStyle style(int cell) {
    boolean isBlank = guesses.get(cell).share(0) > 0.999;
    return isBlank ? DigitStyle.NONE : DigitStyle.of(photo, scan.mesh(), scan.images(), cell);
  }

  private boolean isPuzzle(List<Integer> chosen) {
    int[] values =
        cells().map(cell -> chosen.contains(cell) ? guesses.get(cell).best() : 0).toArray();
    return GivensSearch.solve(layout, values).verdict() == Verdict.UNIQUE;
  }

  /** Returns the probability that a cell has no given, and that of each value as its given. */
  private double[] givenShares(int cell) {
    CellGuess guess = guesses.get(cell);
    // What cannot be read may be a smudged given, of which the next best guess is the value.
    double given =
        (1 - classifier.entered(cell)) * (1 + 0.3 * guess.unreadable() / (guess.filled() + 0.01));
    double[] shares = new double[layout.size() + 1];
    Arrays.setAll(shares, value -> value == 0 ? 0 : given * guess.share(value));
    shares[0] = Math.max(0, 1 - Arrays.stream(shares).sum());
    return shares;
  }

  private int entry(int cell) {
    int value = guesses.get(cell).best();
    boolean isLegible = guesses.get(cell).share(value) > LEGIBLE;
    return givens[cell] == 0 && isLegible && classifier.entered(cell) > 0.01 ? value : 0;
  }

  /** Names a cell if anything about it is in doubt. */
  private void judge(int cell) {
    CellGuess guess = guesses.get(cell);
    int read = givens[cell] + entries[cell];
    int perhaps = guess.bestExcept(read);
    boolean isLeftOut = read == 0 && guess.share(0) < 0.5;
    int right =
        result.verdict() == Verdict.UNIQUE ? result.solution().orElseThrow().value(cell) : read;
    if (isLeftOut) {
      String what = classifier.handwritten(cell) > 0.5 ? " has handwriting that" : "";
      doubt(cell, what + " cannot be read and is left out");
    } else if (guess.share(read) < SURE) {
      doubtValue(cell, read, perhaps);
    } else if (givenShares[cell][givens[cell]] < SURE_OF_AUTHOR || mayBeRecoloured(cell)) {
      String choice = givens[cell] > 0 ? "given %s, perhaps an entry" : "entry %s, perhaps a given";
      doubt(cell, " read as the " + choice.formatted(symbol(read)));
    } else if (entries[cell] > 0 && read != right && classifier.handwritten(cell) > 0.5) {
      // Handwriting is too varied for the network's confidence to be trusted against the rules.
      doubtValue(cell, read, perhaps);
    } else if (read == 0 && isCutOff(cell)) {
      doubt(cell, " read as empty, but is partly outside the picture");
    }
  }

  /** Apps recolour givens that clash or match the selection, which leaves too few for a puzzle. */
  private boolean mayBeRecoloured(int cell) {
    return entries[cell] > 0
        && result.verdict() == Verdict.SEVERAL
        && classifier.handwritten(cell) <= 0.5;
  }

  private boolean isCutOff(int cell) {
    return IntStream.range(0, 4)
        .mapToObj(
            corner -> scan.mesh().inCell(cell, corner < 2 ? 0.3 : 0.7, corner % 2 == 0 ? 0.3 : 0.7))
        .anyMatch(point -> !photo.light().contains(point));
  }

  private void doubtValue(int cell, int read, int perhaps) {
    doubt(cell, " read as " + symbol(read) + ", perhaps " + symbol(perhaps));
  }

  private void doubt(int cell, String predicate) {
    doubts.put(cell, layout.cellName(cell) + predicate);
  }

  private String symbol(int value) {
    return value == 0 ? "empty" : scan.alphabet().symbol(value);
  }

  /** A published puzzle has one solution, so any other number points to a misreading. */
  private void warnOfSolutions() {
    if (Arrays.stream(givens).allMatch(value -> value == 0)) {
      warnings.add("no printed digit was found in the grid");
    } else if (result.verdict() != Verdict.UNIQUE) {
      boolean hasNone = result.verdict() == Verdict.NONE;
      List<Integer> suspects =
          cells()
              .filter(cell -> !hasNone || givens[cell] > 0)
              .boxed()
              .sorted(Comparator.comparingDouble(cell -> givenShares[cell][givens[cell]]))
              .limit(3)
              .toList();
      warnings.add(
          "as read, the puzzle "
              + (hasNone ? "has no solution" : "is not shown to have just one solution")
              + ", so a digit may be misread or a rule missing; the least clear cells are "
              + names(suspects));
    }
  }

  private void warnOfPlayer() {
    IntPredicate isByHand = cell -> classifier.handwritten(cell) > 0.5;
    warnOf(
        "handwriting is taken as entries, in ", cell -> entries[cell] > 0 && isByHand.test(cell));
    warnOf(
        "digits of another colour or weight are taken as entries, in ",
        cell -> entries[cell] > 0 && !isByHand.test(cell));
  }

  private void warnOfMarks(Borders borders) {
    warnOf(
        "pencil marks, cages, lines or other marks are not read, in ",
        cell -> guesses.get(cell).isMarked());
    warnOf("dots or signs between cells are not read, beside ", borders.markedCells()::contains);
    if (scan.mesh().goesOn()) {
      warnings.add("more cells lie against the grid, and are not read as part of it");
    }
  }

  private void warnOf(String what, IntPredicate test) {
    List<Integer> chosen = cells().filter(test).boxed().toList();
    if (!chosen.isEmpty()) {
      warnings.add(what + names(chosen));
    }
  }

  private String names(List<Integer> chosen) {
    String more =
        chosen.size() > MOST_NAMED ? " and " + (chosen.size() - MOST_NAMED) + " more" : "";
    return chosen.stream().limit(MOST_NAMED).map(layout::cellName).collect(joining(", ")) + more;
  }

  /** Returns the outcome, with some warnings about the picture after its own. */
  Reading finish(List<String> aboutPicture) {
    Puzzle puzzle = Puzzle.of(layout, Grid.of(givens)).withAlphabet(scan.alphabet());
    List<String> all = new ArrayList<>();
    if (!doubts.isEmpty()) {

      all.add(String.join("; ", doubts.values()));
    }
    all.addAll(warnings);
    all.addAll(aboutPicture);
    List<Field> fields =
        List.of(
            array("corners", scan.mesh().corners().stream().map(this::json)),
            array("doubtful", doubts.keySet().stream().map(String::valueOf)));
    return new Reading(Position.of(puzzle).withEntries(Grid.of(entries)), all, fields);
  }

  private static Field array(String name, Stream<String> items) {
    return Field.ofJson(name, items.collect(joining(",", "[", "]")));
  }

  /** Gives a place as shares of the picture's sides, which hold for it at any scale. */
  private String json(Point point) {
    double x = (point.x() + 0.5) / photo.light().image().width;
    double y = (point.y() + 0.5) / photo.light().image().height;
    return String.format(Locale.ROOT, "[%.4f,%.4f]", x, y);
  }
}
