package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.custom.Formula;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.RuleValidator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A rule as a line of text: its id, a definition in quotes or numbers, its cells with a slash
 * between groups, and the rules within it in brackets. A formula needs no id.
 */
public final class RuleSyntax {
  private static final int MAX_QUOTED = 40;
  private static final Pattern CELL = Pattern.compile("(?<![a-z.])" + CellNames.PATTERN);

  /** Elsewhere a dash joins the ends of a run, so as an item of a list it is no sure minus. */
  private static final Pattern RUN_IN_LIST =
      Pattern.compile("(?i)(?:m(?:in|ax)\\s*\\(|,)\\s*[a-z][\\w.]*+-[a-z][\\w.]*+\\s*[,)]");

  private RuleSyntax() {}

  /** Returns the line for a rule, without numbers that go without saying. */
  public static String write(Rule rule) {
    Shape grid = rule.shape();
    RuleType type = RuleTypes.of(rule);
    StringJoiner line = new StringJoiner(" ").add(rule.id());
    if (type.shape() == RuleShape.FORMULA) {
      return line.add(Formula.spell(rule)).toString();
    }
    if (!rule.definition().isEmpty()) {
      line.add('"' + rule.definition() + '"');
    }
    if (!type.hasUsualNumbers(rule)) {
      for (int number : rule.numbers()) {
        line.add(Integer.toString(number));
      }
    }
    int[] cells = rule.cells();
    if (type.shape().isOutside() && cells.length > 1) {
      line.add(grid.cellName(cells[0]) + "-" + grid.cellName(cells[cells.length - 1]));
    } else if (cells.length > 0) {
      line.add(CellNames.write(grid, rule.groups()));
    }
    rule.parts().forEach(part -> line.add("(" + part + ")"));
    return line.toString();
  }

  /** Returns the rule that a line spells, or throws an {@link IllegalArgumentException}. */
  public static Rule read(Shape grid, String line) {
    String text = line.strip().replace('“', '"').replace('”', '"');
    Bracketed bracketed = Bracketed.of(text);
    List<String> words = words(bracketed.outside());
    String first = words.isEmpty() ? "" : words.get(0);
    if (first.equals("repeat")) {
      return repeat(grid, bracketed, words.subList(1, words.size()));
    }
    boolean isCombination =
        (first.equals("or") || first.equals("and")) && words.stream().allMatch(first::equals);
    if (isCombination) {
      List<Rule> parts = bracketed.read(grid);
      return first.equals("or") ? Rule.anyOf(grid, parts) : Rule.allOf(grid, parts);
    }
    if (Set.copyOf(words).equals(Set.of("or", "and"))) {
      throw new IllegalArgumentException("to mix or with and, put one of them in brackets");
    }
    if (words.isEmpty() && bracketed.inside().size() == 1) {
      return read(grid, bracketed.inside().get(0));
    }
    if (first.equals("formula")) {
      return formula(grid, text.replaceFirst("(?i)formula", "").replace('"', ' '));
    }
    if (text.startsWith("- ") && isFormula(text)) {
      throw new IllegalArgumentException(
          "the dash may be a minus or start an item of a list; put 'formula' before or after it");
    }
    return isFormula(text) ? formula(grid, text) : plain(grid, text);
  }

  /** Returns whether a text has no id, but starts as a formula does and compares cells. */
  public static boolean isFormula(String text) {
    String lower = text.strip().toLowerCase(Locale.ROOT);
    return lower.chars().anyMatch(symbol -> "=<>≠≤≥".indexOf(symbol) >= 0)
        && (CELL.matcher(lower).lookingAt()
            || lower.matches("(?s)([-(|\\d]|(abs|min|max|not)\\b).*"))
        && CELL.matcher(lower).find();
  }

  private static Rule formula(Shape grid, String text) {
    if (RUN_IN_LIST.matcher(text).find()) {
      throw new IllegalArgumentException(
          "a formula has no runs of cells; list each cell, or put spaces around a minus");
    }
    Map<Integer, Integer> variables = new LinkedHashMap<>();
    String definition =
        CELL.matcher(text.toLowerCase(Locale.ROOT).replace('$', '?').replaceAll("\\s+", " "))
            .replaceAll(
                name -> {
                  int cell = CellNames.cell(grid, name.group());
                  return "\\$" + variables.computeIfAbsent(cell, unused -> variables.size() + 1);
                });
    if (variables.isEmpty()) {
      throw new IllegalArgumentException("formula takes a condition on cells: r1c1 + r1c2 = 7");
    }
    int[] cells = variables.keySet().stream().mapToInt(Integer::intValue).toArray();
    return Rule.of(grid, "formula", definition, cells);
  }

