package dev.nonet.transform;

import dev.nonet.engine.SeededRandom;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The ways to move the cells of a variant. They leave the names of the values as they are. */
final class VariantArrangements {
  private final Layout layout;
  private final SymmetryGroup symmetries;
  private final int size;
  private final int[] inOrder;
  private final int[] sameNames;

  VariantArrangements(Layout layout, SymmetryGroup symmetries) {
    this.layout = layout;
    this.symmetries = symmetries;
    size = layout.size();
    inOrder = IntStream.range(0, size).toArray();
    sameNames = IntStream.rangeClosed(0, size).toArray();
  }

  /** Offers each until one is accepted, and returns whether one was. */
  boolean anyMatch(Predicate<Arrangement> accepts) {
    return anyMatch(count -> IntStream.range(0, count).toArray(), accepts);
  }

  Arrangement random(SeededRandom random) {
    List<Arrangement> first = new ArrayList<>();
    anyMatch(random::permutation, first::add);
    return first.get(0);
  }

  /** The sequence gives, for a number of choices, the order in which to try them. */
  private boolean anyMatch(IntFunction<int[]> sequence, Predicate<Arrangement> accepts) {
    if (symmetries.isRigid()) {
      return eitherWay(
          inOrder,
          sequence,
          rows -> eitherWay(inOrder, sequence, columns -> offer(rows, columns, sequence, accepts)));
    }
    Supplier<int[]> lines = () -> sequence.apply(size);
    PartitionOrders columnOrders =
        new PartitionOrders(size, partitions(layout.boxWidth(), cell -> cell % size));
    List<int[]> ofRows = partitions(layout.boxHeight(), cell -> cell / size);
    if (symmetries.hasDiagonals()) {
      // A line stays opposite its mirror image, and the columns follow the rows, from either end.
      ofRows.add(
          perLine(
              line ->
                  2 * line + 1 == size
                      ? PartitionOrders.NO_CLASS
                      : Math.min(line, size - 1 - line)));
      ofRows.add(perLine(line -> line / layout.boxWidth()));
    }
    return new PartitionOrders(size, ofRows)
        .anyMatch(
            lines,
            rows -> {
              Predicate<int[]> withRows = columns -> offer(rows, columns, sequence, accepts);
              return symmetries.hasDiagonals()
                  ? eitherWay(rows, sequence, withRows)
                  : columnOrders.anyMatch(lines, withRows);
            });
  }

  private boolean eitherWay(int[] order, IntFunction<int[]> sequence, Predicate<int[]> accepts) {
    int[] mirrored = perLine(place -> size - 1 - order[place]);
    return Arrays.stream(sequence.apply(2))
        .anyMatch(way -> accepts.test(way == 0 ? order : mirrored));
  }

  private boolean offer(
      int[] rows, int[] columns, IntFunction<int[]> sequence, Predicate<Arrangement> accepts) {
    return Arrays.stream(sequence.apply(SymmetryGroup.mayTranspose(layout) ? 2 : 1))
        .anyMatch(view -> accepts.test(new Arrangement(view == 1, rows, columns, sameNames)));
  }

  /** Windows and disjoint groups are all the crossings of some classes of rows and of columns. */
  private List<int[]> partitions(int boxSide, IntUnaryOperator lineOfCell) {
    List<int[]> partitions = new ArrayList<>(List.of(perLine(line -> line / boxSide)));
    if (symmetries.hasDisjointGroups()) {
      partitions.add(perLine(line -> line % boxSide));
    }
    if (symmetries.hasWindows()) {
      int[] classes = perLine(line -> PartitionOrders.NO_CLASS);
      Layout windoku = Layout.ofBoxes(layout.boxHeight(), layout.boxWidth()).withWindows();
      for (House window : windoku.houses(House.Kind.EXTRA)) {
        for (int cell : window.cells()) {
          classes[lineOfCell.applyAsInt(cell)] = window.number();
        }
      }
      partitions.add(classes);
    }
    return partitions;
  }

  private int[] perLine(IntUnaryOperator ofLine) {
    return Arrays.stream(inOrder).map(ofLine).toArray();
  }
}
