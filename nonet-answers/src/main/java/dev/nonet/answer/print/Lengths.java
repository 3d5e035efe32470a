package dev.nonet.answer.print;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lengths such as {@code 15mm} and {@code 6x9in}, and gives them in points. */
final class Lengths {
  private static final Pattern LENGTH =
      Pattern.compile("(\\d{1,6}(?:\\.\\d*)?|\\.\\d+)(mm|cm|in|pt)?");
  private static final Map<String, Double> POINTS =
      Map.of("mm", 72 / 25.4, "cm", 72 / 2.54, "in", 72.0, "pt", 1.0);

  private Lengths() {}

  /**
   * Returns the lengths of a list, or none if it is unreadable. A number without a unit has that of
   * the next one, and 0 needs none.
   *
   * @param separator a regular expression
   */
  static double[] parse(String text, String separator) {
    String[] words = text.toLowerCase(Locale.ROOT).strip().split("\\s*" + separator + "\\s*", -1);
    double[] lengths = new double[words.length];
    String unit = "";
    for (int i = words.length - 1; i >= 0; i--) {
      Matcher length = LENGTH.matcher(words[i].replaceFirst("\\s+(?=[a-z])", ""));
      if (!length.matches()) {
        return new double[0];
      }
      unit = Objects.requireNonNullElse(length.group(2), unit);
      double number = Double.parseDouble(length.group(1));
      if (unit.isEmpty() && number != 0) {
        return new double[0];
      }
      lengths[i] = number * POINTS.getOrDefault(unit, 0.0);
    }
    return lengths;
  }

  /** Reads one length, or says what the option takes. */
  static double one(OptionValues given, Option option, String examples) {
    String text = given.text(option, "");
    double[] lengths = parse(text, ",");
    if (lengths.length != 1) {
      throw given.wrong(
          option, " takes a length with its unit, such as " + examples + ", not '" + text + "'");
    }
    return lengths[0];
  }
}
