package dev.nonet.format.fpuzzles;

import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.ARROW;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.CAGE;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.CELLS;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.CLONE;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.CORNER;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.DIAGONAL;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.DOT;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.EACH_CELL;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.LINES;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.LINES_WITH_HALF_GAP;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.OUTSIDE;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.PILL_ARROW;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.SWITCH;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.SWITCH_BESIDE_DOTS;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.SWITCH_WITHOUT_DOTS;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.TAG;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.TAGGED_DOT;
import static dev.nonet.format.fpuzzles.FpuzzlesSyntax.TAG_FOR_RATIOS;
import static dev.nonet.format.mapping.Conditions.ABOVE_1X1;
import static dev.nonet.format.mapping.Conditions.CIRCLE;
import static dev.nonet.format.mapping.Conditions.NO_REVISIT;
import static dev.nonet.format.mapping.Conditions.ON_EDGE;
import static dev.nonet.format.mapping.Conditions.PILL_IN_ORDER;
import static dev.nonet.format.mapping.Conditions.POSITIVE;
import static dev.nonet.format.mapping.Conditions.USUAL;
import static dev.nonet.format.mapping.Conditions.WITHOUT_DOTS;
import static dev.nonet.format.mapping.Conditions.both;
import static dev.nonet.format.mapping.Rewrites.as;

import dev.nonet.format.mapping.Conditions;
import dev.nonet.format.mapping.Rewrites;
import dev.nonet.format.mapping.RuleTable;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.RuleTypes;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The rules as f-puzzles and its add-ons name them. */
final class FpuzzlesRules {

  /** The rows, in the order of {@link Rule#ids}. */
  static final RuleTable<FpuzzlesSyntax> TABLE =
      new RuleTable<FpuzzlesSyntax>()
          .named("cage", "killercage", CAGE)
          .rewritten("all-different", as("cage"))
          .named(
              "little-killer",
              "littlekillersum",
              DIAGONAL,
              both(POSITIVE, FpuzzlesRules::crossesGrid))
          .named("arrow", "arrow", ARROW, NO_REVISIT)
          .rewritten("pill-arrow", Rewrites::arrow, CIRCLE)
          .named("pill-arrow", "arrow", PILL_ARROW, both(PILL_IN_ORDER, NO_REVISIT))
          .named("double-arrow", "doublearrow", LINES, NO_REVISIT)
          .named("region-sum", "regionsumline", LINES, FpuzzlesRules::keepsRegions)
          .named("zipper", "zipperline", LINES)
          .named("thermo", "thermometer", LINES)
          .named("slow-thermo", "slowthermometer", LINES)
          .named("between", "betweenline", LINES)
          .named("palindrome", "palindrome", LINES)
          .named("whisper", "whispers", LINES, (rule, puzzle) -> rule.numbers()[0] < rule.size())
          .named("renban", "renban", LINES, FpuzzlesRules::fitsAHouse)
          .named("nabner", "nabner", LINES, FpuzzlesRules::fitsAHouse)
          .named("entropic", "entropicline", LINES)
          .named("modular", "modularline", LINES, USUAL)
          .named("white-dot", "difference", DOT, ON_EDGE)
          .named("black-dot", "ratio", DOT, ON_EDGE)
          .named("x", "xv:X", TAGGED_DOT, ON_EDGE)
          .named("v", "xv:V", TAGGED_DOT, ON_EDGE)
          .rewritten("greater", Rewrites::thermometer)
          .named("odd", "odd", EACH_CELL)
          .named("even", "even", EACH_CELL)
          .named("minimum", "minimum", EACH_CELL)
          .named("maximum", "maximum", EACH_CELL)
          .named("quad", "quadruple", CORNER)
          .named("clone", "clone", CLONE)
          .named("column-indexer", "columnindexer", CELLS)
          .named("row-indexer", "rowindexer", CELLS)
          .named("box-indexer", "boxindexer", CELLS, FpuzzlesRules::keepsRegions)
          .named("sandwich", "sandwichsum", OUTSIDE, ABOVE_1X1)
          .named("x-sum", "xsum", OUTSIDE, ABOVE_1X1)
          .named("skyscraper", "skyscraper", OUTSIDE, ABOVE_1X1)
          .named("anti-knight", "antiknight", SWITCH)
          .named("anti-king", "antiking", SWITCH)
          .named("anti-consecutive", "nonconsecutive", SWITCH_WITHOUT_DOTS, WITHOUT_DOTS)
          .rewritten("negative-white", Rewrites::antiConsecutive, both(USUAL, WITHOUT_DOTS))
          .named("negative-white", "nonconsecutive", SWITCH_BESIDE_DOTS, USUAL)
          .named("negative-black", "negative:ratio", TAG_FOR_RATIOS, FpuzzlesRules::negatesDots)
          .named("negative-xv", "negative:xv", TAG)
          .named(
              "lockout",
              "lockout",
              LINES_WITH_HALF_GAP,
              (rule, puzzle) -> rule.numbers()[0] == rule.size() / 2)
          .rewritten("and", Rewrites::conjuncts)
          .rewritten("repeat", Rewrites::conjuncts);

  /** A step along a diagonal: 1 or -1 rows down, and 1 or -1 columns to the right. */
  record Direction(int down, int right) {}

  private FpuzzlesRules() {}

  /** Returns the ratios that a negative constraint is about: those on the dots, or else 2. */
  static Set<Integer> negatedRatios(List<Rule> rules) {
    Set<Integer> ratios = new TreeSet<>();
    rules.stream()
        .filter(rule -> rule.id().equals("black-dot"))
        .forEach(dot -> ratios.add(dot.numbers()[0]));
    return ratios.isEmpty() ? Set.of(2) : ratios;
  }

  private static boolean keepsRegions(Rule rule, Puzzle puzzle) {
    return puzzle.layout().isRegular();
  }

  private static boolean fitsAHouse(Rule rule, Puzzle puzzle) {
    return RuleTypes.of(rule).countedCells(rule).length <= rule.size();
  }

  private static boolean negatesDots(Rule rule, Puzzle puzzle) {
    Set<Integer> negated = new TreeSet<>();
    Conditions.rulesOf(puzzle, rule.id()).forEach(other -> negated.add(other.numbers()[0]));
    return negated.equals(negatedRatios(Conditions.rulesOf(puzzle, "black-dot")));
  }

  /** Returns the way that a rule's diagonal runs. One of a single cell cuts across a corner. */
  static Direction direction(Rule rule) {
    int size = rule.size();
    int[] cells = rule.cells();
    int first = cells[0];
    return cells.length == 1
        ? new Direction(first < size ? 1 : -1, first % size == 0 ? -1 : 1)
        : new Direction(cells[1] / size - first / size, cells[1] % size - first % size);
  }

  /** Returns whether a rule's diagonal runs from one edge of the grid to another. */
  private static boolean crossesGrid(Rule rule, Puzzle puzzle) {
    int size = rule.size();
    int[] cells = rule.cells();
    int row = cells[0] / size;
    int column = cells[0] % size;
    Direction way = direction(rule);
    return Runs.ray(rule.shape(), row, column, -way.down(), -way.right()).length == 1
        && Runs.ray(rule.shape(), row, column, way.down(), way.right()).length == cells.length;
  }
}
