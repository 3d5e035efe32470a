package dev.nonet.print.draw;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.CellNames;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.Arrays;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Rules in words, with all their parts and cells. A rule's own description leaves some out. */
record RuleWords(Scene scene, DefinedLines definitions) {
  /** A shorter run of cells is clearer written out. */
  private static final int SHORTEST_RUN = 4;

  /** The words of these speak of a mark that only their picture shows. */
  private static final Set<String> WITH_A_START =
      Set.of("thermo", "slow-thermo", "arrow", "pill-arrow");

  /** Returns a clause that states a rule, in which a definition goes by its letter. */
  String of(Rule rule) {
    Shape grid = rule.shape();
    RuleType type = RuleTypes.of(rule);
    String groups =
        Arrays.stream(rule.groups()).map(it -> cells(grid, it)).collect(Collectors.joining(" / "));
    if (WITH_A_START.contains(rule.id())) {
      scene.note("A line that is given in words has any bulb, circle or pill at its start.");
    }
    if (rule.cells().length == 1 && type.demand(rule).startsWith("its value is")) {
      return type.demand(rule).replace("its value", "cell " + groups);
    }
    return switch (type.shape()) {
      case FORMULA -> type.demand(rule);
      case DEFINED_LINES -> "rule " + definitions.letter(rule) + " holds along " + groups;
      case RULES -> combination(rule, groups);
      case GLOBAL, ROW_OR_COLUMN, DIAGONAL -> rule.description();
      default -> "the " + type.noun() + " at " + groups + " asks that " + type.demand(rule);
    };
  }

  private String combination(Rule rule, String places) {
    StringJoiner parts =
        new StringJoiner(rule.id().equals("or") ? " or " : " and ").setEmptyValue("none");
    rule.parts().forEach(part -> parts.add("(" + of(part) + ")"));
    if (!rule.id().equals("repeat")) {
      return (rule.id().equals("or") ? "at least one" : "each") + " of these holds: " + parts;
    }
    String first = rule.shape().cellName(RuleType.cellsWithin(rule.parts().get(0))[0]);
    return "a copy of "
        + parts
        + (places.isEmpty()
            ? " holds wherever it fits without turning"
            : " holds with " + first + " moved to each of " + places);
  }

  static String cells(Shape grid, int[] cells) {
    String whole = CellNames.write(grid, cells);
    if (whole.endsWith("all")) {
      return "all cells of " + (whole.equals("all") ? "the grid" : whole.replace(".all", ""));
    }
    StringJoiner names = new StringJoiner(" ");
    int start = 0;
    while (start < cells.length) {
      int end = start + SHORTEST_RUN;
      while (end <= cells.length && isRun(grid, Arrays.copyOfRange(cells, start, end))) {
        end++;
      }
      int last = end == start + SHORTEST_RUN ? start : end - 2;
      names.add(
          grid.cellName(cells[start]) + (last == start ? "" : "–" + grid.cellName(cells[last])));
      start = last + 1;
    }
    return names.toString();
  }

  private static boolean isRun(Shape grid, int[] cells) {
    return Arrays.equals(cells, Runs.between(grid, cells[0], cells[cells.length - 1]));
  }
}
