package dev.nonet.data;

import dev.nonet.format.Format;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which format holds which rule, stated apart from the writers' tables. The types are those of the
 * manual's column "Written to", and the exceptions are listed here.
 */
final class FormatCoverage {
  /** The formats that hold every rule as it is. */
  static final List<Format> EXACT =
      List.of(Format.RULES, Format.JSONL, Format.JSON, Format.CSV, Format.SUDOKUPAD);

  private record ManualRow(Rule example, String formats) {}

  private static final Map<String, ManualRow> MANUAL = readManual();

  private FormatCoverage() {}

  private static Map<String, ManualRow> readManual() {
    Map<String, ManualRow> rows = new LinkedHashMap<>();
    try {
      for (String line : Files.readAllLines(Path.of("../docs/variants.md"))) {
        if (line.matches("\\| `[a-z].*")) {
          String[] columns = line.split("\\|", -1);
          Rule example = Rule.parse(9, columns[1].replaceAll("`|\\[(\\d+)]", "$1"));
          rows.put(example.id(), new ManualRow(example, columns[4]));
        }
      }
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
    return rows;
  }

  /** Returns the manual's example of each type, for a 9x9. */
  static List<Rule> examples() {
    return MANUAL.values().stream().map(ManualRow::example).toList();
  }

  /** Returns whether a format holds a rule of a puzzle that is larger than a 1x1. */
  static boolean holds(Format format, Rule rule, Puzzle puzzle) {
    ManualRow row = MANUAL.get(rule.id());
    if (row == null || !row.formats().contains("`" + format.id() + "`")) {
      return EXACT.contains(format);
    }
    if (format == Format.SOLO) {
      int covered = puzzle.rules().stream().mapToInt(cage -> cage.cells().length).sum();
      return rule.numbers().length == 1 && covered == puzzle.layout().cellCount();
    }
    return format == Format.ISS ? issHolds(rule) : fpuzzlesHolds(rule, puzzle);
  }

  private static boolean issHolds(Rule rule) {
    return !rule.id().equals("connected") || rule.cells().length == rule.shape().cellCount();
  }

  private static boolean fpuzzlesHolds(Rule rule, Puzzle puzzle) {
    Set<Integer> ratios = numbers(puzzle, "black-dot");
    return switch (rule.id()) {
      case "pill-arrow" -> ascends(rule.groups()[0]);
      case "white-dot", "black-dot", "x", "v" -> height(rule) + width(rule) == 3;
      case "whisper" -> rule.numbers()[0] < rule.size();
      case "lockout" -> rule.numbers()[0] == rule.size() / 2;
      case "modular" -> rule.numbers()[0] == 3;
      case "little-killer" -> isWholeDiagonal(rule);
      case "anti-consecutive" -> !hasDots(puzzle);
      case "negative-white" -> rule.numbers()[0] == 1;
      case "negative-black" ->
          numbers(puzzle, "negative-black").equals(ratios.isEmpty() ? Set.of(2) : ratios);
      default -> true;
    };
  }

  /** A diagonal has fewer cells the further it lies from the long one that runs the same way. */
  private static boolean isWholeDiagonal(Rule rule) {
    int size = rule.size();
    int[] cells = rule.cells();
    int row = cells[0] / size;
    int column = cells[0] % size;
    int falling = size - Math.abs(row - column);
    int rising = size - Math.abs(row + column - (size - 1));
    return cells.length == 1
        ? Math.min(falling, rising) == 1
        : cells.length == (Math.abs(cells[1] - cells[0]) == size + 1 ? falling : rising);
  }

  private static Set<Integer> numbers(Puzzle puzzle, String id) {
    return puzzle.rules().stream()
        .filter(rule -> rule.id().equals(id))
        .map(rule -> rule.numbers()[0])
        .collect(Collectors.toSet());
  }

  private static boolean hasDots(Puzzle puzzle) {
    return puzzle.rules().stream().anyMatch(rule -> rule.id().endsWith("-dot"));
  }

  private static boolean ascends(int[] cells) {
    return IntStream.range(1, cells.length).allMatch(i -> cells[i - 1] <= cells[i]);
  }

  private static int height(Rule rule) {
    return span(Arrays.stream(rule.cells()).map(cell -> cell / rule.size()));
  }

  private static int width(Rule rule) {
    return span(Arrays.stream(rule.cells()).map(cell -> cell % rule.size()));
  }

  private static int span(IntStream coordinates) {
    int[] sorted = coordinates.sorted().toArray();
    return sorted[sorted.length - 1] - sorted[0] + 1;
  }
}
