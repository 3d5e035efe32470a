package dev.nonet.answer.option;

import java.util.List;

/**
 * An option of an operation. It is a flag on the command line and a key in a request to the server.
 *
 * @param name as in the flag, without the dashes
 * @param label what the help calls its value, or the empty string if it takes none
 * @param aliases other flags for it, with their dashes
 */
public record Option(String name, String label, String description, List<String> aliases) {
  /** The end of a label that asks for several values. */
  private static final String AND_MORE = ",...";

  /** Returns an option that is on or off. */
  public static Option flag(String name, String description) {
    return new Option(name, "", description, List.of());
  }

  /** Returns an option that takes one value. */
  public static Option value(String name, String label, String description) {
    return new Option(name, label, description, List.of());
  }

  /** Returns an option that takes any number of ids. */
  public static Option ids(String name, String description) {
    return value(name, "ID" + AND_MORE, description);
  }

  public Option withAlias(String flag) {
    return new Option(name, label, description, List.of(flag));
  }

  public boolean takesValue() {
    return !label.isEmpty();
  }

  public boolean takesList() {
    return label.endsWith(AND_MORE);
  }
}
