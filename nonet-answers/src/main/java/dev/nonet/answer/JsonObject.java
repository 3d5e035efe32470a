package dev.nonet.answer;

import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keys and values for JSON. Unlike {@code Map.of}, it has the same order in every run. */
public final class JsonObject extends LinkedHashMap<String, @Nullable Object> {
  private static final long serialVersionUID = 1;

  public static JsonObject of(String key, @Nullable Object value) {
    return new JsonObject().with(key, value);
  }

  public JsonObject with(String key, @Nullable Object value) {
    put(key, value);
    return this;
  }

  /** Adds a list unless it is empty. */
  public JsonObject withAny(String key, List<?> values) {
    return values.isEmpty() ? this : with(key, values);
  }
}
