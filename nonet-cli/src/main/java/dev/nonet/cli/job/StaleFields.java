package dev.nonet.cli.job;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.Puzzles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Finds what a record carries that would be false beside an equivalent puzzle. */
final class StaleFields {
  /** A cell or a house by its number, or nested lists such as those of candidates. */
  private static final Pattern PLACES =
      Pattern.compile("\\br\\d+c\\d|\\b(row|column|box) \\d|^\\[\\s*\\[", Pattern.CASE_INSENSITIVE);

  private StaleFields() {}

  /** Returns the fields with the stale ones emptied, which keeps their columns in a table. */
  static List<Field> emptied(Entry entry, int size, Consumer<String> warnings) {
    entry.statedSolutionProblem().ifPresent(cause -> warnings.accept(cause + "; it is left out"));
    List<Field> fields = new ArrayList<>();
    for (Field field : entry.fields()) {
      if (PLACES.matcher(field.value()).find() || isGrid(field.value(), size)) {
        warnings.accept(
            "'" + field.name() + "' is left out, as it is about the cells as they were");
        fields.add(
            field.isJson() ? Field.ofJson(field.name(), "null") : Field.ofText(field.name(), ""));
      } else {
        fields.add(field);
      }
    }
    return fields;
  }

  private static boolean isGrid(String text, int size) {
    try {
      return text.length() >= size * size && Puzzles.parse(text).layout().size() == size;
    } catch (PuzzleFormatException other) {
      return false;
    }
  }
}
