package dev.nonet.generate;

import dev.nonet.model.CellSet;
import dev.nonet.model.GridSymmetry;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells of a rule that is yet to be made, in the groups and the order that its shape takes. */
final class Figure {
  final RuleShape shape;
  final int[][] groups;
  final int[] cells;

  Figure(RuleShape shape, int[]... groups) {
    this.shape = shape;
    this.groups = groups.clone();
    this.cells = Stream.of(groups).flatMapToInt(IntStream::of).toArray();
  }

  /** Returns this figure and those that it takes to keep a symmetry. */
  List<Figure> withImages(GridSymmetry symmetry, Shape grid) {
    List<Figure> all = new ArrayList<>();
    Figure next = this;
    do {
      all.add(next);
      next = next.image(symmetry, grid);
    } while (!next.cellSet().equals(cellSet()));
    return all;
  }

  private Figure image(GridSymmetry symmetry, Shape grid) {
    int[][] moved = new int[groups.length][];
    for (int i = 0; i < moved.length; i++) {
      moved[i] = IntStream.of(groups[i]).map(cell -> symmetry.image(grid, cell)).toArray();
    }
    // What has no direction is listed in reading order, and a pill is read in that order.
    if (shape == RuleShape.CAGE || shape == RuleShape.CORNER || shape == RuleShape.PILL_AND_LINE) {
      Arrays.sort(moved[0]);
    }
    return new Figure(shape, moved);
  }

  CellSet cellSet() {
    return CellSet.of(cells);
  }
}