  private static Rule repeat(Shape grid, Bracketed bracketed, List<String> places) {
    List<Rule> parts = bracketed.read(grid);
    int[] cells =
        places.stream().flatMapToInt(word -> Arrays.stream(CellNames.read(grid, word))).toArray();
    return (parts.size() == 1 ? parts.get(0) : Rule.allOf(grid, parts)).repeatedAt(cells);
  }

  private static Rule plain(Shape grid, String text) {
    int open = text.indexOf('"');
    int close = text.indexOf('"', open + 1);
    if (open >= 0 && close < 0) {
      throw new IllegalArgumentException("a \" is never closed");
    }
    List<String> words =
        words(open < 0 ? text : text.substring(0, open) + " " + text.substring(close + 1));
    String typed = words.isEmpty() ? "" : words.get(0);
    RuleType type = RuleTypes.byId(typed.equals("allow") ? "one-of" : typed);
    if (type.shape() == RuleShape.RULES) {
      throw new IllegalArgumentException(typed + " takes rules, each in brackets");
    }
    if (type.shape() == RuleShape.DEFINED_LINES && open < 0) {
      throw new IllegalArgumentException(typed + " takes its definition, in double quotes");
    }
    int at = 1;
    IntStream.Builder numbers = IntStream.builder();
    while (open < 0 && at < words.size() && CellNames.number(words.get(at)) >= 0) {
      numbers.add(CellNames.number(words.get(at++)));
    }
    int[][] groups = groups(grid, words.subList(at, words.size()), type.shape().isPath());
    return open < 0
        ? Rule.of(grid, type.id(), numbers.build().toArray(), groups)
        : Rule.of(grid, type.id(), text.substring(open + 1, close), groups);
  }

  private static List<String> words(String text) {
    StringTokenizer tokens = new StringTokenizer(text.toLowerCase(Locale.ROOT), " \t\r\n,/", true);
    List<String> words = new ArrayList<>();
    while (tokens.hasMoreTokens()) {
      String word = tokens.nextToken();
      if (!word.isBlank() && !word.equals(",")) {
        words.add(word);
      }
    }
    return words;
  }

  private static int[][] groups(Shape grid, List<String> words, boolean arePaths) {
    List<int[]> groups = new ArrayList<>();
    IntStream.Builder group = IntStream.builder();
    int count = 0;
    int endOfRun = Shape.NO_CELL;
    for (String word : words) {
      if (word.equals("/")) {
        endOfRun = Shape.NO_CELL;
        groups.add(group.build().toArray());
        group = IntStream.builder();
      } else if (count <= RuleValidator.MAX_CELLS) {
        // Past the limit the rule is refused anyway, and a word can stand for many cells.
        int[] cells = CellNames.read(grid, word);
        // A line that bends is typed as two runs, which share the cell at the bend.
        boolean isRun = arePaths && word.contains("-");
        Arrays.stream(cells).skip(isRun && cells[0] == endOfRun ? 1 : 0).forEach(group);
        endOfRun = isRun ? cells[cells.length - 1] : Shape.NO_CELL;
        count += cells.length;
      }
    }
    if (!words.isEmpty()) {
      groups.add(group.build().toArray());
    }
    return groups.toArray(new int[0][]);
  }

  static String quote(String text) {
    return "'" + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + "'";
  }

  /** A text, parted into what stands within each outermost pair of brackets, and all the rest. */
  private record Bracketed(List<String> inside, String outside) {
    static Bracketed of(String text) {
      List<String> inside = new ArrayList<>();
      StringBuilder outside = new StringBuilder();
      boolean isQuoted = false;
      int depth = 0;
      int start = 0;
      for (int at = 0; at < text.length(); at++) {
        char symbol = text.charAt(at);
        isQuoted ^= symbol == '"';
        if (!isQuoted && symbol == '(') {
          start = depth++ == 0 ? at + 1 : start;
        } else if (depth == 0) {
          outside.append(symbol);
        } else if (!isQuoted && symbol == ')' && --depth == 0) {
          inside.add(text.substring(start, at));
          outside.append(' ');
        }
        if (depth > 2 * RuleValidator.MAX_DEPTH) {
          throw new IllegalArgumentException(
              "rules nest more than " + RuleValidator.MAX_DEPTH + " deep");
        }
      }
      if (depth > 0) {
        throw new IllegalArgumentException("a ( is never closed");
      }
      return new Bracketed(inside, outside.toString());
    }

    List<Rule> read(Shape grid) {
      return inside.stream().map(part -> RuleSyntax.read(grid, part)).toList();
    }
  }
}
