package dev.nonet.answer.option;

/** How a user writes options, and so how a message must name them. */
public enum OptionStyle {
  /** {@code --per-page}, on the command line. */
  FLAGS,

  /** {@code 'per_page'}, in a request to the server. */
  KEYS;

  /** Takes the name of an {@link Option}. */
  public String spell(String name) {
    return this == FLAGS ? "--" + name : "'" + key(name) + "'";
  }

  /** Returns the key in JSON for the name of an option. */
  public static String key(String name) {
    // In a request, as in a record, "marks" holds the marks themselves.
    return name.equals("marks") ? "marks_are" : name.replace('-', '_');
  }
}
