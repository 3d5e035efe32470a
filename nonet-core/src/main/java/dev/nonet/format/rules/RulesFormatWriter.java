package dev.nonet.format.rules;

import dev.nonet.format.Format;
import dev.nonet.format.cells.GridText;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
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
    Layout layout = puzzle.layout();
    int size = layout.size();
    boolean empty = puzzle.givens().filledCount() == 0;
    StringBuilder text =
        new StringBuilder(
            empty ? "empty " + size + "x" + size + "\n" : GridText.of(puzzle, Format.GRID));
    for (String line : lines(puzzle, "\n  ")) {
      text.append(line).append('\n');
    }
    puzzle.candidates().ifPresent(candidates -> appendAllowed(text, candidates, layout));
    return text.toString();
  }

  /** Returns a line for each rule, and for all in which the houses differ from the usual ones. */
  public static List<String> lines(Puzzle puzzle) {
    return lines(puzzle, " ");
  }

  private static List<String> lines(Puzzle puzzle, String beforeRow) {
    Layout layout = puzzle.layout();
    List<String> lines = new ArrayList<>();
    if (!layout.houses(House.Kind.REGION).isEmpty()) {
      lines.add(regions(layout, beforeRow));
    } else if (layout.boxHeight() != Layout.of(layout.size()).boxHeight()) {
      lines.add(
          layout.hasBoxes() ? "boxes " + layout.boxHeight() + "x" + layout.boxWidth() : "no-boxes");
    }
    List<House> diagonals = layout.houses(House.Kind.DIAGONAL);
    if (diagonals.size() == 2) {
      lines.add("diagonals");
    } else if (diagonals.size() == 1) {
      lines.add(diagonals.get(0).number() == 1 ? "falling-diagonal" : "rising-diagonal");
    }
    ExtraHouses extra = ExtraHouses.of(layout, layout);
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
    puzzle.rules().forEach(rule -> lines.add(rule.toString()));
    return lines;
  }

  private static String regions(Layout layout, String beforeRow) {
    int size = layout.size();
    int[] labels = Tilings.labels(layout);
    StringBuilder text = new StringBuilder("regions");
    for (int cell = 0; cell < labels.length; cell++) {
      boolean letters = size <= LABELS.length();
      text.append(cell % size == 0 ? beforeRow : letters ? "" : " ");
      text.append(
          letters
              ? String.valueOf(LABELS.charAt(labels[cell]))
              : Integer.toString(labels[cell] + 1));
    }
    return text.toString();
  }

  /** Cells with the same candidates share a line. */
  private static void appendAllowed(StringBuilder text, Candidates candidates, Layout layout) {
    Map<String, StringJoiner> lines = new LinkedHashMap<>();
    for (int cell = 0; cell < layout.cellCount(); cell++) {
      int[] values = candidates.values(cell);
      if (values.length < layout.size()) {
        String start =
            Arrays.stream(values)
                .mapToObj(value -> value + " ")
                .collect(Collectors.joining("", "allow ", ""));
        lines
            .computeIfAbsent(start, key -> new StringJoiner(" ", key, "\n"))
            .add(layout.cellName(cell));
      }
    }
    lines.values().forEach(text::append);
  }
}
