package dev.nonet.format.rules;

import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.CellNames;
import dev.nonet.puzzle.rules.RuleSyntax;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Knows the rules that must not be cut into words: formulas, and those with a definition in quotes
 * or with rules in brackets. Their ids are everyday words, so they are known by their form.
 */
public final class OwnRules {
  private static final String SIGNS = "=<>≠≤≥";
  private static final Pattern CELLS = Pattern.compile(CellNames.PATTERN);

  private static final Pattern WITH_ID =
      Pattern.compile(
          "(?:pair|all-pairs|regex|automaton)\\s*\"[^\"]*(?:$|\"[\\s,]*(?:all\\b|\\w+\\.all|"
              + CellNames.PATTERN
              + "))|formula[\\s\"].*?"
              + CellNames.PATTERN);

  private static final Pattern BEFORE_BRACKET =
      Pattern.compile("(?:(or|and|repeat)\\b([^()]*+))?\\([\\s(]*+");

  private static final Pattern BETWEEN_BRACKETS = Pattern.compile("\\)\\s*(or|and)\\s*\\(");
  private static final Pattern ID_IN_BRACKET = Pattern.compile("\\((or|and|repeat)\\s*([()]|$)");
  private static final Pattern OPERATOR = Pattern.compile("\\b(abs|min|max|not|and|or|div|mod)\\b");

  /** With 1 for each cell and + for each operator, this is in prose and in rows, but no formula. */
  private static final Pattern NO_FORMULA =
      Pattern.compile("[\\p{L}.:\\[{]|\\d\\s+\\d|\\)\\s*\\d|\\d\\s*\\(|\\d{10}|[-=]>");

  /** Forums write a placement as {@code r1c3=5}, and an elimination as {@code r2c2<>4}. */
  private static final Pattern SOLVING_STEP =
      Pattern.compile("<>\\s*\\d|^(?:\\(?r\\d+c\\d+\\s*=\\s*\\d+\\)?(?:[\\s,]|and)*+)++$");

  private OwnRules() {}

  /** A quick test, which most lines fail. */
  static boolean mayStandIn(String text) {
    return Characters.containsAny(text, SIGNS + "\"(");
  }

  /** Returns whether a text without a comment starts with such a rule, sound or not. */
  static boolean starts(String text) {
    if (!mayStandIn(text)) {
      return false;
    }
    String lower = text.strip().toLowerCase(Locale.ROOT);
    return WITH_ID.matcher(lower).lookingAt() || isFormula(lower) || holdsRules(lower);
  }

  private static boolean isFormula(String lower) {
    return RuleSyntax.isFormula(lower)
        && !SOLVING_STEP.matcher(lower).find()
        && !NO_FORMULA
            .matcher(OPERATOR.matcher(CELLS.matcher(lower).replaceAll("1")).replaceAll("+"))
            .find();
  }

  private static boolean holdsRules(String lower) {
    Matcher start = BEFORE_BRACKET.matcher(lower);
    if (!start.lookingAt()) {
      return false;
    }
    List<String> inside = Tokens.words(lower.substring(start.end()), " \t()");
    boolean hasId = start.group(1) != null;
    if (hasId
        && !Tokens.words(start.group(2), " \t,").stream().allMatch(RuleStatement::namesCells)) {
      return false;
    }
    if (inside.isEmpty()) {
      return hasId;
    }
    String first = inside.get(0);
    boolean isRule = Rule.ids().contains(first) || first.equals("allow");
    return hasId
        ? isRule
            || RuleSyntax.isFormula(lower.substring(start.end()))
            || CELLS.matcher(lower).results().count() > 1
        : ((isRule || RuleSyntax.isFormula(lower)) && BETWEEN_BRACKETS.matcher(lower).find())
            || ID_IN_BRACKET.matcher(lower).lookingAt();
  }

  /** Returns where a statement ends: at a semicolon or a comment outside quotes. */
  static int end(String line, int from) {
    boolean isQuoted = false;
    for (int at = from; at < line.length(); at++) {
      char symbol = line.charAt(at);
      isQuoted ^= symbol == '"';
      if (!isQuoted && (symbol == ';' || symbol == '#' || line.startsWith("//", at))) {
        return at;
      }
    }
    return line.length();
  }

  /** Returns a line without its comment, if it is to be joined to a statement that is open. */
  public static String withoutComment(String line) {
    int end = end(line, 0);
    return line.startsWith(";", end) ? line : line.substring(0, end);
  }

  /** Returns how many more brackets a text opens than it closes, outside quotes. */
  public static int openBrackets(String text) {
    String bare = text.replaceAll("\"[^\"]*\"", "");
    return Characters.count('(', bare) - Characters.count(')', bare);
  }
}
