package dev.nonet.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.nonet.format.Field;
import dev.nonet.format.PuzzleFormatException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One JSON object, from text and to text. */
public final class Json {
  private static final int MAX_DEPTH = 64;

  /** Without a table of names, input that invents keys without end cannot fill the memory. */
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
          .build();

  private Json() {}

  private interface Content {
    void writeTo(JsonGenerator out) throws IOException;
  }

  private static String text(Content content) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      content.writeTo(out);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }

  static List<Field> parse(String object) {
    return parse(object, Json::members);
  }

  /** Returns the members of a text that is one object and nothing else. */
  public static List<Field> parseWhole(String text) {
    return parse(
        text,
        in -> {
          boolean isObject = in.currentToken() == JsonToken.START_OBJECT;
          List<Field> members = isObject ? members(in) : List.of();
          if (!isObject || in.nextToken() != null) {
            throw new PuzzleFormatException("the text is not one JSON object");
          }
          return members;
        });
  }

  /** Returns maps, lists, booleans and strings. A number stays the text that spelt it. */
  public static @Nullable Object parseTree(String json) {
    return parse(json, in -> Optional.ofNullable(tree(in))).orElse(null);
  }

  private interface Shape<T> {
    T readFrom(JsonParser in) throws IOException;
  }

  private static List<Field> members(JsonParser in) throws IOException {
    List<Field> members = new ArrayList<>();
    while (in.nextToken() == JsonToken.FIELD_NAME) {
      String name = in.currentName();
      boolean string = in.nextToken() == JsonToken.VALUE_STRING;
      members.add(string ? Field.ofText(name, in.getText()) : Field.ofJson(name, source(in)));
    }
    return members;
  }

  private static @Nullable Object tree(JsonParser in) throws IOException {
    JsonToken token = in.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, @Nullable Object> members = new LinkedHashMap<>();
      while (in.nextToken() == JsonToken.FIELD_NAME) {
        String name = in.currentName();
        if (members.containsKey(name)) {
          throw new PuzzleFormatException(
              "the JSON has a key twice, so that one would hide the other");
        }
        in.nextToken();
        members.put(name, tree(in));
      }
      return members;
    }
    if (token == JsonToken.START_ARRAY) {
      List<@Nullable Object> items = new ArrayList<>();
      while (in.nextToken() != JsonToken.END_ARRAY) {
        items.add(tree(in));
      }
      return items;
    }
    if (token == null || token == JsonToken.VALUE_NULL) {
      return null;
    }
    return token.isBoolean() ? in.getBooleanValue() : in.getText();
  }

  private static <T> T parse(String object, Shape<T> shape) {
    try (JsonParser in = FACTORY.createParser(object)) {
      in.nextToken();
      return shape.readFrom(in);
    } catch (StreamConstraintsException excessive) {
      throw new PuzzleFormatException(
          "the JSON is nested more than " + MAX_DEPTH + " deep, or has too long a key or number");
    } catch (JsonProcessingException broken) {
      throw new PuzzleFormatException("the JSON is broken: " + cause(broken, object));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** Jackson's own words speak of its features and quote the input at any length. */
  private static String cause(JsonProcessingException broken, String object) {
    int offset =
        broken.getLocation() == null ? object.length() : (int) broken.getLocation().getCharOffset();
    if (broken instanceof JsonEOFException || offset >= object.stripTrailing().length()) {
      return "the object is not closed";
    }
    int line = broken.getLocation().getLineNr();
    return "unexpected text at column "
        + broken.getLocation().getColumnNr()
        + (line == 1 ? " of the object" : " of the object's line " + line);
  }

  /** Returns the value at hand without its white space, and with its numbers as they were spelt. */
  private static String source(JsonParser in) throws IOException {
    if (in.currentToken().isScalarValue()) {
      return scalar(in);
    }
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      int depth = 0;
      do {
        JsonToken token = in.currentToken();
        depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        if (token.isNumeric()) {
          out.writeRawValue(scalar(in));
        } else {
          out.copyCurrentEvent(in);
        }
      } while (depth > 0 && in.nextToken() != null);
    }
    return text.toString();
  }

  /** Python writes NaN and Infinity, which JSON lacks. */
  private static String scalar(JsonParser in) throws IOException {
    String text = in.getText();
    return text.contains("N") || text.contains("I") ? "null" : text;
  }

  public static String object(List<Field> members) {
    return text(
        out -> {
          out.writeStartObject();
          for (Field member : members) {
            out.writeFieldName(member.name());
            if (member.isJson()) {
              out.writeRawValue(member.value());
            } else {
              out.writeString(member.value());
            }
          }
          out.writeEndObject();
        });
  }

  /** Returns the JSON for a list or map of strings, numbers, booleans, lists and maps. */
  public static String of(Object value) {
    return text(out -> write(out, value));
  }

  private static void write(JsonGenerator out, @Nullable Object value) throws IOException {
    if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      for (Map.Entry<?, ?> member : map.entrySet()) {
        out.writeFieldName(String.valueOf(member.getKey()));
        write(out, member.getValue());
      }
      out.writeEndObject();
    } else if (value instanceof Iterable<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(out, item);
      }
      out.writeEndArray();
    } else if (value instanceof CharSequence string) {
      out.writeString(string.toString());
    } else {
      out.writeRawValue(ResultRecords.scalar(value));
    }
  }
}
