package dev.nonet.format.rules;

import dev.nonet.format.PuzzleFormatException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Knows what people often mean by a statement that is refused. Its reader names only the word at
 * which it stopped, and this says what to type instead.
 */
final class CommonSlips {
  private static final Pattern COMMA_IN_TABLE =
      Pattern.compile("->\\s*+\\d++(?:\\s*+,\\s*+\\d++){1,64}\\s*+->");
  private static final Pattern NINE_FACTORS =
      Pattern.compile("[c.]\\d++(?:\\s*+[*×]\\s*+[a-z][\\w.]*\\d){8}");

  private CommonSlips() {}

  /** Adds a statement to a puzzle, or throws with the most helpful cause. */
  static void addOrExplain(RuleStatement statement, PuzzleBuilder builder) {
    try {
      statement.addTo(builder);
    } catch (IllegalArgumentException refusal) {
      String advice = advice(statement);
      throw advice == null ? refusal : new PuzzleFormatException(advice);
    }
  }

  private static @Nullable String advice(RuleStatement statement) {
    String text = String.join(" ", statement.arguments()).toLowerCase(Locale.ROOT);
    if (statement.isOwn()) {
      if (COMMA_IN_TABLE.matcher(text).find()) {
        return "a space parts the entries of a table, and a comma only its values: 1->2,3 2->3";
      }
      return NINE_FACTORS.matcher(text).find() ? "a formula multiplies at most 8 cells" : null;
    }
    boolean isRule = statement.isKnown() || RuleStatement.startsWithCell(statement.id());
    if (isRule && (" " + text + " ").contains(" or ")) {
      return "the rules beside an 'or' stand in brackets: (odd r1c1) or (thermo r1c1-r1c3)";
    }
    String hyphenated = (statement.id() + " " + text).toLowerCase(Locale.ROOT).replace(' ', '-');
    return ShapeLines.ids().stream()
        .filter(id -> !ShapeLines.isName(id) && hyphenated.startsWith(id + "-"))
        .findAny()
        .map(ShapeLines::spelling)
        .orElse(null);
  }
}
