package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.custom.Definition;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.List;
import java.util.StringJoiner;

/** A rule in words, for hints and messages. */
public final class RuleWording {
  /** A sentence spells out so many parts of a rule, and counts the rest. */
  private static final int MAX_PARTS = 6;

  /** A sentence lists so many cells. */
  private static final int MAX_CELLS = 12;

  private RuleWording() {}

  /** Gives "the cage at r1c1". */
  public static String name(Rule rule) {
    RuleType type = RuleTypes.of(rule);
    int[][] groups = rule.groups();
    int[] cells = groups.length > 0 ? groups[0] : RuleType.cellsWithin(rule);
    // A rule on several lines is at none of them more than at the others.
    boolean isSpread = type.shape() == RuleShape.DEFINED_LINES && groups.length > 1;
    if (cells.length == 0 || isSpread) {
      return "the " + noun(rule);
    }
    String first = rule.shape().cellName(cells[0]);
    if (type.shape().isOutside() && cells.length > 1) {
      String last = rule.shape().cellName(cells[cells.length - 1]);
      return "the " + type.noun() + " from " + first + " to " + last;
    }
    return "the " + noun(rule) + " at " + first;
  }

  /** A rule that a setter has named goes by that name. */
  private static String noun(Rule rule) {
    RuleType type = RuleTypes.of(rule);
    String own = type.shape() == RuleShape.DEFINED_LINES ? Definition.of(rule).name() : "";
    return own.isEmpty() ? type.noun() : own + (rule.groups().length > 1 ? " rule" : " line");
  }

  /** Gives "the cage at r1c1 asks that its values differ and sum to 15". */
  public static String description(Rule rule) {
    return name(rule) + " asks that " + demand(rule);
  }

  private static String demand(Rule rule) {
    List<Rule> parts = rule.parts();
    RuleType type = RuleTypes.of(rule);
    if (type.shape() == RuleShape.DEFINED_LINES && rule.groups().length > 1) {
      return "along each of its lines, " + type.demand(rule).replace("its values", "the values");
    }
    if (parts.isEmpty()) {
      return type.demand(rule);
    }
    if (rule.id().equals("repeat")) {
      return statement(parts.get(0)) + ", " + places(rule);
    }
    StringJoiner spelt = new StringJoiner(", " + rule.id() + " ");
    parts.stream().limit(MAX_PARTS).forEach(part -> spelt.add(statement(part)));
    int more = parts.size() - MAX_PARTS;
    return more > 0 ? spelt.add("so on (" + more + " more)").toString() : spelt.toString();
  }

  private static String places(Rule repeat) {
    int[] places = repeat.cells();
    if (places.length == 0) {
      return "and likewise wherever it can be moved";
    }
    return "if it is moved to start at "
        + (places.length > 1 ? "each of " : "")
        + (places.length > MAX_CELLS
            ? places.length + " cells"
            : CellNames.write(repeat.shape(), places));
  }

  /** States a rule within another. No picture may show it, so the words give its cells. */
  private static String statement(Rule part) {
    RuleType type = RuleTypes.of(part);
    String demand = demand(part);
    if (type.shape() == RuleShape.RULES) {
      return "(" + demand + ")";
    }
    int count = part.cells().length;
    String cells = count > MAX_CELLS ? "" : CellNames.write(part.shape(), part.groups());
    if (type.shape() == RuleShape.FORMULA || (count == 1 && demand.startsWith("its value is"))) {
      return demand.replace("its value", cells);
    }
    boolean listsCells = !cells.isEmpty() && !type.shape().isOutside();
    return (listsCells ? "the " + noun(part) + " at " + cells : name(part))
        + " holds ("
        + demand
        + ")";
  }
}
