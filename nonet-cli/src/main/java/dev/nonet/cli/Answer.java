package dev.nonet.cli;

import dev.nonet.cli.io.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a command says about one record, both as text and as the keys of a CSV or JSON record. */
final class Answer {
  final Status status;

  /** One line or several, each ending in a newline. */
  final String text;

  /** Whether an empty line should part it from the answer before. */
  boolean standsApart;

  final Map<String, Object> keys = new LinkedHashMap<>();
  final List<String> warnings = new ArrayList<>();
  @Nullable String error;
  @Nullable String note;

  /** Takes the word for the key {@code status}, and a text with or without its last newline. */
  Answer(Status status, String word, String text) {
    this.status = status;
    this.text = text.endsWith("\n") ? text : text + "\n";
    standsApart = this.text.indexOf('\n') < this.text.length() - 1;
    keys.put("status", word);
  }

  static Answer invalid(String cause) {
    return new Answer(Status.ERROR, "invalid", "invalid: " + cause).error(cause);
  }

  Answer key(String name, Object value) {
    keys.put(name, value);
    return this;
  }

  /** Says why there is no proper answer, on standard error and in the key {@code error}. */
  Answer error(String cause) {
    error = cause;
    return key("error", cause);
  }

  Answer warning(String message) {
    warnings.add(message);
    return this;
  }
}
