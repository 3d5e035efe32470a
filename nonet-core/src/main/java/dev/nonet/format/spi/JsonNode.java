package dev.nonet.format.spi;

import dev.nonet.format.PuzzleFormatException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value and the key under which it stands. The key of an array's item is its index.
 *
 * @param text the content of a string, or the spelling of a number, a boolean or null
 */
public record JsonNode(String key, Kind kind, String text, List<JsonNode> children) {
  /** The kinds of value. */
  public enum Kind {
    OBJECT,
    ARRAY,
    STRING,
    /** A number, a boolean or null. */
    LITERAL
  }

  /**
   * What a parser has made of a text.
   *
   * @param value all of the value that stands before the fault
   */
  public record Parsed(JsonNode value, @Nullable String fault) {}

  public boolean isObject() {
    return kind == Kind.OBJECT;
  }

  public boolean isArray() {
    return kind == Kind.ARRAY;
  }

  public JsonNode withKey(String other) {
    return new JsonNode(other, kind, text, children);
  }

  /** Returns the child under a key, which is null in JSON's sense if there is none. */
  public JsonNode get(String wanted) {
    for (JsonNode child : children) {
      if (child.key.equals(wanted)) {
        return child;
      }
    }
    return new JsonNode(wanted, Kind.LITERAL, "null", List.of());
  }

  /** Returns it as maps, lists, booleans, null, and strings for both text and numbers. */
  public @Nullable Object toTree() {
    if (isArray()) {
      List<@Nullable Object> items = new ArrayList<>();
      children.forEach(child -> items.add(child.toTree()));
      return items;
    }
    if (isObject()) {
      Map<String, @Nullable Object> members = new LinkedHashMap<>();
      children.forEach(child -> members.put(child.key, child.toTree()));
      if (members.size() < children.size()) {
        throw new PuzzleFormatException(
            "the JSON has a key twice, so that one would hide the other");
      }
      return members;
    }
    return switch (kind == Kind.LITERAL ? text : "") {
      case "null" -> null;
      case "true", "false" -> Boolean.valueOf(text);
      default -> text;
    };
  }
}
