package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * What stands in the quotes of a rule of one's own: perhaps a name and a colon, and then its body.
 */
public record Definition(String name, String body) {
  private static final int MAX_NAME = 60;

  /** Keeps only the words of a name, so that it needs no escapes in any format. */
  public Definition {
    String words = name.replaceAll("[^\\p{L}\\p{N}'-]+", " ").strip();
    name =
        words
            .codePoints()
            .limit(MAX_NAME)
            .mapToObj(Character::toString)
            .collect(Collectors.joining())
            .strip();
  }

  /** Returns the definition of a rule. */
  public static Definition of(Rule rule) {
    String text = rule.definition();
    int colon = text.indexOf(':');
    return new Definition(text.substring(0, Math.max(colon, 0)), text.substring(colon + 1).strip());
  }

  /** Returns its name in quotes, or a description if it has none. */
  String nameOr(String description) {
    return name.isEmpty() ? description : "the rule '" + name + "'";
  }

  /**
   * Reads moves such as {@code 1,2->3 4->1,2}, and gives each number on the left with each on the
   * right.
   */
  static void readArrows(String text, Consumer<int[]> action) {
    for (String arrow : text.strip().replaceAll("\\s*(,|->)\\s*", "$1").split("\\s+", -1)) {
      String[] sides = arrow.split("->", -1);
      if (sides.length == 2) {
        for (int left : numbers(sides[0])) {
          Arrays.stream(numbers(sides[1])).forEach(right -> action.accept(new int[] {left, right}));
        }
      } else if (!arrow.isEmpty()) {
        throw new IllegalArgumentException("an entry of a table is written like 1,2->3");
      }
    }
  }

  private static int[] numbers(String list) {
    String[] items = list.split(",", -1);
    if (items.length > Long.SIZE
        || !Arrays.stream(items).allMatch(item -> item.matches("\\d{1,6}"))) {
      throw new IllegalArgumentException("an entry of a table is written like 1,2->3");
    }
    return Arrays.stream(items).mapToInt(Integer::parseInt).toArray();
  }

  /** Returns the digit of a value that a definition names, or throws if there is no such value. */
  static int digit(ValueRange values, int value) {
    if (value < values.lowest() || value > values.highest()) {
      throw new IllegalArgumentException(
          value + " is not among the values " + values.lowest() + "-" + values.highest());
    }
    return values.digit(value);
  }

  @Override
  public String toString() {
    return name.isEmpty() ? body : name + ": " + body;
  }
}
