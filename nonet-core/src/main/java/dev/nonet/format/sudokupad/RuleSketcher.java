package dev.nonet.format.sudokupad;

import dev.nonet.format.mapping.Conditions;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.RuleTypes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Draws rules by their {@link RuleShape}, with a colour and a sentence for each kind. A rule whose
 * drawing could be misread is spelt out instead.
 */
final class RuleSketcher {
  private static final String WHITE = "#FFFFFF";
  private static final String BLACK = "#000000";

  /** The colours in the order of their use, each with the rules that players know by it. */
  private enum Colour {
    BLUE("#4FA8F0", ""),
    RED("#F06868", ""),
    GREEN("#50C858", "whisper"),
    PURPLE("#D070E8", "renban"),
    ORANGE("#FFA030", "entropic"),
    TEAL("#28B0A8", "modular"),
    YELLOW("#E0D040", "nabner"),
    BROWN("#A87850", ""),
    PINK("#FFB0C8", ""),
    GREY("#B0B0B0", "thermo|arrow|odd|even"),
    BLACK("#000000", "cage");

    private final String code;
    private final String usualIds;

    Colour(String code, String usualIds) {
      this.code = code;
      this.usualIds = usualIds;
    }

    /** Returns the colours that a rule may have, its usual one first. */
    static Stream<Colour> suiting(Rule rule) {
      return Stream.concat(
          Stream.of(values()).filter(colour -> rule.id().matches(colour.usualIds)),
          Stream.of(values()).filter(colour -> colour != BLACK));
    }
  }

  private static final Set<String> WITH_TWO_CIRCLES = Set.of("between", "double-arrow", "lockout");
  private static final Set<String> WITH_BULB =
      Set.of(
          "thermo",
          "slow-thermo",
          "value-indexer",
          "count-distinct",
          "pair",
          "all-pairs",
          "regex",
          "automaton");

  private final Sketch sketch;

  /** For each look, such as {@code line}, the colour of each kind of rule that has it. */
  private final Map<String, Map<String, Colour>> colours = new HashMap<>();

  /** The places that hold a drawing which a second would hide. */
  private final Set<List<?>> taken = new HashSet<>();

  RuleSketcher(Sketch sketch) {
    this.sketch = sketch;
  }

  void add(Rule rule) {
    if (rule.id().equals("and")) {
      rule.parts().forEach(this::add);
    } else if (rule.cells().length == 0 && rule.parts().isEmpty()) {
      sketch.say(capital(rule.description()) + ".");
    } else if (!draw(rule)) {
      sketch.say(capital(rule.description()) + " [" + rule + "].");
    }
  }

