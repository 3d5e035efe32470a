package dev.nonet.cli.convert;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.Puzzles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Finds what a record carries that would be false beside its puzzle once that is changed. */
record StaleFields(int size, boolean cellsMove, boolean cluesGo) {
  /** A cell or a house by its number, or nested lists such as those of candidates. */
  private static final Pattern PLACES =
      Pattern.compile("\\br\\d+c\\d|\\b(row|column|box) \\d|^\\[\\s*\\[", Pattern.CASE_INSENSITIVE);

  /** The keys of Nonet's answers, and the columns of collections, that describe the clues. */
  private static final Pattern OF_CLUES =
      Pattern.compile(
          "clues|level|difficulty|rating|e[rpd]|techniques|hint|steps"
              + "|reason|redundant|minimal|symmetry|singles|backdoors|canonical",
          Pattern.CASE_INSENSITIVE);

  /** Returns the fields with the stale ones emptied, which keeps their columns in a table. */
  List<Field> emptied(Entry entry, Consumer<String> warnings) {
    entry.statedSolutionProblem().ifPresent(cause -> warnings.accept(cause + "; it is left out"));
    List<Field> fields = new ArrayList<>();
    for (Field field : entry.fields()) {
      // A canonical form is a grid, but the same for every equivalent puzzle.
      boolean isOfCells =
          cellsMove
              && !field.name().equalsIgnoreCase(Equivalents.COLUMN)
              && (PLACES.matcher(field.value()).find() || isGrid(field.value()));
      if (isOfCells || (cluesGo && OF_CLUES.matcher(field.name()).matches())) {
        String about = isOfCells ? "cells" : "clues";
        warnings.accept(
            "'" + field.name() + "' is left out, as it is about the " + about + " as they were");
        fields.add(
            field.isJson() ? Field.ofJson(field.name(), "null") : Field.ofText(field.name(), ""));
      } else {
        fields.add(field);
      }
    }
    return fields;
  }

  private boolean isGrid(String text) {
    try {
      return text.length() >= size * size && Puzzles.parse(text).layout().size() == size;
    } catch (PuzzleFormatException other) {
      return false;
    }
  }
}
