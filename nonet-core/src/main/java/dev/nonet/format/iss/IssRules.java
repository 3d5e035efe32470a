package dev.nonet.format.iss;

import static dev.nonet.format.iss.IssSyntax.ADJACENT_PAIRS;
import static dev.nonet.format.iss.IssSyntax.CANDIDATES;
import static dev.nonet.format.iss.IssSyntax.CELLS;
import static dev.nonet.format.iss.IssSyntax.CELLS_OF_9X9;
import static dev.nonet.format.iss.IssSyntax.CORNER;
import static dev.nonet.format.iss.IssSyntax.DIAGONAL;
import static dev.nonet.format.iss.IssSyntax.DISTINCT_CELLS;
import static dev.nonet.format.iss.IssSyntax.END_CLUES;
import static dev.nonet.format.iss.IssSyntax.EQUAL_GROUPS;
import static dev.nonet.format.iss.IssSyntax.GAP_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.GROUPS;
import static dev.nonet.format.iss.IssSyntax.HOUSE_OR_CELLS;
import static dev.nonet.format.iss.IssSyntax.LINE_CLUE;
import static dev.nonet.format.iss.IssSyntax.NUMBER_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.PILL_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.SHARED_SWITCH;
import static dev.nonet.format.iss.IssSyntax.SUM_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.SWITCH;
import static dev.nonet.format.iss.IssSyntax.TAG_AND_CELLS;
import static dev.nonet.format.iss.IssSyntax.VALUES_AND_CELLS;
import static dev.nonet.format.mapping.Conditions.ABOVE_1X1;
import static dev.nonet.format.mapping.Conditions.CIRCLE;
import static dev.nonet.format.mapping.Conditions.NO_REVISIT;
import static dev.nonet.format.mapping.Conditions.ON_CORNER;
import static dev.nonet.format.mapping.Conditions.ON_EDGE;
import static dev.nonet.format.mapping.Conditions.POSITIVE;
import static dev.nonet.format.mapping.Conditions.USUAL;
import static dev.nonet.format.mapping.Conditions.WITHOUT_DOTS;
import static dev.nonet.format.mapping.Conditions.both;
import static dev.nonet.format.mapping.Rewrites.as;
import static dev.nonet.format.mapping.Rewrites.withNumbers;

import dev.nonet.format.mapping.CluePlaces;
import dev.nonet.format.mapping.Notation;
import dev.nonet.format.mapping.Rewrites;
import dev.nonet.format.mapping.RuleTable;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rules as Interactive Sudoku Solver names them. */
public final class IssRules {
  /** The character for each row or column. */
  public static final String COORDINATES = "123456789abcdefg";