  private static String capital(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  private boolean draw(Rule rule) {
    Shape shape = rule.shape();
    if (Arrays.stream(rule.cells()).anyMatch(cell -> cell >= shape.gridCellCount())) {
      return false;
    }
    return switch (RuleTypes.of(rule).shape()) {
      case LINE, DEFINED_LINES -> drawLines(rule);
      case PILL_AND_LINE -> drawPill(rule);
      case CAGE -> drawCage(rule);
      case CELLS -> drawMarks(rule);
      case EDGE -> drawEdge(rule);
      case CORNER -> drawCorner(rule);
      case ROW_OR_COLUMN, DIAGONAL -> drawOutside(rule);
      case GLOBAL, GROUPS, EQUAL_GROUPS, FORMULA, RULES -> false;
    };
  }

  /** Draws a rule in the colour of its kind, and explains that. False if no colour is left. */
  private boolean paint(Rule rule, String look, String meaning, Consumer<String> drawing) {
    Map<String, Colour> used = colours.computeIfAbsent(look, key -> new HashMap<>());
    // Counting circles count only among themselves, so each set is a kind of its own.
    String kind = rule.id().equals("counting-circles") ? rule.toString() : rule.id() + meaning;
    Optional<Colour> free = Colour.suiting(rule).filter(it -> !used.containsValue(it)).findFirst();
    Colour colour = used.computeIfAbsent(kind, key -> free.orElse(null));
    if (colour != null) {
      drawing.accept(colour.code);
      explain(rule, colour.name().toLowerCase(Locale.ROOT) + " " + look, meaning);
    }
    return colour != null;
  }

  private void explain(Rule rule, String look, String meaning) {
    sketch.say(capital(RuleTypes.of(rule).noun()) + " (" + look + "): " + meaning + ".");
  }

  private static String legend(Rule rule) {
    return RuleTypes.of(rule).legend(rule);
  }

  /** Each step goes to a neighbour, along a stretch that no other line has. */
  private boolean takePath(Shape shape, int[] line) {
    for (int i = 1; i < line.length; i++) {
      List<?> stretch = List.of(Math.min(line[i - 1], line[i]), Math.max(line[i - 1], line[i]));
      if (Runs.between(shape, line[i - 1], line[i]).length != 2 || !taken.add(stretch)) {
        return false;
      }
    }
    return line.length > 1;
  }

  private boolean drawLines(Rule rule) {
    boolean hasBulb = WITH_BULB.contains(rule.id());
    boolean isArrow = rule.id().equals("arrow");
    boolean hasCircles = WITH_TWO_CIRCLES.contains(rule.id());
    String look =
        isArrow
            ? "arrow from a circle"
            : hasBulb ? "line from a bulb" : hasCircles ? "line between circles" : "line";
    String demand = RuleTypes.of(rule).demand(rule);
    boolean omitsTable = rule.definition().contains("->") && !demand.contains("->");
    return Stream.of(rule.groups())
            .allMatch(line -> takePath(rule.shape(), line) && standsApart(rule, line))
        && paint(
            rule,
            look,
            omitsTable ? demand + " [" + rule.definition() + "]" : demand,
            colour -> {
              for (int[] line : rule.groups()) {
                sketch.line(
                    isArrow ? "arrows" : "lines", line, colour, isArrow || hasCircles ? 4 : 12);
                if (hasBulb) {
                  sketch.shape("underlays", sketch.centre(line[0]), 0.75, true, colour + "FF");
                } else if (isArrow || hasCircles) {
                  circle(colour, line[0]);
                }
                if (hasCircles) {
                  circle(colour, line[line.length - 1]);
                }
              }
            });
  }

  /** Two plain lines of one type that met would look like one. */
  private boolean standsApart(Rule rule, int[] line) {
    boolean mayMeet =
        Set.of("thermo", "slow-thermo", "whisper", "arrow").contains(rule.id())
            || WITH_TWO_CIRCLES.contains(rule.id());
    return mayMeet
        || Arrays.stream(line)
            .distinct()
            .allMatch(cell -> taken.add(List.of(rule.id(), rule.definition(), cell)));
  }

  private Map<String, Object> circle(String colour, int... cells) {
    Map<String, Object> circle = sketch.shape("overlays", sketch.centre(cells), 0.8, true, WHITE);
    circle.put("borderColor", colour);
    circle.put("borderSize", 4);
    return circle;
  }

  private boolean drawPill(Rule rule) {
    Shape shape = rule.shape();
    int[] pill = rule.groups()[0];
    int[] shaft = rule.groups()[1];
    int last = pill[pill.length - 1];
    int start =
        Arrays.stream(pill)
            .filter(cell -> Runs.between(shape, cell, shaft[0]).length == 2)
            .findFirst()
            .orElse(shaft[0]);
    int[] line = Runs.join(new int[] {start}, shaft);
    return pill[0] <= last
        && Arrays.equals(pill, Runs.between(shape, pill[0], last))
        && sketch.areaCount(pill) == 1
        && takePath(shape, line)
        && paint(
            rule,
            "arrow from a pill",
            legend(rule),
            colour -> {
              sketch.line("arrows", line, colour, 4);
              boolean isLevel = shape.rowOf(pill[0]) == shape.rowOf(last);
              circle(colour, pill).put(isLevel ? "width" : "height", pill.length - 0.2);
            });
  }

  private boolean drawCage(Rule rule) {
    int[] cells = rule.cells();
    boolean showsNumbers = !legend(rule).equals(RuleTypes.of(rule).demand(rule));
    Map<String, Object> cage = new TreeMap<>(Map.of("cells", sketch.places(cells)));
    cage.put("value", showsNumbers ? numbers(rule) : "");
    cage.put("unique", Set.of("cage", "all-different", "rellik", "equality").contains(rule.id()));
    String meaning =
        rule.id().equals("cage")
            ? "its values differ, and sum to its number if it has one"
            : legend(rule);
    return sketch.areaCount(cells) == 1
        && Arrays.stream(cells).allMatch(cell -> taken.add(List.of("cage", cell)))
        && paint(
            rule,
            "dashed outline",
            meaning,
            colour -> {
              cage.put("outlineC", colour);
              sketch.add("cages", cage);
            });
  }

  private static String numbers(Rule rule) {
    return Arrays.stream(rule.numbers())
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(" "));
  }

