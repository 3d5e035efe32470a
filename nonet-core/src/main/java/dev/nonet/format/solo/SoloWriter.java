package dev.nonet.format.solo;

import dev.nonet.format.Format;
import dev.nonet.format.codec.RoundTrip;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.Arrays;
import java.util.List;

/** Writes a game ID of Solo, which holds jigsaw regions, and cages if they tile the grid. */
final class SoloWriter {
  private static final int LARGEST = 31;
  private static final int LARGEST_KILLER = 9;

  private SoloWriter() {}

  static String write(Puzzle puzzle) {
    Layout layout = puzzle.layout();
    int size = layout.size();
    boolean jigsaw = !layout.houses(House.Kind.REGION).isEmpty();
    boolean diagonals = !layout.houses(House.Kind.DIAGONAL).isEmpty();
    boolean killer = !puzzle.rules().isEmpty();
    String cages = killer ? cages(puzzle.rules(), size) : "";
    require(size >= 2 && size <= LARGEST, "a grid outside the sizes 2 to " + LARGEST);
    require(!killer || size <= LARGEST_KILLER, "cages on a grid larger than a 9x9");
    require(!diagonals || size > 3, "diagonals on a grid smaller than a 4x4");
    String shape = layout.boxHeight() + "x" + layout.boxWidth();
    String regions = "";
    if (jigsaw) {
      shape = size + "j";
      regions = walls(Tilings.labels(layout), size, "a region in several pieces");
    } else if (!layout.hasBoxes()) {
      // Solo has no grid without regions, so the rows stand in for them.
      shape = size + "x1";
      regions = "," + SoloWalls.write(Tilings.rows(size), size);
    }
    return shape
        + (diagonals ? "x" : "")
        + (killer ? "k:" : ":")
        + numbers(puzzle.givens().values())
        + regions
        + cages;
  }

  private static void require(boolean condition, String lost) {
    if (!condition) {
      throw RoundTrip.refusal(Format.SOLO, lost + "; rules and jsonl can");
    }
  }

  private static String cages(List<Rule> rules, int size) {
    int[] labels = new int[size * size];
    int[] sums = new int[size * size];
    for (Rule rule : rules) {
      if (!rule.id().equals("cage")
          || rule.numbers().length == 0
          || Arrays.stream(rule.cells()).anyMatch(cell -> labels[cell] != 0)) {
        throw RoundTrip.refusal(Format.SOLO, rule);
      }
      int first = Arrays.stream(rule.cells()).min().orElseThrow();
      sums[first] = rule.numbers()[0];
      for (int cell : rule.cells()) {
        labels[cell] = first + 1;
      }
    }
    require(
        Arrays.stream(labels).allMatch(label -> label > 0), "cages that leave a cell uncovered");
    for (Rule cage : rules) {
      int length = cage.cells().length;
      require(length > 1, cage.name() + ", which has one cell");
      require(length <= size && cage.numbers()[0] <= size * length, cage.name());
    }
    return walls(labels, size, "a cage in several pieces") + "," + numbers(sums);
  }

  private static String walls(int[] labels, int size, String fault) {
    String walls = SoloWalls.write(labels, size);
    require(SoloWalls.pieces(walls, size).size() == Tilings.pieces(labels).size(), fault);
    return "," + walls;
  }

  private static String numbers(int[] values) {
    StringBuilder text = new StringBuilder();
    int blanks = 0;
    for (int cell = 0; cell < values.length; cell++) {
      if (values[cell] == 0) {
        blanks++;
      } else {
        text.append(blanks == 0 && cell > 0 ? "_" : run(blanks)).append(values[cell]);
        blanks = 0;
      }
    }
    return text + run(blanks);
  }

  private static String run(int blanks) {
    return "z".repeat(blanks / 26)
        + (blanks % 26 == 0 ? "" : Character.toString('a' + blanks % 26 - 1));
  }
}
