package dev.nonet.answer;

import dev.nonet.data.ResultRecords;
import dev.nonet.format.Entry;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes answers as CSV rows or JSON lines, with the input's other columns. Immutable. */
public final class RecordWriter {
  /** The key for what the extra cells hold, by the name of each layer. */
  public static final String EXTRA = "extra";

  private static final String RULES = "rules";

  private final List<String> keysOfAnswers;
  private final boolean hasKeyForRules;
  private final boolean hasColumnForLayers;
  private final ResultRecords withoutLayers;
  private final ResultRecords.@Nullable Table table;

  /** A table has a column for rules, or for extra cells, only if its first puzzle has some. */
  public RecordWriter(List<String> keysOfAnswers, boolean asCsv, InputRecord first) {
    this.keysOfAnswers = keysOfAnswers;
    hasKeyForRules =
        !asCsv || (first.problem() == null && !Puzzles.ruleLines(first.puzzle()).isEmpty());
    hasColumnForLayers = hasLayers(first);
    withoutLayers = records(false);
    table = asCsv ? records(hasColumnForLayers).table(first.entry()) : null;
  }

  private ResultRecords records(boolean hasLayers) {
    List<String> keys = new ArrayList<>(List.of("line", "puzzle", RULES));
    keys.addAll(keysOfAnswers);
    keys.removeAll(hasKeyForRules ? List.of() : List.of(RULES));
    keys.removeAll(hasLayers ? List.of() : List.of(EXTRA));
    return ResultRecords.withKeys(keys);
  }

  private static boolean hasLayers(InputRecord item) {
    return item.problem() == null && !item.puzzle().layout().shape().layers().isEmpty();
  }

  /** Returns the line that opens a table, or nothing for JSON. */
  public String header() {
    return table == null ? "" : table.header();
  }

  /** Returns a JSON line or a row. If a row lacks a column, the answer gets a warning. */
  public String record(InputRecord item, Answer answer) {
    Map<String, Object> keys = new HashMap<>(answer.keys());
    keys.put("line", item.line());
    if (item.problem() == null) {
      putPuzzle(keys, item.puzzle());
    }
    Entry entry = item.entry();
    if (table == null) {
      return (hasLayers(item) ? records(true) : withoutLayers).jsonLine(keys, entry);
    }
    List<String> leftOut = new ArrayList<>(entry == null ? List.of() : table.leftOut(entry));
    if (!hasColumnForLayers && keys.remove(EXTRA) != null) {
      leftOut.add(EXTRA);
    }
    if (!leftOut.isEmpty()) {
      String names = String.join(", ", leftOut);
      answer.warning("the table has no column for " + names + "; jsonl would keep it");
    }
    return table.row(keys, entry);
  }

  /** Without a key of their own, the rules follow the grid, which reads back just as well. */
  private void putPuzzle(Map<String, Object> keys, Puzzle puzzle) {
    String rules = String.join("; ", Puzzles.ruleLines(puzzle));
    String grid = asLine(puzzle);
    keys.put("puzzle", grid);
    if (!rules.isEmpty() && hasKeyForRules) {
      keys.put(RULES, rules);
    } else if (!rules.isEmpty()) {
      keys.put("puzzle", grid + (grid.contains("\n") ? "\n" : "; ") + rules);
    }
  }

  /** Where the candidates are the puzzle, its givens alone would be another one. */
  private static String asLine(Puzzle puzzle) {
    if (puzzle.candidates().isPresent() && puzzle.layout().shape().isUsual()) {
      try {
        return Puzzles.write(
                puzzle.withRules(List.of()).withLayout(Layout.of(puzzle.layout().size())),
                Format.SUKAKU)
            .strip();
      } catch (PuzzleFormatException hasLongSymbols) {
        return Puzzles.display(puzzle, puzzle.candidates().get()).strip();
      }
    }
    return Puzzles.display(puzzle, puzzle.givens(), Format.LINE).strip();
  }
}