  /** The rows, in the order of {@link Rule#ids}. */
  public static final RuleTable<IssSyntax> TABLE =
      new RuleTable<IssSyntax>()
          .named("cage", "Cage", SUM_AND_CELLS)
          .named("all-different", "AllDifferent", HOUSE_OR_CELLS)
          .named("sum", "Sum", NUMBER_AND_CELLS)
          .named("little-killer", "LittleKiller", DIAGONAL, IssRules::isWholeDiagonal)
          .rewritten("little-killer", as("sum"))
          .named("equal-sums", "EqualSum", GROUPS)
          .named("arrow", "Arrow", CELLS)
          .rewritten("pill-arrow", Rewrites::arrow, CIRCLE)
          .named("pill-arrow", "PillArrow", PILL_AND_CELLS, IssRules::isLegiblePill)
          .named("double-arrow", "DoubleArrow", CELLS)
          .named("region-sum", "RegionSumLine", CELLS)
          .named("zipper", "Zipper", CELLS)
          .named("thermo", "Thermo", CELLS)
          .refused("slow-thermo")
          .rewritten("between", Rewrites::nothing, (rule, puzzle) -> rule.cells().length == 2)
          .named("between", "Between", CELLS, IssRules::hasTwoEnds)
          .named("palindrome", "Palindrome", CELLS)
          .named("whisper", "Whisper", GAP_AND_CELLS)
          .named("renban", "Renban", DISTINCT_CELLS)
          .refused("nabner")
          .named("entropic", "Entropic", CELLS_OF_9X9, (rule, puzzle) -> rule.size() == 9)
          .named("modular", "Modular", NUMBER_AND_CELLS)
          .named("white-dot", "WhiteDot", ADJACENT_PAIRS, both(USUAL, ON_EDGE))
          .named("black-dot", "BlackDot", ADJACENT_PAIRS, both(USUAL, ON_EDGE))
          .named("x", "X", ADJACENT_PAIRS, ON_EDGE)
          .rewritten("x", withNumbers("sum", 10))
          .named("v", "V", ADJACENT_PAIRS, ON_EDGE)
          .rewritten("v", withNumbers("sum", 5))
          .named("greater", "GreaterThan", ADJACENT_PAIRS, ON_EDGE)
          .rewritten("greater", Rewrites::thermometer)
          .named("odd", "", CANDIDATES, ABOVE_1X1)
          .named("even", "", CANDIDATES, ABOVE_1X1)
          .rewritten("minimum", Rewrites::signs)
          .rewritten("maximum", Rewrites::signs)
          .named("quad", "Quad", CORNER, ON_CORNER)
          .named("quad", "ContainAtLeast", VALUES_AND_CELLS)
          .rewritten("clone", Rewrites::equalCells)
          .named("same-values", "SameValues", EQUAL_GROUPS, NO_REVISIT)
          .named("column-indexer", "Indexing:C", TAG_AND_CELLS)
          .named("row-indexer", "Indexing:R", TAG_AND_CELLS)
          .refused("box-indexer")
          .named("sandwich", "Sandwich", LINE_CLUE)
          .named("x-sum", "XSum", END_CLUES, POSITIVE)
          .named(
              "skyscraper",
              "Skyscraper",
              END_CLUES,
              both(POSITIVE, (rule, puzzle) -> rule.numbers()[0] <= rule.size()))
          .named("anti-knight", "AntiKnight", SWITCH)
          .named("anti-king", "AntiKing", SWITCH)
          .named("anti-consecutive", "AntiConsecutive", SWITCH)
          .named("negative-white", "StrictKropki", SWITCH, both(USUAL, IssRules::isStrict))
          .rewritten("negative-white", withNumbers("anti-consecutive"), both(USUAL, WITHOUT_DOTS))
          .named("negative-black", "StrictKropki", SHARED_SWITCH, both(USUAL, IssRules::isStrict))
          .named("negative-xv", "StrictXV", SWITCH)
          .refused("sum-line")
          .refused("lockout")
          .refused("lunchbox")
          .refused("value-indexer")
          .refused("rellik")
          .refused("equality")
          .refused("contains")
          .refused("contains-exactly")
          .refused("look-and-say")
          .refused("count")
          .refused("count-distinct")
          .refused("counting-circles")
          .refused("one-of")
          .refused("connected")
          .refused("numbered-room")
          .refused("hidden-skyscraper")
          .refused("global-entropy")
          .refused("global-modular")
          .refused("anti-taxicab")
          .refused("dutch-flatmates")
          .refused("same-house-values")
          .refused("formula")
          .refused("pair")
          .refused("all-pairs")
          .refused("regex")
          .refused("automaton")
          .refused("or")
          .refused("and")
          .refused("repeat");

  private IssRules() {}

  /** Returns the diagonal that a little killer with this first cell means, or no cells. */
  public static int[] diagonal(int size, int cell) {
    int row = cell / size;
    int column = cell % size;
    if (column == 0 || row == 0) {
      return Runs.ray(Shape.of(size, size), row, column, 1, column == 0 ? 1 : -1);
    }
    return column == size - 1 || row == size - 1
        ? Runs.ray(Shape.of(size, size), row, column, -1, column == size - 1 ? -1 : 1)
        : new int[0];
  }

  private static boolean isWholeDiagonal(Rule rule, Puzzle puzzle) {
    int[] cells = rule.cells();
    return cells.length > 1 && Arrays.equals(cells, diagonal(rule.size(), cells[0]));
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
    return pill.length <= 3;
  }

  private static boolean hasTwoEnds(Rule rule, Puzzle puzzle) {
    int[] cells = rule.cells();
    return cells[0] != cells[cells.length - 1];
  }

  /** StrictKropki is the negative rules for both colours together. */
  private static boolean isStrict(Rule rule, Puzzle puzzle) {
    return puzzle.rules().contains(Rule.parse(rule.size(), "negative-white"))
        && puzzle.rules().contains(Rule.parse(rule.size(), "negative-black"));
  }
}
