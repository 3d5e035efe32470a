package dev.nonet.format.solo;

import dev.nonet.format.Format;
import dev.nonet.format.codec.RoundTrip;
import dev.nonet.format.rules.Tilings;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.util.Arrays;
import java.util.List;

/** Writes a game ID of Solo, which holds jigsaw regions, and cages if they tile the grid. */
public final class SoloWriter {
  private SoloWriter() {}

  public static String write(Puzzle puzzle) {
    Layout layout = puzzle.layout();
    int size = layout.size();
    boolean jigsaw = !layout.houses(House.Kind.REGION).isEmpty();
    boolean killer = !puzzle.rules().isEmpty();
    return (jigsaw ? size + "j" : layout.boxHeight() + "x" + layout.boxWidth())
        + (layout.houses(House.Kind.DIAGONAL).isEmpty() ? "" : "x")
        + (killer ? "k:" : ":")
        + numbers(puzzle.givens().values())
        + (jigsaw ? "," + walls(Tilings.labels(layout), size, "a region in several pieces") : "")
        + (killer ? cages(puzzle.rules(), size) : "");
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
    if (Arrays.stream(labels).anyMatch(label -> label == 0)) {
      throw RoundTrip.refusal(
          Format.SOLO, "cages that leave a cell uncovered; rules and jsonl can");
    }
    return "," + walls(labels, size, "a cage in several pieces") + "," + numbers(sums);
  }

  private static String walls(int[] labels, int size, String fault) {
    StringBuilder text = new StringBuilder();
    int open = 0;
    for (int[] edge : Tilings.edges(size)) {
      if (labels[edge[0]] == labels[edge[1]]) {
        open++;
      } else {
        text.append(wallAfter(open));
        open = 0;
      }
    }
    String walls = text + wallAfter(open);
    if (Arrays.stream(SoloWalls.labels(walls, size)).distinct().count()
        != Arrays.stream(labels).distinct().count()) {
      throw RoundTrip.refusal(Format.SOLO, fault + "; rules and jsonl can");
    }
    return walls;
  }

  private static String wallAfter(int open) {
    return open == 0 ? "_" : "z".repeat((open - 1) / 25) + (char) ('a' + (open - 1) % 25);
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
