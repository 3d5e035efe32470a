package dev.nonet.puzzle.rules.type;

import java.util.Arrays;
import java.util.List;

/**
 * The numbers that a rule takes: how many, how large, and what they mean.
 *
 * @param meaning what a message or a form calls them: {@code a sum}, {@code values}
 * @param defaults the numbers of a rule that is given none
 */
public record NumberRange(
    String meaning, int leastCount, int mostCount, int least, int most, List<Integer> defaults) {
  /** The meaning of a list of values, whose order does not matter. */
  public static final String VALUES = "values";

  /** No number at all. */
  public static final NumberRange NONE = new NumberRange("", 0, 0, 0, 0, List.of());

  /** Larger than any sum of a grid, and small enough for sums of weights to stay within an int. */
  static final int MAX_NUMBER = 1_000_000;

  /** Returns exactly one number, which may be larger than any grid can reach. */
  public static NumberRange one(String meaning, int least) {
    return new NumberRange(meaning, 1, 1, least, MAX_NUMBER, List.of());
  }

  /** Returns this range for a rule that also has a meaning without a number. */
  public NumberRange optional() {
    return new NumberRange(meaning, 0, mostCount, least, most, defaults);
  }

  /** Returns this range with a number that goes without saying. */
  public NumberRange byDefault(int number) {
    return new NumberRange(meaning, leastCount, mostCount, least, most, List.of(number));
  }

  /** Returns the numbers of a rule that is given these. */
  public int[] orDefaults(int[] given) {
    int[] numbers = new int[given.length == 0 ? defaults.size() : given.length];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = given.length == 0 ? defaults.get(i) : given[i];
    }
    return numbers;
  }

  /** Returns whether a rule that is given no numbers has these. */
  public boolean isDefault(int[] numbers) {
    return Arrays.equals(numbers, orDefaults(new int[0]));
  }
}
