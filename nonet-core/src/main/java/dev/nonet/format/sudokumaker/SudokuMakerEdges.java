package dev.nonet.format.sudokumaker;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Adds SudokuMaker's dots, Xs and Vs, and its negative rules. Each row has two runs of edges: the
 * left sides of its cells, and then their bottom sides.
 */
final class SudokuMakerEdges {
  private final PuzzleBuilder builder;
  private final Shape shape;
  private final List<Element> marking;

  private record Mark(Element element, int edge, int value) {
    boolean is(ElementType type) {
      return element.type() == type;
    }
  }

  SudokuMakerEdges(PuzzleBuilder builder, List<Element> elements) {
    this.builder = builder;
    shape = builder.shape();
    marking = elements.stream().filter(element -> element.type().takes("negative")).toList();
  }

  private static Stream<Mark> marks(Element element) {
    return element.get("clues").items().stream()
        .map(clue -> new Mark(element, clue.get("edge").number(), clue.get("value").number()));
  }

  void read(Element element) {
    ElementType type = element.type();
    for (Mark mark : marks(element).toList()) {
      int[] cells = cells(mark.edge());
      if (type != ElementType.XV) {
        builder.add(type.id(), mark.value(), cells);
      } else if (mark.value() == 10 || mark.value() == 5) {
        builder.add(mark.value() == 10 ? "x" : "v", cells);
      }
    }
    int[] negated =
        type == ElementType.ANTI_CONSECUTIVE
            ? new int[] {1}
            : Arrays.stream(element.get("negative").numbers())
                .filter(it -> it > 0)
                .sorted()
                .distinct()
                .toArray();
    require(negated.length <= Long.SIZE, "it negates more than 64 numbers");
    if (negated.length > 0) {
      addNegative(element, negated);
    }
  }

  /** Nonet's own negative rules serve where they spare the same edges. */
  private void addNegative(Element element, int[] negated) {
    ElementType type = element.type();
    BitSet spared = new BitSet();
    BitSet marked = new BitSet();
    for (Mark mark : marking.stream().flatMap(SudokuMakerEdges::marks).toList()) {
      cells(mark.edge());
      if (mark.element().number() == element.number() || overrides(mark, type, negated)) {
        spared.set(mark.edge());
      }
      if (type == ElementType.XV
          ? mark.is(type) && (mark.value() == 5 || mark.value() == 10)
          : !mark.is(ElementType.XV)) {
        marked.set(mark.edge());
      }
    }
    if (type == ElementType.ANTI_CONSECUTIVE && spared.isEmpty()) {
      builder.add(type.id());
    } else if (type != ElementType.XV && spared.equals(marked)) {
      String id = type == ElementType.BLACK_DOT ? "negative-black" : "negative-white";
      Arrays.stream(negated).forEach(number -> builder.add(id, number));
    } else if (type == ElementType.XV
        && spared.equals(marked)
        && Arrays.equals(negated, new int[] {5, 10})) {
      builder.add("negative-xv");
    } else {
      addPairs(type, negated, spared);
    }
  }

  private void addPairs(ElementType type, int[] negated, BitSet spared) {
    String form =
        switch (type) {
          case XV -> "a + b != ";
          case BLACK_DOT -> "max(a, b) != min(a, b) * ";
          default -> "abs(a - b) != ";
        };
    String formula =
        Arrays.stream(negated)
            .mapToObj(number -> form + number)
            .collect(Collectors.joining(" and "));
    int[][] pairs =
        IntStream.range(0, 2 * shape.cellCount())
            .filter(edge -> !spared.get(edge))
            .mapToObj(this::sides)
            .filter(cells -> Math.min(cells[0], cells[1]) != Shape.NO_CELL)
            .toArray(int[][]::new);
    if (pairs.length > 0) {
      builder.add(Rule.of(shape, "pair", formula, pairs));
    }
  }

  /** Returns whether a dot lifts the negative rule of another constraint from its edge. */
  private boolean overrides(Mark mark, ElementType type, int[] negated) {
    if (type == ElementType.XV || type == ElementType.BLACK_DOT) {
      return type == ElementType.BLACK_DOT
          && mark.is(ElementType.WHITE_DOT)
          && isSet(mark, "overrideNegativeRatios");
    }
    if (mark.is(ElementType.WHITE_DOT)) {
      return mark.value() == 1 && negated[0] == 1;
    }
    int most = shape.highestValue() / Math.max(1, mark.value());
    return mark.is(ElementType.BLACK_DOT)
        && isSet(mark, "overrideNegativeDifferences")
        && IntStream.rangeClosed(1, most)
            .anyMatch(lower -> Arrays.binarySearch(negated, lower * (mark.value() - 1)) >= 0);
  }

  private static boolean isSet(Mark mark, String key) {
    return mark.element().get(key).isNull() || mark.element().get(key).isTrue();
  }

  private int[] cells(int edge) {
    int[] cells = sides(edge);
    if (Math.min(cells[0], cells[1]) == Shape.NO_CELL) {
      throw new PuzzleFormatException("the edge " + edge + " does not lie between two cells");
    }
    return cells;
  }

  private int[] sides(int edge) {
    int width = shape.columnCount();
    int row = edge / (2 * width);
    int column = edge % width;
    return edge % (2 * width) < width
        ? new int[] {shape.cellAt(row, column - 1), shape.cellAt(row, column)}
        : new int[] {shape.cellAt(row, column), shape.cellAt(row + 1, column)};
  }
}
