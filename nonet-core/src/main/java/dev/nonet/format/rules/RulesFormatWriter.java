package dev.nonet.format.rules;

import dev.nonet.format.Format;
import dev.nonet.format.cells.GridText;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Boxes;
import dev.nonet.puzzle.dimensions.ExtraHouses;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * Writes the rules format: a grid, and then a line for each house or rule that it does not show.
 */
public final class RulesFormatWriter {
  private static final String LABELS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private RulesFormatWriter() {}

  public static String write(Puzzle puzzle) {
    Shape shape = puzzle.layout().shape();
    boolean empty = Arrays.stream(puzzle.givens().values(), 0, shape.gridCellCount()).sum() == 0;
    String sides = ShapeLines.sidesOf(shape);
    List<String> lines = lines(puzzle, "\n  ");
    if (empty) {
      lines.remove("shape " + sides);
    }
    lines.addAll(allowed(puzzle));
    String grid = empty ? "empty " + sides + "\n" : GridText.of(puzzle, Format.GRID);
    return lines.stream().map(line -> line + "\n").collect(Collectors.joining("", grid, ""));
  }

  /**
   * Returns a line for each rule, for extra cells' givens, and for all in which the shape and the
   * houses differ from the usual ones.
   */
  public static List<String> lines(Puzzle puzzle) {
    return lines(puzzle, " ");
  }

  private static List<String> lines(Puzzle puzzle, String beforeRow) {
    Layout layout = puzzle.layout();
    List<String> lines = ShapeLines.lines(layout.shape());
    lines.addAll(GivenLayer.lines(puzzle.givens(), beforeRow));

    if (!layout.houses(House.Kind.REGION).isEmpty()) {
      lines.add(regions(layout, beforeRow));
    } else if (!Boxes.areAlike(layout, Layout.of(layout.shape()))) {
      lines.add(
          layout.hasBoxes() ? "boxes " + layout.boxHeight() + "x" + layout.boxWidth() : "no-boxes");
    }
    List<House> diagonals = layout.houses(House.Kind.DIAGONAL);
    if (diagonals.size() == 2 * layout.shape().grids().size()) {
      lines.add("diagonals");
    } else if (!diagonals.isEmpty()) {
      lines.add(diagonals.get(0).number() % 2 == 1 ? "falling-diagonal" : "rising-diagonal");
    }
    ExtraHouses extra = ExtraHouses.of(layout);
    if (extra.windows()) {
      lines.add("windoku");
    }
    if (extra.disjointGroups()) {
      lines.add("disjoint-groups");
    }
    for (House house : extra.others()) {
      lines.add(
          Arrays.stream(house.cells())
              .mapToObj(layout::cellName)
              .collect(Collectors.joining(" ", "extra-house ", "")));
    }
    for (Rule rule : puzzle.rules()) {
      // Without any rules in it, such a word would be prose.
      String line = rule.toString();
      lines.add(line.equals("or") || line.equals("and") ? "(" + line + ")" : line);
    }
    return lines;
  }

  private static String regions(Layout layout, String beforeRow) {
    Shape shape = layout.shape();
    int[] labels = Tilings.labels(layout);
    boolean letters = layout.houses(House.Kind.REGION).size() <= LABELS.length();
    StringBuilder text =
        new StringBuilder(shape.isUsual() && !layout.isRegular() ? "small-regions" : "regions");
    for (int cell = 0; cell < shape.gridCellCount(); cell++) {
      boolean startsRow = cell == 0 || shape.rowOf(cell) > shape.rowOf(cell - 1);
      int label = labels[cell];
      text.append(startsRow ? beforeRow : letters ? "" : " ");
      text.append(label < 0 ? "." : letters ? LABELS.substring(label, label + 1) : label + 1);
    }
    return text.toString();
  }

  /** Returns the lines for a puzzle's candidates. Cells with the same ones share a line. */
  public static List<String> allowed(Puzzle puzzle) {
    Layout layout = puzzle.layout();
    Candidates candidates = puzzle.candidates().orElse(null);
    int offset = layout.shape().lowestValue() - 1;
    Map<String, StringJoiner> lines = new LinkedHashMap<>();
    for (int cell = 0; candidates != null && cell < layout.cellCount(); cell++) {
      int[] ranks = candidates.values(cell);
      if (ranks.length < layout.size()) {
        String start =
            Arrays.stream(ranks)
                .mapToObj(rank -> (rank + offset) + " ")
                .collect(Collectors.joining("", "allow ", ""));
        lines
            .computeIfAbsent(start, key -> new StringJoiner(" ", key, ""))
            .add(layout.cellName(cell));
      }
    }
    return lines.values().stream().map(StringJoiner::toString).toList();
  }
}