  private boolean drawMarks(Rule rule) {
    boolean isRound = rule.id().equals("odd") || rule.id().equals("counting-circles");
    Rule ofOne = Rule.of(rule.shape(), rule.id(), rule.numbers(), new int[] {rule.cells()[0]});
    return Arrays.stream(rule.cells()).allMatch(cell -> taken.add(List.of("mark", cell)))
        && paint(
            rule,
            isRound ? "disc" : "square",
            RuleTypes.of(rule).demand(ofOne),
            colour -> {
              for (int cell : rule.cells()) {
                sketch.shape("underlays", sketch.centre(cell), 0.85, isRound, colour);
              }
            });
  }

  private boolean drawEdge(Rule rule) {
    int[] cells = rule.cells();
    List<Double> centre = sketch.centre(cells);
    if (!Runs.areAdjacent(rule.shape(), cells[0], cells[1]) || !taken.add(centre)) {
      return false;
    }
    if (rule.id().endsWith("-dot")) {
      boolean isBlack = rule.id().equals("black-dot");
      boolean isUsual = RuleTypes.of(rule).hasUsualNumbers(rule);
      String number = isUsual ? "" : numbers(rule);
      Map<String, Object> dot =
          sketch.label(centre, isUsual ? 0.3 : 0.42, isBlack ? BLACK : WHITE, number, 14);
      dot.put("borderColor", BLACK);
      dot.put("textColor", isBlack ? WHITE : BLACK);
      explain(rule, isUsual ? "plain" : "with a " + number, legend(rule));
    } else if (rule.id().equals("greater")) {
      boolean isLevel = rule.shape().rowOf(cells[0]) == rule.shape().rowOf(cells[1]);
      int sign = (isLevel ? 0 : 2) + (cells[0] < cells[1] ? 0 : 1);
      // In black, one that points down would pass for a V.
      sketch
          .label(centre, 0.3, WHITE, "><∨∧".substring(sign, sign + 1), 18)
          .put("textColor", Colour.RED.code);
      explain(rule, "red", "it points at the smaller value");
    } else {
      sketch.label(centre, 0.3, WHITE, RuleTypes.of(rule).noun(), 16);
      explain(rule, "on an edge", legend(rule));
    }
    return true;
  }

  private boolean drawCorner(Rule rule) {
    List<Double> centre = sketch.centre(rule.cells());
    boolean isDrawn = Conditions.isOnCorner(rule) && taken.add(centre);
    if (isDrawn) {
      sketch
          .label(centre, 0.7, WHITE, numbers(rule), rule.numbers().length > 2 ? 8 : 14)
          .put("borderColor", BLACK);
      explain(rule, "circle on a corner", legend(rule));
    }
    return isDrawn;
  }

  /** The clue stands where the line would go on, which must be outside on both ends. */
  private boolean drawOutside(Rule rule) {
    Shape shape = rule.shape();
    int[] cells = rule.cells();
    if (cells.length < 2 || shape.grids().size() > 1) {
      return false;
    }
    int down = shape.rowOf(cells[1]) - shape.rowOf(cells[0]);
    int right = shape.columnOf(cells[1]) - shape.columnOf(cells[0]);
    List<Double> first = sketch.centre(cells[0]);
    DoubleFunction<List<Double>> before =
        steps -> List.of(first.get(0) - steps * down, first.get(1) - steps * right);
    boolean isSlanted = down != 0 && right != 0;
    return shape.step(cells[0], -down, -right) == Shape.NO_CELL
        && shape.step(cells[cells.length - 1], down, right) == Shape.NO_CELL
        && taken.add(before.apply(1))
        && paint(
            rule,
            isSlanted ? "clue with an arrow" : "clue outside the grid",
            legend(rule),
            colour -> {
              sketch.label(before.apply(1), 0.65, colour, numbers(rule), 22);
              if (isSlanted) {
                sketch.line("arrows", List.of(before.apply(0.75), before.apply(0.55)), BLACK, 2);
              }
            });
  }
}
