package dev.nonet.format.sudokumaker;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.link.JsonValue;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.PairPredicate;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.dimensions.Tilings;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.RuleTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Adds SudokuMaker's lines, and its rules about groups of values. */
final class SudokuMakerLines {
  private static final int SQUARE_CELLS = 4;
  private static final int NO_GROUP = -1;

  private final PuzzleBuilder builder;
  private final Shape shape;
  private final ValueRange values;
  private final int[] regionOf;

  SudokuMakerLines(PuzzleBuilder builder, List<int[]> regions) {
    this.builder = builder;
    shape = builder.shape();
    values = ValueRange.of(shape);
    regionOf = Tilings.labels(Layout.ofBoxes(shape, 1, 1).withRegions(regions));
  }

  void read(Element element) {
    String id = element.type().id();
    List<int[]> lines = element.lists("lines", 2);
    switch (element.type()) {
      case THERMO -> {
        String kind = element.get("slow").isTrue() ? "slow-thermo" : id;
        element.lists("thermometers", 2).forEach(line -> builder.add(kind, line));
      }
      case RENBAN -> Tilings.joined(lines).forEach(cells -> builder.add(id, cells));
      case WHISPER ->
          lines.forEach(line -> builder.add(id, element.get("minDifference").number(), line));
      case LOCKOUT -> lines.forEach(line -> builder.add(id, values.count() / 2, line));
      case PALINDROME -> lines.forEach(line -> builder.add(id, line));
      case BETWEEN, DOUBLE_ARROW ->
          element.lists("lines", 3).forEach(line -> builder.add(id, line));
      case SEQUENCE -> lines.forEach(this::addSequence);
      case REGION_SUM -> addRegionSums(lines, element.get("singleRegionTotals").isTrue());
      case ARROW ->
          element.get("bulbsWithArrows").items().forEach(bulb -> addArrows(element, bulb));
      case ENTROPIC -> addGroupLines(groups(element), lines);
      case GLOBAL_ENTROPY -> addSquares(groups(element));
      default -> throw new IllegalStateException(id);
    }
  }

  private void addSequence(int[] line) {
    for (int i = 2; i < line.length; i++) {
      String ends = shape.cellName(line[i - 2]) + " + " + shape.cellName(line[i]);
      builder.add(Rule.parse(shape, "formula " + ends + " = 2*" + shape.cellName(line[i - 1])));
    }
  }

  /** Lines that meet are one, and each of its cells counts once. */
  private void addRegionSums(List<int[]> lines, boolean hasOneSumPerRegion) {
    for (int[] whole : builder.hasBoxesOrRegions() ? Tilings.joined(lines) : List.<int[]>of()) {
      BitSet cells = new BitSet();
      Arrays.stream(whole).forEach(cells::set);
      List<int[]> own = lines.stream().filter(line -> cells.get(line[0])).toList();
      List<int[]> links = new ArrayList<>();
      Arrays.stream(whole).forEach(cell -> links.add(new int[] {cell}));
      for (int[] line : own) {
        IntStream.range(1, line.length)
            .filter(i -> regionOf[line[i - 1]] == regionOf[line[i]])
            .forEach(i -> links.add(new int[] {line[i - 1], line[i]}));
      }
      int runCount = Tilings.joined(links).size();
      if (hasOneSumPerRegion) {
        Map<Integer, Integer> firsts = new HashMap<>();
        Arrays.stream(whole)
            .forEach(
                cell ->
                    links.add(
                        new int[] {firsts.computeIfAbsent(regionOf[cell], region -> cell), cell}));
      }
      List<int[]> pieces = Tilings.joined(links);
      if (own.size() == 1 && own.get(0).length == whole.length && pieces.size() == runCount) {
        builder.add("region-sum", whole);
      } else if (pieces.size() > 1) {
        builder.add("equal-sums", pieces.toArray(new int[0][]));
      }
    }
  }

  /** Each arrow starts in its bulb, whose digits are in reading order. */
  private void addArrows(Element element, JsonValue item) {
    int[] bulb = Arrays.stream(element.cells(item.get("bulbCells"))).sorted().toArray();
    for (JsonValue arrow : item.get("arrows").items()) {
      int[] shaft = Arrays.stream(element.cells(arrow)).skip(1).toArray();
      if (shaft.length > 0 && bulb.length == 1) {
        builder.add("arrow", Runs.join(bulb, shaft));
      } else if (shaft.length > 0) {
        builder.add("pill-arrow", bulb, shaft);
      }
    }
  }

  /** Returns the group of each digit. A group is a mask with a bit for each value, from 0. */
  private int[] groups(Element element) {
    int[] masks = element.get("groups").numbers();
    int[] groups = new int[values.count()];
    for (int digit = 0; digit < groups.length; digit++) {
      long bit = 1L << values.value(digit);
      int[] holding = IntStream.range(0, masks.length).filter(i -> (masks[i] & bit) != 0).toArray();
      require(holding.length <= 1, values.value(digit) + " is in two groups");
      groups[digit] = holding.length == 0 ? NO_GROUP : holding[0];
    }
    require(
        masks.length > 0 && count(groups) == masks.length, "it needs groups, and a value in each");
    return groups;
  }

  private static int count(int[] groups) {
    return (int) Arrays.stream(groups).filter(group -> group != NO_GROUP).distinct().count();
  }

  /** Returns whether the groups are those that a function of the digit makes, so many of them. */
  private static boolean follow(int[] groups, int count, IntUnaryOperator classOf) {
    int[] both = new int[groups.length];
    Arrays.setAll(both, digit -> groups[digit] * count + classOf.applyAsInt(digit));
    return Arrays.stream(groups).allMatch(group -> group != NO_GROUP)
        && count(groups) == count
        && count(both) == count;
  }

  private static boolean areThirds(int[] groups) {
    return groups.length % 3 == 0 && follow(groups, 3, digit -> 3 * digit / groups.length);
  }

  private void addGroupLines(int[] groups, List<int[]> lines) {
    int count = count(groups);
    for (int[] line : lines) {
      if (areThirds(groups)) {
        builder.add("entropic", line);
      } else if (follow(groups, count, digit -> digit % count)) {
        builder.add("modular", count, line);
      } else {
        int length = Math.min(count, line.length);
        int[][] runs = new int[line.length - length + 1][];
        Arrays.setAll(runs, from -> Arrays.copyOfRange(line, from, from + length));
        builder.add(inDifferentGroups(groups, runs));
      }
    }
  }

  private void addSquares(int[] groups) {
    int[] square = {0, 1, shape.columnCount(), shape.columnCount() + 1};
    if (areThirds(groups)) {
      builder.add("global-entropy");
    } else if (follow(groups, 3, digit -> digit % 3)) {
      builder.add("global-modular");
    } else if (count(groups) >= SQUARE_CELLS) {
      builder.add(inDifferentGroups(groups, square).repeatedAt());
    } else {
      for (int group = 0; group < count(groups); group++) {
        StringBuilder members = new StringBuilder();
        for (int digit = 0; digit < groups.length; digit++) {
          if (groups[digit] == group) {
            members.append(Integer.toString(values.value(digit), Character.MAX_RADIX));
          }
        }
        builder.add(Rule.of(shape, "regex", ".*[" + members + "].*", square).repeatedAt());
      }
    }
  }

  private Rule inDifferentGroups(int[] groups, int[]... lists) {
    PairPredicate differ =
        (a, b) -> count(new int[] {groups[values.digit(a)], groups[values.digit(b)]}) == 2;
    return Rule.of(
        shape, "all-pairs", RuleTypes.tabulate(shape, "different groups", differ), lists);
  }
}
