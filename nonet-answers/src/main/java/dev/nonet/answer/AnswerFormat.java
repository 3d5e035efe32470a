package dev.nonet.answer;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The form in which answers are wanted.
 *
 * @param format what was asked for, or null to answer each record in its own shape
 * @param stated what the user has said of all puzzles, and so need not be told
 */
public record AnswerFormat(@Nullable Format format, ReadOptions stated) {
  public static final List<Format> FORMATS =
      List.of(
          Format.LINE,
          Format.GRID,
          Format.BLOCKS,
          Format.PLAIN,
          Format.CANDIDATES,
          Format.RULES,
          Format.CSV,
          Format.JSONL);

  public static final AnswerFormat JSON = new AnswerFormat(Format.JSONL);

  /** The first words of the lines that say which cells and values a puzzle has. */
  private static final List<String> SHAPE_LINES =
      List.of(
          "shape",
          "values",
          "extra-cells",
          "given",
          "allow",
          "grids",
          "samurai",
          "twodoku",
          "butterfly",
          "flower");

  public AnswerFormat(Format format) {
    this(format, ReadOptions.DEFAULT);
  }

  /** Returns whether answers are CSV or JSON records rather than text. */
  public boolean writesRecords() {
    return format == Format.CSV || format == Format.JSONL;
  }

  public boolean wasAskedFor(Format wanted) {
    return format == wanted;
  }

  /** Returns whether a one-line puzzle gets one line. */
  public boolean keepsLines() {
    return format == null || format == Format.LINE;
  }

  /** Returns the shape in which to show a grid for a record. */
  public Format shape(InputRecord item) {
    return format == null ? item.format() : format;
  }

  /** Adds a record's rules to its solution, and the values of the extra cells as givens. */
  public String withRules(InputRecord item, Grid solution, String shown) {
    Puzzle puzzle = item.puzzle();
    return withRules(
        item, solution.shape().isUsual() ? puzzle : puzzle.withGivens(solution), shown);
  }

  /** Adds a record's rules to a grid of candidates, and those of the extra cells. */
  public String withRules(InputRecord item, Candidates candidates, String shown) {
    Shape shape = candidates.shape();
    Candidates ofLayers =
        Candidates.of(
            shape, (cell, rank) -> cell < shape.gridCellCount() || candidates.contains(cell, rank));
    return withRules(item, item.puzzle().withCandidates(ofLayers), shown);
  }

  /**
   * Adds the rules to a line or a grid, unless a format without them was asked for. Without the
   * lines on its shape, it would be misread in any format.
   */
  private String withRules(InputRecord item, Puzzle puzzle, String shown) {
    List<String> rules = new ArrayList<>(Puzzles.ruleLines(puzzle));
    if (rules.isEmpty()) {
      return shown;
    }
    boolean isLine = shown.indexOf('\n') == shown.length() - 1;
    if (shape(item) != Format.RULES) {
      boolean showsBoxes = !isLine && puzzle.layout().isRegular();
      rules.removeIf(
          rule -> format != null ? !isShapeLine(rule) : goesWithoutSaying(rule, showsBoxes));
    }
    rules.add(0, shown.substring(0, shown.length() - 1));
    return String.join(isLine ? "; " : "\n", rules) + "\n";
  }

  private static boolean isShapeLine(String rule) {
    return SHAPE_LINES.contains(rule.split(" ", 2)[0]);
  }

  /** A grid's borders show its boxes. */
  private boolean goesWithoutSaying(String rule, boolean showsBoxes) {
    return (rule.startsWith("boxes") || rule.equals("no-boxes"))
        ? stated.boxes().isPresent() || (showsBoxes && rule.startsWith("boxes"))
        : rule.equals("diagonals") && stated.hasDiagonals();
  }
}
