package dev.nonet.format.text;

import dev.nonet.format.PuzzleFormatException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Takes links apart. Nothing is ever fetched. */
public final class WebAddress {
  private WebAddress() {}

  /** Returns the decoded value of a parameter, or the empty string. */
  public static String parameter(String link, String name) {
    // A page may have spelt the & as any entity, such as &#038;.
    String value = rawParameter(link.replace(";" + name + "=", "&" + name + "="), name);
    return value == null ? "" : decoded(value);
  }

  /** Returns the value of a parameter as it is written, or null. */
  public static @Nullable String rawParameter(String link, String name) {
    for (String before : List.of("?", "&", "&amp;")) {
      String key = before + name + "=";
      int at = Math.max(link.indexOf(key), link.indexOf(key.toUpperCase(Locale.ROOT)));
      if (at >= 0) {
        return rawValueAt(link, at + key.length());
      }
    }
    return null;
  }

  /** Returns the decoded value that starts at an index. */
  public static String valueAt(String link, int from) {
    return decoded(rawValueAt(link, from));
  }

  private static String rawValueAt(String link, int from) {
    int to = from;
    while (to < link.length() && !Characters.isOneOf("&#)]>\"', \t", link.charAt(to))) {
      to++;
    }
    return link.substring(from, to);
  }

  /** Leaves out a query that follows the value, and keeps a plus, which base 64 uses. */
  private static String decoded(String value) {
    int query = value.indexOf('?');
    try {
      return URLDecoder.decode(
          (query < 0 ? value : value.substring(0, query)).replace("+", "%2B"),
          StandardCharsets.UTF_8);
    } catch (IllegalArgumentException damaged) {
      throw new PuzzleFormatException("the link has a % without two hexadecimal digits after it");
    }
  }
}
