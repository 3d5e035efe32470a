package dev.nonet.format;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that came with a puzzle: a column, a JSON key, a title or a comment. */
public final class Field {
  private final String name;
  private final String value;
  private final boolean json;

  private Field(String name, String value, boolean json) {
    this.name = Objects.requireNonNull(name);
    this.value = Objects.requireNonNull(value);
    this.json = json;
  }

  /** Returns a field that holds text. */
  public static Field ofText(String name, String text) {
    return new Field(name, text, false);
  }

  /** Returns a field that holds the JSON source of a number, boolean, null, array or object. */
  public static Field ofJson(String name, String source) {
    return new Field(name, source, true);
  }

  /** Returns the name, as the input spelt it. */
  public String name() {
    return name;
  }

  /** Returns the text, or the JSON source if {@link #isJson()}. */
  public String value() {
    return value;
  }

  /** Returns whether the value is a JSON value other than a string. */
  public boolean isJson() {
    return json;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Field that
        && name.equals(that.name)
        && value.equals(that.value)
        && json == that.json;
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, value, json);
  }

  @Override
  public String toString() {
    return name + "=" + value;
  }
}
