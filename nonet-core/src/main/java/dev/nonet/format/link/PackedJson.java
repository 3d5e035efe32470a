package dev.nonet.format.link;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.spi.DataSyntax;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks the JSON of a link. Where a server has collapsed {@code //} to {@code /}, it mends that.
 */
public final class PackedJson {
  /** Damage shows within a few codes, so only the last slashes before it are suspects. */
  private static final int SUSPECTS = 3;

  private final DataSyntax syntax;
  private final UnaryOperator<String> toJson;

  /** How many more characters may be unpacked in all attempts together. */
  private int budget = 1 << 20;

  private int attempts = 256;

  private PackedJson(Format format, UnaryOperator<String> toJson) {
    syntax = DataSyntax.load(format);
    this.toJson = toJson;
  }

  /** Returns the object in a payload, whose text a format may first have to turn into JSON. */
  public static JsonValue read(Format format, String payload, UnaryOperator<String> toJson) {
    require(!payload.isEmpty(), "the link holds no puzzle");
    JsonValue json = new PackedJson(format, toJson).attempt(payload.replace(' ', '+'), 0);
    if (json == null) {
      throw new PuzzleFormatException("the link cannot be unpacked: it is cut short or damaged");
    }
    return json;
  }

  private @Nullable JsonValue attempt(String payload, int mendedUpTo) {
    LzString stream = new LzString(payload);
    String text = stream.unpack();
    JsonValue json = text == null ? null : parsed(text);
    budget -= stream.progress();
    int slash = stream.progress();
    for (int suspect = 0;
        json == null && suspect < SUSPECTS && budget > 0 && attempts-- > 0;
        suspect++) {
      slash = payload.lastIndexOf('/', slash - 1);
      if (slash < mendedUpTo) {
        break;
      }
      if (!payload.startsWith("///", slash - 2)) {
        json = attempt(payload.substring(0, slash) + "/" + payload.substring(slash), slash + 1);
      }
    }
    return json;
  }

  private @Nullable JsonValue parsed(String text) {
    try {
      return text.stripLeading().startsWith("{")
          ? new JsonValue(syntax.parseTree(toJson.apply(text)))
          : null;
    } catch (PuzzleFormatException garbled) {
      return null;
    }
  }
}
