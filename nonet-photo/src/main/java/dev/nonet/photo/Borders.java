package dev.nonet.photo;

import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines between the cells of a grid: which are thick, and which bear a dot or a sign. */
final class Borders {
  /** The line between a cell and the one to its right or below it. */
  private record Border(int first, int second, double weight, boolean isMarked) {}

  private final int size;
  private final List<Border> borders = new ArrayList<>();

  /** The weight above which a line is thick, or infinity if all are alike. */
  private final double thick;

  Borders(Plane light, Mesh mesh, double inkStrength) {
    size = mesh.size();
    Plane lines = mesh.hasLightLines() ? light.inverted() : light;
    for (int cell = 0; cell < size * size; cell++) {
      Point end = mesh.inCell(cell, 1, 1);
      Point topRight = mesh.inCell(cell, 1, 0);
      Point bottomLeft = mesh.inCell(cell, 0, 1);
      if (cell % size < size - 1) {
        add(cell, cell + 1, lines, topRight, end, end.minus(bottomLeft), inkStrength);
      }
      if (cell / size < size - 1) {
        add(cell, cell + size, lines, bottomLeft, end, end.minus(topRight), inkStrength);
      }
    }
    double[] weights = borders.stream().mapToDouble(Border::weight).sorted().toArray();
    double low = weights[weights.length / 4];
    double high = weights[weights.length * 9 / 10];
    thick = high > 1.4 * low ? (low + high) / 2 : Double.POSITIVE_INFINITY;
  }

  private void add(
      int first, int second, Plane plane, Point from, Point to, Point across, double inkStrength) {
    // A mark makes the middle of a line differ from the rest of it, on both sides.
    double[] differences = new double[2];
    for (int step = -5; step <= 5; step++) {
      Point start = from.plus(across, 0.02 * step);
      double ends =
          Math.min(
              plane.at(start.plus(to.minus(from), 0.22)),
              plane.at(start.plus(to.minus(from), 0.78)));
      for (double share : new double[] {0.42, 0.5, 0.58}) {
        double darker = (ends - plane.at(start.plus(to.minus(from), share))) / (ends + 20);
        differences[step < 0 ? 0 : 1] =
            Math.max(differences[step < 0 ? 0 : 1], Math.abs(step) < 2 ? 0 : darker);
      }
    }
    boolean isMarked = Math.min(differences[0], differences[1]) > Math.max(0.15, 0.4 * inkStrength);
    borders.add(new Border(first, second, LineProbe.weight(plane, from, to, across), isMarked));
  }

  /** Returns the cells to the left of or above the marks on lines. */
  List<Integer> markedCells() {
    return borders.stream().filter(Border::isMarked).map(Border::first).distinct().toList();
  }

  /** Returns the boxes or regions that the thick lines show, unless they show neither clearly. */
  Optional<Layout> layout() {
    Layout usual = Layout.of(size);
    Layout boxes =
        Stream.of(usual, Layout.ofBoxes(usual.boxWidth(), usual.boxHeight()))
            .min(Comparator.comparingLong(layout -> misfits(layout, true) + misfits(layout, false)))
            .orElseThrow();
    // Uneven light makes lines look too thin in one place, or too thick, but hardly both.
    if (Math.min(misfits(boxes, true), misfits(boxes, false)) == 0) {
      return Optional.of(boxes);
    }
    int[] regions = regions();
    if (IntStream.range(0, size)
        .allMatch(region -> Arrays.stream(regions).filter(own -> own == region).count() == size)) {
      return Optional.of(usual.withRegions(regions));
    }
    boolean isNearlyBoxes =
        Math.min(misfits(boxes, true), misfits(boxes, false)) < borders.size() / 12;
    return isNearlyBoxes ? Optional.of(boxes) : Optional.empty();
  }

  /** Counts the thin lines between boxes, or else the thick lines within them. */
  private long misfits(Layout boxes, boolean between) {
    return borders.stream()
        .filter(border -> (box(boxes, border.first) != box(boxes, border.second)) == between)
        .filter(border -> (border.weight > thick) != between)
        .count();
  }

  private int box(Layout boxes, int cell) {
    return cell / size / boxes.boxHeight() * size + cell % size / boxes.boxWidth();
  }

  /** Numbers the areas that thick lines enclose, from 0. */
  private int[] regions() {
    int[] labels = IntStream.range(0, size * size).toArray();
    for (Border border : borders) {
      int from = labels[border.second];
      int to = labels[border.first];
      if (border.weight <= thick) {
        Arrays.setAll(labels, cell -> labels[cell] == from ? to : labels[cell]);
      }
    }
    List<Integer> distinct = Arrays.stream(labels).distinct().boxed().toList();
    return Arrays.stream(labels).map(distinct::indexOf).toArray();
  }
}
