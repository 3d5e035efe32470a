package dev.nonet.format.fpuzzles;

import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.link.Notes;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads what the JSON of f-puzzles holds for people alone, and warns of what may be a rule. */
final class FpuzzlesNotes {
  static final List<String> TEXTS = List.of("title", "author", Notes.PROSE, "successMessage");
  static final List<String> DRAWINGS = List.of("line", "circle", "rectangle", "text", "cage");
  static final List<String> COLOURS = List.of("c", "cArray", "highlight");
  static final List<String> MARKS = List.of("centerPencilMarks", "cornerPencilMarks", "candidates");

  private static final Set<String> WHITE = Set.of("", "0", "#FFFFFF");

  private final EntryBuilder record;
  private final JsonValue json;
  private final List<JsonValue> squares;
  private final Map<String, Set<String>> cellsByAddOnKey = new HashMap<>();

  FpuzzlesNotes(EntryBuilder record, JsonValue json) {
    this.record = record;
    this.json = json;
    squares = json.get("grid").items().stream().flatMap(row -> row.items().stream()).toList();
    AddOnStyle.BY_KEY.keySet().forEach(key -> cellsByAddOnKey.put(key, json.get(key).texts()));
  }

  /** Completes a record that has its puzzle. */
  void read() {
    Notes notes = new Notes(record);
    for (String key : TEXTS) {
      JsonValue text = json.get(key);
      boolean isProse = key.equals(Notes.PROSE) && !text.isEmpty();
      if (!(isProse && new RulesInProse(record.require().puzzle()).covers(text.asWritten()))) {
        notes.keep(key, text);
      }
    }
    readSolution(json.get("solution"));
    List<String> drawn = DRAWINGS.stream().filter(this::isDrawnByHand).toList();
    if (!drawn.isEmpty()) {
      notes.addUnread("drawings (" + String.join(", ", drawn) + ")");
    }
    if (squares.stream().anyMatch(FpuzzlesNotes::isColoured)) {
      notes.addUnread("coloured cells");
    }
    notes.warn(squares.stream().anyMatch(FpuzzlesNotes::hasPlayersMarks));
  }

  private void readSolution(JsonValue solution) {
    if (solution.value() instanceof List<?> values && !values.isEmpty()) {
      String gap = record.require().puzzle().layout().size() > 9 ? " " : "";
      StatedSolutions.state(
          record, values.stream().map(String::valueOf).collect(Collectors.joining(gap)));
    } else if (!solution.isEmpty()) {
      StatedSolutions.state(record, solution.text());
    }
  }

  private boolean isDrawnByHand(String key) {
    return !json.get(key).isEmpty()
        && !json.get(key).items().stream().allMatch(this::showsAddOnRule);
  }

  /**
   * The add-on marks its drawings. Such a mark counts only if the rule is there, on those cells.
   */
  private boolean showsAddOnRule(JsonValue drawing) {
    JsonValue mark = drawing.get("fromConstraint");
    if (mark.isEmpty() && drawing.get("isNewConstraint").isEmpty()) {
      return false;
    }
    String name = mark.isEmpty() ? "" : mark.text().replace(" ", "").toLowerCase(Locale.ROOT);
    Set<String> cells = drawing.get(drawing.get("lines").isEmpty() ? "cells" : "lines").texts();
    return cellsByAddOnKey.entrySet().stream()
        .filter(rule -> name.endsWith(rule.getKey()) || rule.getKey().startsWith(name))
        .anyMatch(rule -> !cells.isEmpty() && rule.getValue().containsAll(cells));
  }

  private static boolean isColoured(JsonValue square) {
    return COLOURS.stream()
        .flatMap(key -> square.get(key).texts().stream())
        .anyMatch(colour -> !WHITE.contains(colour.toUpperCase(Locale.ROOT)));
  }

  private static boolean hasPlayersMarks(JsonValue square) {
    Set<String> given = square.get("givenPencilMarks").texts();
    return MARKS.stream()
        .map(key -> square.get(key).texts())
        .anyMatch(marks -> !marks.isEmpty() && !marks.equals(given));
  }
}
