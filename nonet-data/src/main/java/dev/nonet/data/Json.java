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
import dev.nonet.format.spi.JsonNode;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON value, from text and to text. */
public final class Json {
  private static final int MAX_DEPTH = 64;
  private static final String NOT_ONE_OBJECT = "the text is not one JSON object";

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

  /** Returns the members of a text that is one object and nothing else. */
  public static List<Field> parseWhole(String text) {
    JsonNode value = parse(text, true);
    if (!value.isObject()) {
      throw new PuzzleFormatException(NOT_ONE_OBJECT);
    }
    return value.children().stream().map(Json::field).toList();
  }

  /** Returns maps, lists, booleans and strings. A number stays the text that spelt it. */
  public static @Nullable Object parseTree(String json) {
    return parse(json, false).toTree();
  }

  private static JsonNode parse(String text, boolean alone) {
    try {
      JsonNode.Parsed parsed = read(new StringReader(text), alone);
      if (parsed.fault() != null) {
        throw new PuzzleFormatException(parsed.fault());
      }
      return parsed.value();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /**
   * Reads one value.
   *
   * @param alone whether text after it is a fault, rather than left unread
   */
  static JsonNode.Parsed read(Reader text, boolean alone) throws IOException {
    List<JsonNode> root = new ArrayList<>();
    String fault = null;
    try (JsonParser in = FACTORY.createParser(text)) {
      if (in.nextToken() != null) {
        addValue(in, "", root);
      }
      fault = alone && in.nextToken() != null ? NOT_ONE_OBJECT : null;
    } catch (StreamConstraintsException excessive) {
      fault =
          "the JSON is nested more than " + MAX_DEPTH + " deep, or has too long a key or number";
    } catch (JsonProcessingException broken) {
      fault = "the JSON is broken: " + cause(broken);
    }
    return new JsonNode.Parsed(
        root.isEmpty() ? new JsonNode("", JsonNode.Kind.LITERAL, "null", List.of()) : root.get(0),
        fault);
  }

  /** A container is added before it is filled, so that a fault keeps all that came before. */
  private static void addValue(JsonParser in, String key, List<JsonNode> parent)
      throws IOException {
    JsonToken token = in.currentToken();
    if (token == JsonToken.VALUE_STRING) {
      parent.add(new JsonNode(key, JsonNode.Kind.STRING, in.getText(), List.of()));
    } else if (token.isScalarValue()) {
      // Python writes NaN and Infinity, which JSON lacks.
      boolean foreign = in.getText().contains("N") || in.getText().contains("I");
      parent.add(
          new JsonNode(key, JsonNode.Kind.LITERAL, foreign ? "null" : in.getText(), List.of()));
    } else {
      boolean object = token == JsonToken.START_OBJECT;
      List<JsonNode> children = new ArrayList<>();
      parent.add(
          new JsonNode(key, object ? JsonNode.Kind.OBJECT : JsonNode.Kind.ARRAY, "", children));
      while (!in.nextValue().isStructEnd()) {
        addValue(in, object ? in.currentName() : Integer.toString(children.size()), children);
      }
    }
  }

  /** Jackson's own words speak of its features and quote the input at any length. */
  private static String cause(JsonProcessingException broken) {
    if (broken instanceof JsonEOFException
        || broken.getLocation() == null
        || broken.getOriginalMessage().contains("end-of-input")) {
      return "the object is not closed";
    }
    int line = broken.getLocation().getLineNr();
    return "unexpected text at column "
        + broken.getLocation().getColumnNr()
        + (line == 1 ? " of the object" : " of the object's line " + line);
  }

  /** Returns a value without its white space, and with its numbers as they were spelt. */
  static Field field(JsonNode value) {
    return switch (value.kind()) {
      case STRING -> Field.ofText(value.key(), value.text());
      case LITERAL -> Field.ofJson(value.key(), value.text());
      default -> Field.ofJson(value.key(), text(out -> write(out, value)));
    };
  }

  public static String object(List<Field> members) {
    return text(
        out -> {
          out.writeStartObject();
          for (Field member : members) {
            out.writeFieldName(member.name());
            write(out, member);
          }
          out.writeEndObject();
        });
  }

  /**
   * Returns the JSON for a list or map of strings, numbers, booleans, JSON fields, lists and maps.
   */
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
    } else if (value instanceof JsonNode node && node.isObject()) {
      out.writeStartObject();
      for (JsonNode member : node.children()) {
        out.writeFieldName(member.key());
        write(out, member);
      }
      out.writeEndObject();
    } else if (value instanceof JsonNode node) {
      write(out, node.isArray() ? node.children() : field(node));
    } else if (value instanceof Field field) {
      if (field.isJson()) {
        out.writeRawValue(field.value());
      } else {
        out.writeString(field.value());
      }
    } else if (value instanceof CharSequence string) {
      out.writeString(string.toString());
    } else {
      out.writeRawValue(ResultRecords.scalar(value));
    }
  }
}
