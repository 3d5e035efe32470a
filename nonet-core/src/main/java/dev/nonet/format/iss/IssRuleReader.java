package dev.nonet.format.iss;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.cells.Tokens;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns items into rules, and combines those within an Or, an And or a Replicate. */
final class IssRuleReader {
  private static final int MAX_COPIED_CELLS = 1_000_000;

  private final PuzzleBuilder builder;
  private final Shape shape;
  private final IssCells names;
  private final List<String> warnings;
  private final IssDefinitions definitions;

  /** The types of item that stand within an Or. */
  private final Set<String> optionalTypes = new HashSet<>();

  private long copiedCells;

  IssRuleReader(PuzzleBuilder builder, List<String> warnings) {
    this.builder = builder;
    this.warnings = warnings;
    shape = builder.shape();
    names = new IssCells(shape);
    definitions = new IssDefinitions(names);
  }

  /** Returns the rules of a string's outermost items. A given is a {@code one-of} of one cell. */
  List<Rule> read(List<IssItem> items) {
    List<Rule> rules = allOf(items, false);
    for (IssItem item : items) {
      List<String> marks =
          switch (item.type()) {
            case "StrictKropki" -> List.of("WhiteDot", "BlackDot");
            case "StrictXV" -> List.of("X", "V");
            default -> List.of();
          };
      if (marks.stream().anyMatch(optionalTypes::contains)) {
        throw new PuzzleFormatException(item.type() + " has no meaning with a mark within an .Or");
      }
    }
    return rules;
  }

  private List<Rule> allOf(List<IssItem> items, boolean isOptional) {
    List<Rule> rules = new ArrayList<>();
    IssNamedRules named = new IssNamedRules(builder, rules, warnings);
    for (IssItem item : items) {
      if (isOptional) {
        optionalTypes.add(item.type());
      }
      if (item.type().equals("Or")) {
        List<List<Rule>> options =
            item.parts().stream().map(part -> allOf(List.of(part), true)).toList();
        item.read(() -> rules.add(Rule.anyOf(shape, options.stream().map(this::asOne).toList())));
      } else {
        List<Rule> parts = item.parts().isEmpty() ? List.of() : allOf(item.parts(), isOptional);
        item.read(() -> add(item, parts, rules, named));
      }
    }
    return rules;
  }

  private Rule asOne(List<Rule> rules) {
    return rules.size() == 1 ? rules.get(0) : Rule.allOf(shape, rules);
  }

  private void add(IssItem item, List<Rule> parts, List<Rule> rules, IssNamedRules named) {
    require(
        !IssReader.OF_THE_LAYOUT.contains(item.type()),
        "it cannot stand within an .Or, .And or .Replicate");
    switch (item.type()) {
      case "SearchPriority" -> {}
      case "And" -> rules.addAll(parts);
      case "Replicate" -> parts.forEach(part -> rules.addAll(copies(item, part)));
      case "", "Given" -> item.arguments().forEach(argument -> rules.add(given(argument)));
      case "Pair", "PairX", "Binary", "BinaryX" -> rules.addAll(definitions.pairs(item));
      case "NFA" -> rules.addAll(definitions.automata(item));
      case "Regex" -> rules.addAll(definitions.patterns(item));
      case "ConnectedValues" -> rules.addAll(connected(item));
      default -> named.add(item);
    }
  }

  private Rule given(String argument) {
    List<String> parts = Tokens.split(argument, '_');
    int[] cell = {names.cell(parts.get(0))};
    int[] values = IssItem.numbers(parts.subList(1, parts.size()));
    require(values.length > 0, "'" + parts.get(0) + "' lacks its values, as in R1C1_5");
    Arrays.stream(values).forEach(builder::rankOf);
    return Rule.of(shape, "one-of", values, cell);
  }

  private List<Rule> connected(IssItem item) {
    int[] cells = names.area(item.argument(0)).cells();
    int[] values = IssItem.numbers(Tokens.split(item.argument(1), '_'));
    Rule area = Rule.of(shape, "connected", values, cells);
    if (item.argument(2).isEmpty()) {
      return List.of(area);
    }
    int[] count = Runs.join(new int[] {item.number(2)}, values);
    return List.of(area, Rule.of(shape, "count", count, cells));
  }

  /**
   * Returns the copies as one {@code repeat}, or else singly: givens read better so, and a {@code
   * repeat} cannot hold another.
   */
  private List<Rule> copies(IssItem replicate, Rule rule) {
    int origin = names.cell(replicate.argument(1).isEmpty() ? "R1C1" : replicate.argument(1));
    int[] cells = RuleType.cellsWithin(rule);
    List<Rule> copies = new ArrayList<>();
    for (int offset : IssBits.read(replicate.argument(0)).stream().toArray()) {
      int target = origin + offset;
      require(target < shape.cellCount(), "a copy lies outside the grid");
      int down = shape.rowOf(target) - shape.rowOf(origin);
      int right = shape.columnOf(target) - shape.columnOf(origin);
      require(shape.step(origin, down, right) == target, "a copy lies outside the grid");
      copiedCells += 1 + cells.length;
      require(copiedCells <= MAX_COPIED_CELLS, "the copies pass the limit of 1,000,000 cells");
      copies.add(rule.movedBy(down, right));
    }
    if (copies.size() < 2
        || cells.length == 0
        || rule.id().equals("one-of")
        || RuleType.occursIn(rule, "repeat")) {
      return copies;
    }
    return List.of(
        rule.repeatedAt(copies.stream().mapToInt(copy -> RuleType.cellsWithin(copy)[0]).toArray()));
  }
}
