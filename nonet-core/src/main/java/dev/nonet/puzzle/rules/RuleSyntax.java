package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Dimensions;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.stream.IntStream;

/** A rule as a line of text: its id, its numbers, and its cells, with a slash between groups. */
public final class RuleSyntax {
  private static final int MAX_DIGITS = 9;
  private static final int MAX_QUOTED = 40;

  private RuleSyntax() {}

  /** Returns the line for a rule, without numbers that go without saying. */
  public static String write(Rule rule) {
    Dimensions grid = Dimensions.of(rule);
    Signature signature = RuleTypes.of(rule).signature(grid);
    boolean isRun = signature.shape().isOutside();
    StringJoiner line = new StringJoiner(" ").add(rule.id());
    if (!signature.numbers().isDefault(rule.numbers())) {
      for (int number : rule.numbers()) {
        line.add(Integer.toString(number));
      }
    }
    StringJoiner groups = new StringJoiner(" / ");
    for (int[] group : rule.groups()) {
      StringJoiner cells = new StringJoiner(isRun ? "-" : " ");
      for (int i = 0; i < group.length; i++) {
        if (!isRun || i == 0 || i == group.length - 1) {
          cells.add(grid.name(group[i]));
        }
      }
      groups.add(cells.toString());
    }
    return (groups.length() == 0 ? line : line.add(groups.toString())).toString();
  }

  /** Returns the rule that a line spells, or throws an {@link IllegalArgumentException}. */
  public static Rule read(int size, String line) {
    StringTokenizer words = new StringTokenizer(line.toLowerCase(Locale.ROOT), " \t\r\n,/", true);
    List<String> tokens = new ArrayList<>();
    while (words.hasMoreTokens()) {
      String word = words.nextToken();
      if (!word.isBlank() && !word.equals(",")) {
        tokens.add(word);
      }
    }
    String id = RuleTypes.byId(tokens.isEmpty() ? "" : tokens.get(0)).id();
    int at = 1;
    IntStream.Builder numbers = IntStream.builder();
    while (at < tokens.size() && number(tokens.get(at)) >= 0) {
      numbers.add(number(tokens.get(at++)));
    }
    int[][] groups = groups(Dimensions.square(size), tokens.subList(at, tokens.size()));
    return Rule.of(size, id, numbers.build().toArray(), groups);
  }

  private static int[][] groups(Dimensions grid, List<String> tokens) {
    List<int[]> groups = new ArrayList<>();
    IntStream.Builder group = IntStream.builder();
    for (String token : tokens) {
      if (token.equals("/")) {
        groups.add(group.build().toArray());
        group = IntStream.builder();
      } else {
        Arrays.stream(cells(grid, token)).forEach(group);
      }
    }
    if (!tokens.isEmpty()) {
      groups.add(group.build().toArray());
    }
    return groups.toArray(new int[0][]);
  }

  private static int[] cells(Dimensions grid, String token) {
    int dash = token.indexOf('-');
    if (dash <= 0 || dash == token.length() - 1) {
      return new int[] {cell(grid, token)};
    }
    int[] run =
        grid.run(cell(grid, token.substring(0, dash)), cell(grid, token.substring(dash + 1)));
    if (run.length == 0) {
      throw new IllegalArgumentException(
          token + " does not run along a row, a column or a diagonal");
    }
    return run;
  }

  private static int cell(Dimensions grid, String name) {
    int middle = name.indexOf('c');
    int row = name.startsWith("r") && middle > 0 ? number(name.substring(1, middle)) : -1;
    int column = number(name.substring(middle + 1));
    if (row < 0 || column < 0) {
      String hint = number(name) >= 0 ? "; numbers stand before the cells" : "";
      throw new IllegalArgumentException(quote(name) + " is not a cell such as r1c2" + hint);
    }
    if (!grid.contains(row - 1, column - 1)) {
      throw new IllegalArgumentException(
          name + " is outside the " + grid.rowCount() + "x" + grid.columnCount() + " grid");
    }
    return grid.cellAt(row - 1, column - 1);
  }

  /** Returns the number that the text spells, or -1. */
  private static int number(String text) {
    boolean digits = !text.isEmpty() && text.length() <= MAX_DIGITS;
    for (int i = 0; digits && i < text.length(); i++) {
      digits = text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
    return digits ? Integer.parseInt(text) : -1;
  }

  static String quote(String text) {
    return "'" + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + "'";
  }
}
