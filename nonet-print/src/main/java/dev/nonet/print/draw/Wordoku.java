package dev.nonet.print.draw;

import dev.nonet.print.canvas.Colour;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import java.awt.geom.Area;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A puzzle whose symbols spell a word, which a line of its solution may hide. */
public final class Wordoku {
  private Wordoku() {}

  /**
   * Letters out of their alphabetical order are taken for a word. Only scripts with capitals count,
   * since Unicode does not keep Chinese numerals in order.
   */
  public static boolean isOne(Puzzle puzzle) {
    List<String> symbols = puzzle.alphabet().symbols();
    return symbols.stream().allMatch(it -> it.matches("\\p{LC}"))
        && !symbols.equals(symbols.stream().sorted().toList());
  }

  /** Shades each row, column or falling diagonal of a full grid that spells the word. */
  static void shadeWord(Scene scene, Grid grid) {
    if (!grid.isFull() || !isOne(scene.puzzle())) {
      return;
    }
    Shape shape = scene.grid();
    List<int[]> lines = new ArrayList<>(List.of(Runs.toEdge(shape, 0, 1, 1)));
    for (House.Kind kind : List.of(House.Kind.ROW, House.Kind.COLUMN)) {
      scene.puzzle().layout().houses(kind).forEach(house -> lines.add(house.cells()));
    }
    int[] word = IntStream.rangeClosed(1, shape.valueCount()).toArray();
    for (int[] line : lines) {
      if (Arrays.equals(word, Arrays.stream(line).map(grid::value).toArray())) {
        Area area = scene.cells().area(line, 0);
        scene.add(ZOrder.SHADING, "word", canvas -> canvas.fill(area, Colour.SHADE));
      }
    }
  }
}
