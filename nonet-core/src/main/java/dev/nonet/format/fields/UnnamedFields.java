package dev.nonet.format.fields;

import dev.nonet.format.Field;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.rules.RuleText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds to a record a field whose name says nothing: a column without a header, a remark. */
public final class UnnamedFields {
  private UnnamedFields() {}

  /** Applies a field that spells rules or draws regions, and carries any other along. */
  public static void add(EntryBuilder record, Field field) {
    if (!apply(record, field.value())) {
      record.carry(field);
    }
  }

  /** Applies a text that spells rules or draws regions, or returns false. */
  static boolean apply(EntryBuilder record, String text) {
    RuleStatement regions = regionsIn(record, text);
    boolean applies = regions != null || RuleText.spellsRules(text);
    if (applies) {
      RuleText.add(record, regions != null ? List.of(regions) : RuleText.statements(text));
    }
    return applies;
  }

  /** Returns the regions of the record's grid that a text draws, joined or as lists, or null. */
  public static @Nullable RuleStatement regionsIn(EntryBuilder record, String text) {
    int size = record.size();
    if (size < 4
        || !record.require().puzzle().layout().shape().isUsual()
        || text.length() < size * size
        || text.length() > 8 * size * size) {
      return null;
    }
    // The first cell of a map touches its like, which spares each solution the closer look.
    if (text.length() == size * size
        && text.charAt(0) != text.charAt(1)
        && text.charAt(0) != text.charAt(size)) {
      return null;
    }
    List<String> labels = Row.of(text.replace('\n', ' '), null).cells(size * size, true);
    return labels == null ? null : RuleText.regionsDrawnBy(labels);
  }
}
