package dev.nonet.format.iss;

import static dev.nonet.format.iss.IssSyntax.ADJACENT_PAIRS;
import static dev.nonet.format.iss.IssSyntax.CELLS;
import static dev.nonet.format.iss.IssSyntax.CORNER;
import static dev.nonet.format.iss.IssSyntax.DIAGONAL;
import static dev.nonet.format.iss.IssSyntax.DIGITS_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.END_CLUES;
import static dev.nonet.format.iss.IssSyntax.EQUAL_GROUPS;
import static dev.nonet.format.iss.IssSyntax.GAP_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.GROUPS;
import static dev.nonet.format.iss.IssSyntax.LINE_CLUE;
import static dev.nonet.format.iss.IssSyntax.NUMBER_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.NUMBER_AND_LOOP;
import static dev.nonet.format.iss.IssSyntax.PILL_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.SHARED_SWITCH;
import static dev.nonet.format.iss.IssSyntax.SUM_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.SWITCH;
import static dev.nonet.format.iss.IssSyntax.TAG_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.VALUES_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.WEIGHTS_AND_CELLS;
import static dev.nonet.format.mapping.Conditions.CIRCLE;
import static dev.nonet.format.mapping.Conditions.NO_REVISIT;
import static dev.nonet.format.mapping.Conditions.ON_CORNER;
import static dev.nonet.format.mapping.Conditions.ON_EDGE;
import static dev.nonet.format.mapping.Conditions.POSITIVE;
import static dev.nonet.format.mapping.Conditions.USUAL;
import static dev.nonet.format.mapping.Conditions.WITHOUT_DOTS;
import static dev.nonet.format.mapping.Conditions.both;
import static dev.nonet.format.mapping.Rewrites.as;

import dev.nonet.format.mapping.CluePlaces;
import dev.nonet.format.mapping.Conditions;
import dev.nonet.format.mapping.Notation;
import dev.nonet.format.mapping.Rewrites;
import dev.nonet.format.mapping.RuleTable;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules that Interactive Sudoku Solver has a name for. A condition keeps out the cases that it
 * rejects, miscounts or never ends on, such as a sandwich among values from 0.
 */
final class IssRules {
  private static final int MAX_LINE_SUM = 30;

  /** The rows, in the order of {@link Rule#ids}. */
  static final RuleTable<IssSyntax> TABLE =
      new RuleTable<IssSyntax>()
          .named("cage", "Cage", SUM_AND_CELLS)
          .named("all-different", "AllDifferent", CELLS)
          .named("sum", "Sum", WEIGHTS_AND_CELLS)
          .named("little-killer", "LittleKiller", DIAGONAL, IssRules::isWholeDiagonal)
          .named("equal-sums", "EqualSum", GROUPS)
          .named("arrow", "Arrow", CELLS)
          .rewritten("pill-arrow", Rewrites::arrow, CIRCLE)
          .named("pill-arrow", "PillArrow", PILL_AND_CELLS, IssRules::isLegiblePill)
          .named("double-arrow", "DoubleArrow", CELLS)
          .named("region-sum", "RegionSumLine", CELLS, IssRules::keepsRegions)
          .named("zipper", "Zipper", CELLS)
          .named("thermo", "Thermo", CELLS)
          .rewritten("between", Rewrites::nothing, (rule, puzzle) -> rule.cells().length == 2)
          .named("between", "Between", CELLS, NO_REVISIT)
          .named("palindrome", "Palindrome", CELLS)
          .named("whisper", "Whisper", GAP_AND_CELLS)
          .named("renban", "Renban", CELLS)
          .named("entropic", "Entropic", CELLS, IssRules::isOneToNine)
          .named("modular", "Modular", NUMBER_AND_CELLS)
          .named("white-dot", "WhiteDot", ADJACENT_PAIRS, both(USUAL, ON_EDGE))
          .named("black-dot", "BlackDot", ADJACENT_PAIRS, both(USUAL, ON_EDGE))
          .named("x", "X", ADJACENT_PAIRS, ON_EDGE)
          .named("v", "V", ADJACENT_PAIRS, ON_EDGE)
          .named("greater", "GreaterThan", ADJACENT_PAIRS, ON_EDGE)
          .rewritten("greater", Rewrites::thermometer)
          .rewritten("minimum", Rewrites::signs)
          .rewritten("maximum", Rewrites::signs)
          .named("quad", "Quad", CORNER, ON_CORNER)
          .rewritten("quad", as("contains"))
          .rewritten("clone", Rewrites::equalCells)
          .named("same-values", "SameValues", EQUAL_GROUPS, NO_REVISIT)
          .named("column-indexer", "Indexing:C", TAG_AND_CELLS)
          .named("row-indexer", "Indexing:R", TAG_AND_CELLS)
          .named("sandwich", "Sandwich", LINE_CLUE, IssRules::isPlainSandwich)
          .named("x-sum", "XSum", END_CLUES, POSITIVE)
          .named(
              "skyscraper",
              "Skyscraper",
              END_CLUES,
              both(POSITIVE, (rule, puzzle) -> rule.numbers()[0] <= rule.cells().length))
          .named("anti-knight", "AntiKnight", SWITCH)
          .named("anti-king", "AntiKing", SWITCH)
          .named("anti-consecutive", "AntiConsecutive", SWITCH)
          .named("negative-white", "StrictKropki", SWITCH, both(USUAL, IssRules::isStrict))
          .rewritten("negative-white", Rewrites::antiConsecutive, both(USUAL, WITHOUT_DOTS))
          .named("negative-black", "StrictKropki", SHARED_SWITCH, both(USUAL, IssRules::isStrict))
          .named("negative-xv", "StrictXV", SWITCH)
          .named(
              "sum-line",
              "SumLine",
              NUMBER_AND_LOOP,
              (rule, puzzle) -> rule.numbers()[0] <= MAX_LINE_SUM)
          .named("lockout", "Lockout", NUMBER_AND_CELLS, NO_REVISIT)
          .named("lunchbox", "Lunchbox", NUMBER_AND_CELLS, IssRules::isPlainSandwich)
          .named("value-indexer", "ValueIndexing", CELLS)
          .named("rellik", "RellikCage", NUMBER_AND_CELLS)
          .named("equality", "EqualityCage", CELLS, (rule, puzzle) -> rule.cells().length % 2 == 0)
          .named(
              "contains", "ContainAtLeast", VALUES_AND_CELLS, both(NO_REVISIT, IssRules::hasRoom))
          .named(
              "contains-exactly",
              "ContainExact",
              VALUES_AND_CELLS,
              both(NO_REVISIT, IssRules::hasRoom))
          .named(
              "look-and-say", "LookAndSay", DIGITS_AND_CELLS, both(NO_REVISIT, IssRules::isSayable))
          .named("count-distinct", "CountDistinct", CELLS, NO_REVISIT)
          .named("counting-circles", "CountingCircles", CELLS)
          .named("numbered-room", "NumberedRoom", END_CLUES)
          .named("hidden-skyscraper", "HiddenSkyscraper", END_CLUES)
          .named("global-entropy", "GlobalEntropy", SWITCH, IssRules::isOneToNine)
          .named("global-modular", "GlobalMod", SWITCH, (rule, puzzle) -> rule.size() == 9)
          .named("anti-taxicab", "AntiTaxicab", SWITCH, IssRules::startsAtOne)
          .named("dutch-flatmates", "DutchFlatmates", SWITCH)
          .named("same-house-values", "RegionSameValues", SWITCH, IssRules::keepsRegions);

