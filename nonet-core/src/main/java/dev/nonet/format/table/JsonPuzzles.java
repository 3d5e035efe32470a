package dev.nonet.format.table;

import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.fields.PuzzleWords;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.spi.JsonNode;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Layout;
import java.util.List;

/** Tells what a JSON value is: a puzzle, a record with one, a collection of those, or none. */
record JsonPuzzles(Registry registry) {
  /** Returns whether the value is a container whose puzzles are records of their own. */
  boolean isCollection(JsonNode value) {
    if (value.isArray()) {
      return !isGrid(value) && value.children().stream().anyMatch(this::holdsPuzzles);
    }
    if (!value.isObject() || registry.announcedBy(value) != null) {
      return false;
    }
    int grids = 0;
    boolean nests = false;
    for (JsonNode member : value.children()) {
      boolean bare = !FieldRoles.namesPart(member.key()) && isGrid(member);
      boolean inner = !bare && holdsPuzzles(member);
      if (FieldRoles.namesPuzzle(member.key()) && !inner && (bare || isLong(member))) {
        return false;
      }
      grids += bare && !isFull(member) ? 1 : 0;
      nests |= inner;
    }
    return nests || grids > 1;
  }

  /** Returns whether the value is or holds a puzzle, and is not named as the part of one. */
  boolean holdsPuzzles(JsonNode value) {
    if (FieldRoles.namesPart(value.key())) {
      return false;
    }
    if (isGrid(value) || (value.isObject() && registry.announcedBy(value) != null)) {
      return true;
    }
    for (JsonNode child : value.children()) {
      boolean named = FieldRoles.namesPuzzle(child.key()) || FieldRoles.namesSolution(child.key());
      if ((named && isLong(child)) || holdsPuzzles(child)) {
        return true;
      }
    }
    return false;
  }

  /** A shorter value under the name of a grid is an id or a count. */
  private static boolean isLong(JsonNode value) {
    return value.text().length() >= PuzzleWords.SHORTEST
        || (value.isArray() && value.children().size() > 3);
  }

  /** Returns whether the value is one puzzle, as text or as lists. */
  boolean isGrid(JsonNode value) {
    List<JsonNode> items = value.children();
    if (!value.isArray()) {
      String text = value.text().strip();
      return text.length() >= PuzzleWords.SHORTEST
          && (PuzzleWords.isSurelyPuzzle(text)
              || CellParser.classic(text) != null
              || text.startsWith("empty ")
              || RuleText.startInLine(text) >= 0
              || registry.announcedBy(text) != null);
    }
    boolean flat =
        items.size() >= 81
            && CellParser.side(items.size()) > 0
            && items.stream().allMatch(JsonPuzzles::isCell);
    return flat
        || (items.size() > 3
            && 2 * items.stream().filter(item -> isRow(item, items.size())).count() > items.size());
  }

  private static boolean isRow(JsonNode item, int size) {
    if (item.isArray()) {
      return Math.abs(item.children().size() - size) < 2
          && item.children().stream().allMatch(JsonPuzzles::isCell);
    }
    Row row =
        item.kind() == JsonNode.Kind.STRING && size <= Layout.maxSize()
            ? Row.of(item.text(), null)
            : null;
    return row != null && row.width() == size && (row.kind() == Row.Kind.CELLS || row.isDots());
  }

  private static boolean isCell(JsonNode item) {
    return !item.isArray() && !item.isObject() && Tokens.cell(item.text()).length() <= 2;
  }

  private static boolean isFull(JsonNode grid) {
    if (grid.isArray()) {
      return grid.children().stream().allMatch(JsonPuzzles::isFull);
    }
    String text = Tokens.cell(grid.text());
    return Characters.isNumber(text) && (text.length() == 2 || text.indexOf('0') < 0);
  }
}
