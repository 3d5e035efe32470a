package dev.nonet.answer;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.format.ReadOptions;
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

  /** Adds a record's rules to a line or a grid, unless a shape without them was asked for. */
  String withRules(InputRecord item, String shown) {
    List<String> rules = new ArrayList<>(Puzzles.ruleLines(item.puzzle()));
    if (rules.isEmpty()) {
      return shown;
    }
    boolean isLine = shown.indexOf('\n') == shown.length() - 1;
    if (shape(item) != Format.RULES) {
      rules.removeIf(rule -> format != null || goesWithoutSaying(rule, isLine));
    }
    rules.add(0, shown.substring(0, shown.length() - 1));
    return String.join(isLine ? "; " : "\n", rules) + "\n";
  }

  /** A grid's borders show its boxes. */
  private boolean goesWithoutSaying(String rule, boolean isLine) {
    return rule.contains("boxes")
        ? stated.boxes().isPresent() || (!isLine && rule.startsWith("boxes"))
        : rule.equals("diagonals") && stated.hasDiagonals();
  }
}
