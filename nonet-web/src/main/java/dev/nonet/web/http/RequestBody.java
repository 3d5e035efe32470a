package dev.nonet.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionStyle;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.answer.option.Suggestions;
import dev.nonet.data.Json;
import dev.nonet.format.Field;
import dev.nonet.format.PuzzleFormatException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The JSON object of a request. A route takes the keys that it knows and then calls {@link #end},
 * so that a mistyped key is an error, never ignored.
 */
public final class RequestBody extends OptionValues {
  private final Map<String, Field> members = new LinkedHashMap<>();
  private final Set<String> known = new TreeSet<>();

  private RequestBody() {}

  static RequestBody parse(byte[] bytes) {
    RequestBody body = new RequestBody();
    Set<String> seen = new HashSet<>();
    for (Field member : members(bytes)) {
      if (!seen.add(member.name())) {
        throw Refusal.badInput("the key '" + member.name() + "' is there twice");
      }
      if (!member.isJson() || !member.value().equals("null")) {
        // The key "marks" holds a player's marks, but with these values it is the flag --marks.
        boolean isFlag = member.name().equals("marks") && member.value().matches("full|partial");
        body.members.put(isFlag ? OptionStyle.key("marks") : member.name(), member);
      }
    }
    return body;
  }

  private static List<Field> members(byte[] bytes) {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.isBlank() ? List.of() : Json.parseWhole(text.replaceFirst("^\uFEFF", ""));
    } catch (CharacterCodingException notText) {
      throw Refusal.badInput("the body is not UTF-8");
    } catch (PuzzleFormatException wrong) {
      throw Refusal.badInput(
          "the body must be like {\"puzzle\": \"...\"}, but " + wrong.getMessage());
    }
  }

  @Override
  public @Nullable String text(Option option) {
    return take(OptionStyle.key(option.name()));
  }

  @Override
  public boolean isOn(Option option) {
    return takeFlag(OptionStyle.key(option.name()));
  }

  @Override
  public List<String> ids(Option option) {
    return takeList(OptionStyle.key(option.name()));
  }

  @Override
  protected OptionStyle style() {
    return OptionStyle.KEYS;
  }

  /** Takes a key as it was written. */
  public @Nullable Field takeField(String key) {
    known.add(key);
    return members.get(key);
  }

  /** Takes a string, or a number as it was spelt. */
  public @Nullable String take(String key) {
    Field field = takeField(key);
    if (field != null && field.isJson() && !field.value().matches("-?[0-9].*")) {
      throw Refusal.badInput("'" + key + "' takes a string or a number");
    }
    return field == null ? null : field.value();
  }

  public String take(String key, String otherwise) {
    return Objects.requireNonNullElse(take(key), otherwise);
  }

  public boolean takeFlag(String key) {
    Field field = takeField(key);
    if (field != null && !(field.isJson() && field.value().matches("true|false"))) {
      throw Refusal.badInput("'" + key + "' takes true or false");
    }
    return field != null && field.value().equals("true");
  }

  /** Takes a list of strings or numbers, or one string with commas between them. */
  public List<String> takeList(String key) {
    Field field = takeField(key);
    if (field == null) {
      return List.of();
    }
    if (!field.isJson()) {
      return List.of(field.value().split(","));
    }
    if (Json.parseTree(field.value()) instanceof List<?> items
        && items.stream().allMatch(String.class::isInstance)) {
      return items.stream().map(String::valueOf).toList();
    }
    throw Refusal.badInput("'" + key + "' takes a list of strings");
  }

  /** Refuses the request if it has a key that was not taken. */
  public void end() {
    for (String key : members.keySet()) {
      if (!known.contains(key)) {
        throw Refusal.badInput(Suggestions.unknown("key", key, known));
      }
    }
  }
}
