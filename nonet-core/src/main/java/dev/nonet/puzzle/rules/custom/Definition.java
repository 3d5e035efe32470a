package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.Rule;
import java.util.regex.Pattern;

/**
 * What stands in the quotes of a rule of one's own: perhaps a name and a colon, and then its body.
 */
public record Definition(String name, String body) {
  private static final int MAX_NAME = 60;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}'-]+");

  /** Keeps only the words of a name, so that it needs no escapes in any format. */
  public Definition {
    String words = BETWEEN_WORDS.matcher(name).replaceAll(" ").strip();
    int length = Math.min(MAX_NAME, words.codePointCount(0, words.length()));
    name = words.substring(0, words.offsetByCodePoints(0, length)).strip();
  }

  /** Returns the definition of a rule. */
  public static Definition of(Rule rule) {
    String text = rule.definition();
    // In "a = 1 ? b = 2 : b = 3" and "(?:1|2)" the colon ends no name, and the parser must see it
    // all.
    int first = text.indexOf(':');
    int colon = text.lastIndexOf('?', first) < 0 ? first : -1;
    return new Definition(text.substring(0, Math.max(colon, 0)), text.substring(colon + 1).strip());
  }

  @Override
  public String toString() {
    return name.isEmpty() ? body : name + ": " + body;
  }
}
