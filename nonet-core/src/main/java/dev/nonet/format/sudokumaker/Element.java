package dev.nonet.format.sudokumaker;

import static dev.nonet.format.cells.Refusals.require;
import static dev.nonet.format.cells.Refusals.within;

import dev.nonet.format.link.JsonValue;
import dev.nonet.puzzle.Shape;
import java.util.Arrays;
import java.util.List;

/**
 * One constraint of SudokuMaker, which holds any number of clues of its type.
 *
 * @param number its place among the constraints that are applied
 */
record Element(int number, ElementType type, JsonValue json, Shape shape) {
  JsonValue get(String key) {
    return json.get(key);
  }

  /** Returns the cells of a list. They are numbered as Nonet numbers them. */
  int[] cells(JsonValue list) {
    int[] cells = list.numbers();
    require(
        Arrays.stream(cells).allMatch(cell -> cell < shape.cellCount()),
        "a cell lies outside the " + shape + " grid");
    return cells;
  }

  /** Returns the lists of cells under a key, without those that are too short to say anything. */
  List<int[]> lists(String key, int leastCells) {
    return get(key).items().stream()
        .map(this::cells)
        .filter(it -> it.length >= leastCells)
        .toList();
  }

  /** Runs an action, and names this constraint in its failure. */
  void read(Runnable action) {
    within(
        "the constraint " + type.id(),
        () -> {
          json.requireKeys(type::takes);
          action.run();
        });
  }
}
