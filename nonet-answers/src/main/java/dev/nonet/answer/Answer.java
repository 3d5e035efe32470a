package dev.nonet.answer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a command says about one record, both as text and as the keys of a CSV or JSON record. */
public final class Answer {
  public static final String WARNINGS = "warnings";

  private final ExitStatus status;
  private String text;
  private final Map<String, Object> keys = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private boolean standsApart;
  private @Nullable String error;
  private @Nullable String note;

  /** Takes the word for the key {@code status}, and a text with or without its last newline. */
  public Answer(ExitStatus status, String word, String text) {
    this.status = status;
    this.text = text.endsWith("\n") ? text : text + "\n";
    standsApart = this.text.indexOf('\n') < this.text.length() - 1;
    keys.put("status", word);
  }

  /** Returns the answer to a record that cannot be worked on. */
  public static Answer invalid(String cause) {
    return new Answer(ExitStatus.ERROR, "invalid", "invalid: " + cause).error(cause);
  }

  public ExitStatus status() {
    return status;
  }

  /** Returns one line or several, each ending in a newline. */
  public String text() {
    return text;
  }

  /** Returns whether an empty line should separate it from the answer before. */
  public boolean standsApart() {
    return standsApart;
  }

  public Map<String, Object> keys() {
    return keys;
  }

  public List<String> warnings() {
    return warnings;
  }

  /** Returns why there is no proper answer, or null if there is one. */
  public @Nullable String error() {
    return error;
  }

  public Answer error(String cause) {
    error = cause;
    return key("error", cause);
  }

  /** Returns a remark that was asked for and is no part of the text. */
  public @Nullable String note() {
    return note;
  }

  public void note(String remark) {
    note = remark;
  }

  /** Adds words to the last line of its text. */
  public Answer endingWith(String words) {
    text = text.substring(0, text.length() - 1) + words + "\n";
    return this;
  }

  public void standApart() {
    standsApart = true;
  }

  public Answer key(String name, Object value) {
    keys.put(name, value);
    return this;
  }

  /** Warns that this answer is about the givens alone, if the record has more. */
  public Answer ignoringPlay(InputRecord item) {
    if (item.isPlayed()) {
      String play = item.position().entries().filledCount() > 0 ? "entries" : "marks";
      warning("a player's " + play + " are ignored here; hint finds mistakes in them");
    }
    return this;
  }

  /** Adds the record's warnings and its own as a key, for a front end that has no messages. */
  public Answer withKeyForWarnings(InputRecord item) {
    List<String> all = new ArrayList<>(item.warnings());
    all.addAll(warnings);
    return all.isEmpty() ? this : key(WARNINGS, all);
  }

  public Answer warning(String message) {
    warnings.add(message);
    return this;
  }
}
