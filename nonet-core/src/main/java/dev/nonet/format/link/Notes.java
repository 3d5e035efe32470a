package dev.nonet.format.link;

import dev.nonet.format.Field;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.rules.RuleHints;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;

/** What a setter's link holds for people alone. It is carried along, and may hide a rule. */
public final class Notes {
  /** The field for the rules in prose. */
  public static final String PROSE = "ruleset";

  private final EntryBuilder record;
  private final Set<String> unread = new LinkedHashSet<>();

  public Notes(EntryBuilder record) {
    this.record = record;
  }

  /** Keeps a text as a field, unless it is empty. */
  public void keep(String name, JsonValue text) {
    if (!text.isEmpty()) {
      record.fields().add(Field.ofText(name, text.asWritten()));
      if (name.equals(PROSE) && RuleHints.mayHideRule(text.text())) {
        unread.add("rules in prose");
      }
    }
  }

  /** Has the members of an object that are not read looked through for rules and puzzles. */
  public void noteOtherKeys(JsonValue object, Set<String> read) {
    for (String key : object.keys()) {
      if (!read.contains(key)) {
        record.note(key, String.join(" ", new TreeSet<>(object.get(key).texts())));
      }
    }
  }

  /** Notes something that may state a rule, such as {@code drawings}. */
  public void addUnread(String what) {
    unread.add(what);
  }

  public void warn(boolean hasPlayersMarks) {
    if (!unread.isEmpty()) {
      record.warn(
          "the puzzle has %s; a rule that is stated only there is not applied",
          String.join(" and ", unread));
    }
    if (hasPlayersMarks) {
      record.warn("pencil marks that are not given are left out");
    }
  }
}
