package dev.nonet.answer;

import dev.nonet.diagnose.Clues;
import dev.nonet.diagnose.Repair;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.Violation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the parts of a diagnosis into the lists and maps of their JSON. */
record ClueRecords(Puzzle puzzle) {
  Map<String, Object> clues(Clues clues) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("givens", givens(clues.givens()));
    keys.put("rules", clues.rules().stream().map(Rule::toString).toList());
    if (puzzle.candidates().isPresent()) {
      keys.put("candidates", cells(clues.candidateCells()));
    }
    return keys;
  }

  Map<String, Object> violation(Violation violation) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("givens", values(violation.cells(), puzzle.givens()));
    keys.put("text", violation.message());
    return keys;
  }

  List<Map<String, @Nullable Object>> repair(Repair repair) {
    List<Map<String, @Nullable Object>> changes = new ArrayList<>();
    for (int i = 0; i < repair.cells().length; i++) {
      changes.add(value(repair.cells()[i], repair.values()[i]));
    }
    if (repair.rule().isPresent()) {
      Map<String, @Nullable Object> keys = new LinkedHashMap<>();
      keys.put("rule", repair.rule().get().toString());
      keys.put("replacement", repair.replacement().map(Rule::toString).orElse(null));
      changes.add(keys);
    }
    return changes;
  }

  List<Map<String, @Nullable Object>> givens(Grid grid) {
    return values(filledCells(grid), grid);
  }

  static int[] filledCells(Grid grid) {
    return IntStream.range(0, grid.shape().cellCount()).filter(c -> grid.value(c) != 0).toArray();
  }

  List<Map<String, @Nullable Object>> values(int[] cells, Grid grid) {
    return Arrays.stream(cells).mapToObj(cell -> value(cell, grid.value(cell))).toList();
  }

  List<Map<String, @Nullable Object>> cells(int[] cells) {
    return Arrays.stream(cells).mapToObj(this::cell).toList();
  }

  /** A blank is 0, unless that is one of the values. */
  private Map<String, @Nullable Object> value(int cell, int rank) {
    int lowest = puzzle.layout().shape().lowestValue();
    Map<String, @Nullable Object> keys = cell(cell);
    keys.put("value", rank == 0 && lowest == 0 ? null : rank + lowest - 1);
    return keys;
  }

  private Map<String, @Nullable Object> cell(int cell) {
    Shape shape = puzzle.layout().shape();
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("row", shape.rowOf(cell) + 1);
    keys.put("column", shape.columnOf(cell) + 1);
    if (cell >= shape.gridCellCount()) {
      String name = shape.cellName(cell);
      keys.put("layer", name.substring(0, name.indexOf('.')));
    }
    return keys;
  }
}
