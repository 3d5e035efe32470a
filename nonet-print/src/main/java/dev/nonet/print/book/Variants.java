package dev.nonet.print.book;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a reader calls a puzzle: "Killer", "6x6 Jigsaw", "Thermo + Arrow". */
public final class Variants {
  public static final String CLASSIC = "Classic";

  /** Rules that a setter defines, which only each puzzle's own caption can explain. */
  static final String CUSTOM = "Custom";

  private static final int MOST_NAMED = 3;

  /** Any other rule goes by its id. Rules that share a name share a page. */
  private static final Map<String, String> NAMES =
      Map.ofEntries(
          Map.entry("cage", "Killer"),
          Map.entry("sum", "Sum Cage"),
          Map.entry("white-dot", "Kropki"),
          Map.entry("black-dot", "Kropki"),
          Map.entry("negative-white", "Kropki"),
          Map.entry("negative-black", "Kropki"),
          Map.entry("x", "XV"),
          Map.entry("v", "XV"),
          Map.entry("negative-xv", "XV"),
          Map.entry("odd", "Odd-Even"),
          Map.entry("even", "Odd-Even"),
          Map.entry("greater", "Greater Than"),
          Map.entry("quad", "Quadruple"),
          Map.entry("anti-consecutive", "Non-Consecutive"));

  private static final Set<RuleShape> DEFINED =
      Set.of(RuleShape.DEFINED_LINES, RuleShape.FORMULA, RuleShape.RULES);

  private Variants() {}

  public static String nameOf(Puzzle puzzle) {
    List<String> parts = partsOf(puzzle);
    Shape.Area grid = puzzle.layout().shape().grids().get(0);
    String size = grid.rowCount() + "x" + grid.columnCount();
    String name = parts.size() > MOST_NAMED ? "Mixed" : String.join(" + ", parts);
    if (!size.equals("9x9")) {
      return (size + " " + name).strip();
    }
    return name.isEmpty() ? CLASSIC : name;
  }

  /** Returns the name of each thing that sets a puzzle apart, in an order that never varies. */
  static List<String> partsOf(Puzzle puzzle) {
    Set<String> ids = rulesOf(puzzle).stream().map(Rule::id).collect(Collectors.toSet());
    return Stream.concat(
            GridVariant.of(puzzle).stream().map(GridVariant::title),
            RuleTypes.ids().stream().filter(ids::contains).map(Variants::nameOfRule))
        .distinct()
        .toList();
  }

  /** Returns the rules, with the parts of an {@code and} or a {@code repeat} in its place. */
  static List<Rule> rulesOf(Puzzle puzzle) {
    return puzzle.rules().stream().flatMap(Variants::unwrapped).toList();
  }

  private static Stream<Rule> unwrapped(Rule rule) {
    return rule.id().equals("and") || rule.id().equals("repeat")
        ? rule.parts().stream().flatMap(Variants::unwrapped)
        : Stream.of(rule);
  }

  static String nameOfRule(String id) {
    if (DEFINED.contains(RuleTypes.byId(id).shape())) {
      return CUSTOM;
    }
    String words =
        Arrays.stream(id.split("-"))
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(Collectors.joining(id.matches("(anti|x)-.*") ? "-" : " "));
    return NAMES.getOrDefault(id, words);
  }
}
