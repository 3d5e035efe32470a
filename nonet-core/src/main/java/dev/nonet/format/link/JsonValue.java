package dev.nonet.format.link;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.text.Characters;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value, which says what is wrong when it is asked for a shape that it lacks.
 *
 * @param value as {@link dev.nonet.format.spi.DataSyntax#parseTree} gives it; null if it is missing
 */
public record JsonValue(@Nullable Object value) {
  /** Returns whether it is missing, null, false, or an empty text or list. */
  public boolean isEmpty() {
    return value == null
        || value.equals(false)
        || (value instanceof String text && text.isBlank())
        || (value instanceof List<?> items && items.isEmpty());
  }

  public boolean isNull() {
    return value == null;
  }

  public List<String> keys() {
    return members().keySet().stream().map(String::valueOf).toList();
  }

  public JsonValue get(String key) {
    return new JsonValue(members().get(key));
  }

  private Map<?, ?> members() {
    if (value instanceof Map<?, ?> members) {
      return members;
    }
    throw expected("an object");
  }

  /** Returns the items of a list. What is missing has none. */
  public List<JsonValue> items() {
    if (value instanceof List<?> items) {
      return items.stream().map(JsonValue::new).toList();
    }
    if (value == null) {
      return List.of();
    }
    throw expected("a list");
  }

  public String text() {
    return asWritten().strip();
  }

  public String asWritten() {
    if (value instanceof String text) {
      return text;
    }
    throw expected("a text or a number");
  }

  /** Returns every text and number within it, at any depth. */
  public Set<String> texts() {
    Set<String> texts = new HashSet<>();
    if (value instanceof String text) {
      texts.add(text);
    } else if (value instanceof List<?> || value instanceof Map<?, ?>) {
      Collection<?> parts = value instanceof List<?> items ? items : members().values();
      parts.forEach(part -> texts.addAll(new JsonValue(part).texts()));
    }
    return texts;
  }

  public int number() {
    return CountText.parse(text());
  }

  public int[] numbers() {
    return items().stream().mapToInt(JsonValue::number).toArray();
  }

  public boolean isTrue() {
    if (value == null || value instanceof Boolean) {
      return !isEmpty();
    }
    throw expected("true or false");
  }

  /** Refuses a key that is not among these and says something, since it may be a rule. */
  public void requireKeys(Predicate<String> isKnown) {
    for (String key : keys()) {
      if (!isKnown.test(key) && !get(key).isEmpty()) {
        throw new PuzzleFormatException(
            "the key '" + Characters.excerpt(key) + "' is not supported");
      }
    }
  }

  private PuzzleFormatException expected(String shape) {
    String found = value == null ? "nothing" : "'" + Characters.excerpt(value.toString()) + "'";
    return new PuzzleFormatException(shape + " was expected, but there is " + found);
  }
}
