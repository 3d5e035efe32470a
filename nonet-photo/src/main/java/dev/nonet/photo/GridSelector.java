package dev.nonet.photo;

import dev.nonet.photo.Lattice.Frame;
import dev.nonet.photo.Lattice.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the squares of a lattice that are whole grids. The lattice may have run on into other
 * print, and may lack a border that is faint or just outside the picture.
 */
final class GridSelector {
  private static final int[] SIZES = {16, 9, 6, 4};
  private static final double LEAST_SEEN = 0.86;
  private static final double LEAST_SEEN_OF_9X9 = 0.72;

  /** Even creased paper is far smoother. A lattice that has grown in halftone or text is not. */
  private static final double ROUGHEST = 0.02;

  private final Plane plane;
  private final boolean isInverted;

  /** The lattice and one more node all round, by row and column. */
  private final Frame[][] frames;

  /** The depths of the lines from each node to the right, and downwards. */
  private final double[][] horizontal;

  private final double[][] vertical;
  private final double threshold;

  GridSelector(Plane plane, boolean isInverted, Lattice lattice) {
    this.plane = plane;
    this.isInverted = isInverted;
    IntSummaryStatistics rows = lattice.nodes().stream().mapToInt(Node::row).summaryStatistics();
    IntSummaryStatistics columns =
        lattice.nodes().stream().mapToInt(Node::column).summaryStatistics();
    Node first = new Node(columns.getMin() - 1, rows.getMin() - 1);
    int width = columns.getMax() - columns.getMin() + 3;
    frames = new Frame[rows.getMax() - rows.getMin() + 3][width];
    horizontal = new double[frames.length][width];
    vertical = new double[frames.length][width];
    for (int row = frames.length - 1; row >= 0; row--) {
      for (int column = width - 1; column >= 0; column--) {
        Frame from = lattice.frame(first.plus(column, row));
        frames[row][column] = from;
        if (column + 1 < width) {
          horizontal[row][column] =
              LineProbe.depth(plane, from.place(), frames[row][column + 1].place(), from.down());
        }
        if (row + 1 < frames.length) {
          vertical[row][column] =
              LineProbe.depth(plane, from.place(), frames[row + 1][column].place(), from.right());
        }
      }
    }
    double[] usual =
        lattice.nodes().stream()
            .map(node -> node.plus(-first.column(), -first.row()))
            .mapToDouble(
                at -> Math.min(horizontal[at.row()][at.column()], vertical[at.row()][at.column()]))
            .sorted()
            .toArray();
    double ofLines = 0.25 * usual[usual.length * 2 / 3];
    threshold = Math.max(Math.max(Lattice.FAINTEST, ofLines), 3.8 * grain(lattice));
  }

  /** Returns the depth that the probe usually finds where no line is, as in halftone or noise. */
  private static double grain(Lattice lattice) {
    double[] depths = lattice.nodes().stream().mapToDouble(lattice::grain).sorted().toArray();
    return depths[depths.length / 2];
  }

  /** Returns every square that may be a grid. They may overlap. */
  List<Mesh> grids() {
    List<Mesh> grids = new ArrayList<>();
    for (int size : SIZES) {
      for (int top = 0; top + size < frames.length; top++) {
        for (int left = 0; left + size < frames[0].length; left++) {
          double seen = shareSeen(top, left, size);
          // An app may put a row of buttons against a 9x9. Other sizes must be beyond doubt.
          boolean isSeen = seen >= (size == 9 ? LEAST_SEEN_OF_9X9 : LEAST_SEEN);
          int around = isSeen ? cellsAround(top, left, size) : 0;
          if (isSeen && around <= (size == 9 ? 9 : size / 4)) {
            double score = seen + 0.03 * boxContrast(top, left, size);
            Mesh mesh = new Mesh(size, crossings(top, left, size), score, around > 3, isInverted);
            if (isWholeAndSmooth(mesh)) {
              grids.add(mesh);
            }
          }
        }
      }
    }
    return grids;
  }

  private boolean isWholeAndSmooth(Mesh mesh) {
    return mesh.roughness() < ROUGHEST
        && IntStream.range(0, mesh.size() * mesh.size())
            .allMatch(cell -> plane.contains(mesh.inCell(cell, 0.5, 0.5)));
  }

  /** Returns the share of sides that show, or 0 if a row or column of cells is not there. */
  private double shareSeen(int top, int left, int size) {
    int total = 0;
    for (int strip = 0; strip < size; strip++) {
      int inRow = 0;
      int inColumn = 0;
      for (int line = 0; line <= size; line++) {
        inRow += vertical[top + strip][left + line] > threshold ? 1 : 0;
        inColumn += horizontal[top + line][left + strip] > threshold ? 1 : 0;
      }
      if (2 * Math.min(inRow, inColumn) <= size) {
        return 0;
      }
      total += inRow + inColumn;
    }
    return total / (2.0 * size * (size + 1));
  }

  private int cellsAround(int top, int left, int size) {
    int count = 0;
    for (int at = 0; at < size; at++) {
      count += closedCells(top - 1, left + at) + closedCells(top + size, left + at);
      count += closedCells(top + at, left - 1) + closedCells(top + at, left + size);
    }
    return count;
  }

  /** Returns 1 if all four sides of a cell show, and otherwise 0. */
  private int closedCells(int row, int column) {
    if (row < 0 || column < 0 || row + 1 >= frames.length || column + 1 >= frames[0].length) {
      return 0;
    }
    double sides = Math.min(vertical[row][column], vertical[row][column + 1]);
    return Math.min(sides, Math.min(horizontal[row][column], horizontal[row + 1][column]))
            > 1.5 * threshold
        ? 1
        : 0;
  }

  /** Returns by what share the lines round the boxes are deeper than the average. */
  private double boxContrast(int top, int left, int size) {
    double[] lines = new double[size + 1];
    for (int line = 0; line <= size; line++) {
      for (int at = 0; at < size; at++) {
        lines[line] += horizontal[top + line][left + at] + vertical[top + at][left + line];
      }
    }
    int box = size == 6 ? 6 : (int) Math.sqrt(size);
    double ofBoxes =
        IntStream.rangeClosed(0, size / box)
            .mapToDouble(at -> lines[at * box])
            .average()
            .orElseThrow();
    return ofBoxes / Arrays.stream(lines).average().orElseThrow() - 1;
  }

  private List<Point> crossings(int top, int left, int size) {
    return Arrays.stream(frames, top, top + size + 1)
        .flatMap(row -> Arrays.stream(row, left, left + size + 1))
        .map(Frame::place)
        .toList();
  }
}
