package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What stands in the quotes of a rule of one's own: perhaps a name and a colon, and then its body.
 */
public record Definition(String name, String body) {
  private static final int MAX_NAME = 60;
  private static final int MAX_NUMBER = 1_000_000;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}'-]+");

  /** Keeps only the words of a name, so that it needs no escapes in any format. */
  public Definition {
    String words = BETWEEN_WORDS.matcher(name).replaceAll(" ").strip();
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
   * Reads entries such as {@code 1,2->3 4->1,2}, and gives each number on the left of an arrow with
   * each on its right. A table may be megabytes long, so this is done without a regular expression.
   */
  static void readArrows(String text, Consumer<int[]> action) {
    CharBuffer rest = CharBuffer.wrap(text.strip());
    while (rest.hasRemaining()) {
      int[] lefts = numbers(rest);
      require(take(rest, '-') && take(rest, '>'));
      for (int right : numbers(rest)) {
        for (int left : lefts) {
          action.accept(new int[] {left, right});
        }
      }
    }
  }

  private static int[] numbers(CharBuffer rest) {
    int[] numbers = new int[0];
    do {
      skipSpaces(rest);
      require(startsWithDigit(rest) && numbers.length < Long.SIZE);
      int number = 0;
      while (startsWithDigit(rest)) {
        number = 10 * number + rest.get() - '0';
        require(number <= MAX_NUMBER);
      }
      numbers = Arrays.copyOf(numbers, numbers.length + 1);
      numbers[numbers.length - 1] = number;
    } while (take(rest, ','));
    return numbers;
  }

  private static boolean startsWithDigit(CharBuffer rest) {
    return rest.hasRemaining() && rest.charAt(0) >= '0' && rest.charAt(0) <= '9';
  }

  private static boolean take(CharBuffer rest, char symbol) {
    skipSpaces(rest);
    return rest.hasRemaining() && rest.charAt(0) == symbol && rest.get() == symbol;
  }

  private static void skipSpaces(CharBuffer rest) {
    while (rest.hasRemaining() && rest.charAt(0) == ' ') {
      rest.get();
    }
  }

  private static void require(boolean isWellFormed) {
    if (!isWellFormed) {
      throw new IllegalArgumentException("an entry of a table is written like 1,2->3");
    }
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