  private IssRules() {}

  private static boolean isOneToNine(Rule rule, Puzzle puzzle) {
    return startsAtOne(rule, puzzle) && rule.size() == 9;
  }

  private static boolean startsAtOne(Rule rule, Puzzle puzzle) {
    return rule.shape().lowestValue() == 1;
  }

  private static boolean hasRoom(Rule rule, Puzzle puzzle) {
    return rule.numbers().length <= rule.cells().length;
  }

  private static boolean keepsRegions(Rule rule, Puzzle puzzle) {
    return IssWriter.holdsRegions(puzzle.layout());
  }

  /** A diagonal that can start at either end has its clue on the left or at the top. */
  private static boolean isWholeDiagonal(Rule rule, Puzzle puzzle) {
    IssCells grid = new IssCells(rule.shape());
    int[] cells = rule.cells();
    int last = cells[cells.length - 1];
    int[] fromLast = grid.diagonal(last);
    boolean isSecond =
        last < cells[0] && fromLast.length > 1 && fromLast[1] == cells[cells.length - 2];
    return cells.length > 1
        && cells[0] != rule.shape().gridCellCount() - 1
        && Arrays.equals(cells, grid.diagonal(cells[0]))
        && !isSecond;
  }

  /** Its values start at 1, and those between the lowest and the highest can reach its sum. */
  private static boolean isPlainSandwich(Rule rule, Puzzle puzzle) {
    return startsAtOne(rule, puzzle)
        && rule.cells().length > 1
        && rule.numbers()[0] < rule.size() * (rule.size() - 1) / 2;
  }

  /** Each count and each value is one digit, and no value comes twice. */
  private static boolean isSayable(Rule rule, Puzzle puzzle) {
    int[] said = rule.numbers();
    IntStream values = IntStream.range(0, said.length / 2).map(i -> said[2 * i + 1]);
    return Arrays.stream(said).allMatch(number -> number <= 9)
        && values.distinct().count() == said.length / 2;
  }

  /** Names the place of a clue of which ISS keeps only the last there, or else returns null. */
  static @Nullable String place(Notation<IssSyntax> notation, Rule clue) {
    return switch (notation.syntax()) {
      case CORNER, DIAGONAL, LINE_CLUE -> CluePlaces.among(notation.name(), clue);
      case END_CLUES -> notation.name() + Arrays.toString(clue.cells());
      default -> null;
    };
  }

  /** A pill has 2 or 3 cells, each to the right of the last, below it, or both. */
  private static boolean isLegiblePill(Rule rule, Puzzle puzzle) {
    Shape grid = rule.shape();
    int[] pill = rule.groups()[0];
    for (int i = 1; i < pill.length; i++) {
      int down = grid.rowOf(pill[i]) - grid.rowOf(pill[i - 1]);
      int right = grid.columnOf(pill[i]) - grid.columnOf(pill[i - 1]);
      if (Math.min(down, right) < 0 || Math.max(down, right) != 1) {
        return false;
      }
    }
    return pill.length <= 3 && pill[pill.length - 1] < grid.gridCellCount();
  }

  /** StrictKropki is the negative rules for both colours together, and sees only usual dots. */
  private static boolean isStrict(Rule rule, Puzzle puzzle) {
    return Stream.of("negative-white", "negative-black")
            .allMatch(id -> Conditions.rulesOf(puzzle, id).contains(Rule.parse(rule.shape(), id)))
        && Stream.of("white-dot", "black-dot")
            .flatMap(id -> Conditions.rulesOf(puzzle, id).stream())
            .allMatch(dot -> USUAL.test(dot, puzzle));
  }
}
