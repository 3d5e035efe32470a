package dev.nonet.answer;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The form in which answers are wanted.
 *
 * @param format what was asked for, or null to answer each record in its own shape
 */
public record AnswerFormat(@Nullable Format format) {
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

  /** In the shape {@code rules}, adds a record's rules to a grid, so that it is read with them. */
  String withRules(InputRecord item, String grid) {
    StringBuilder text = new StringBuilder(grid);
    if (shape(item) == Format.RULES) {
      Puzzles.ruleLines(item.puzzle()).forEach(line -> text.append(line).append('\n'));
    }
    return text.toString();
  }
}
