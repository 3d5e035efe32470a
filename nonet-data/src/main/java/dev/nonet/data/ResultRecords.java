package dev.nonet.data;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.spi.Columns;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.puzzle.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns the results of a command into JSON lines or CSV rows, each followed by the fields of its
 * input record. Immutable, so any thread may format any record.
 *
 * <p>A result maps keys to strings, numbers, booleans, and lists and maps of those. The input's
 * stated solution is carried as {@code stated_solution}, and a field that is named like one of the
 * command's keys as {@code input_NAME}. The input's {@code symbols}, {@code entries} and {@code
 * marks} come last, so that the record reads back as the same position.
 */
public final class ResultRecords {
  private static final DataSyntax SYNTAX = new LibrarySyntax();

  /** Programs count columns, so a key that a release adds goes after those of the input. */
  private static final List<String> LAST_COLUMNS =
      List.of(
          "stated",
          "right_cells",
          "move_grades",
          "estimated",
          "at_least",
          "minutes",
          "extrapolated");

  private final List<String> keys;

  private ResultRecords(List<String> keys) {
    this.keys = List.copyOf(keys);
  }

  /** Returns the records of a command whose results have some of these keys, in this order. */
  public static ResultRecords withKeys(List<String> keys) {
    return new ResultRecords(keys);
  }

  /**
   * Returns an object and a newline.
   *
   * @param entry the input record, or null if it had nothing to carry
   * @throws IllegalArgumentException if the result has a key that is not the command's
   */
  public String jsonLine(Map<String, ?> result, @Nullable Entry entry) {
    return SYNTAX.jsonObject(fields(result, entry)) + "\n";
  }

  /** Returns the table whose columns are the command's keys and the first record's fields. */
  public Table table(@Nullable Entry first) {
    List<String> last = keys.stream().filter(LAST_COLUMNS::contains).toList();
    List<String> names = new ArrayList<>(keys);
    names.removeAll(last);
    carried(first).forEach(field -> names.add(field.name()));
    return new Table(
        new Columns(names, last, first == null ? Format.LINE : first.format(), SYNTAX));
  }

  /**
   * CSV with fixed columns. For JSON input, a last column {@code other} takes the keys that the
   * first record lacked. Immutable.
   */
  public final class Table {
    private final Columns columns;

    private Table(Columns columns) {
      this.columns = columns;
    }

    /** Returns the header and a newline. */
    public String header() {
      return columns.header();
    }

    /** Returns a row and a newline. Lists and maps are written as JSON. */
    public String row(Map<String, ?> result, @Nullable Entry entry) {
      return columns.row(fields(result, entry));
    }

    /** Returns the names of the entry's fields that have no column, for a warning. */
    public List<String> leftOut(Entry entry) {
      return columns.leftOut(carried(entry));
    }
  }

  private List<Field> fields(Map<String, ?> result, @Nullable Entry entry) {
    if (!keys.containsAll(result.keySet())) {
      throw new IllegalArgumentException(
          "the keys " + result.keySet() + " are not all among " + keys);
    }
    List<Field> fields = new ArrayList<>();
    for (String key : keys) {
      Object value = result.get(key);
      if (value instanceof CharSequence text) {
        fields.add(Field.ofText(key, text.toString()));
      } else if (value != null) {
        boolean nested = value instanceof Map || value instanceof Iterable;
        fields.add(Field.ofJson(key, nested ? Json.of(value) : scalar(value)));
      }
    }
    fields.addAll(carried(entry));
    return fields;
  }

  private List<Field> carried(@Nullable Entry entry) {
    if (entry == null) {
      return List.of();
    }
    List<Field> fields = new ArrayList<>();
    entry.statedSolutionText().ifPresent(text -> fields.add(Field.ofText("stated_solution", text)));
    fields.addAll(entry.fields());
    entry.position().map(Position::puzzle).flatMap(Columns::ofSymbols).ifPresent(fields::add);
    entry.position().map(Columns::ofPlay).ifPresent(fields::addAll);
    return fields.isEmpty() ? fields : Columns.carried(fields, keys);
  }

  /** Returns the JSON for a number, a boolean or null. */
  static String scalar(@Nullable Object value) {
    if (value instanceof Double || value instanceof Float) {
      return Double.isFinite(((Number) value).doubleValue()) ? value.toString() : "null";
    }
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    }
    throw new IllegalArgumentException("no JSON for a " + value.getClass().getName());
  }
}
