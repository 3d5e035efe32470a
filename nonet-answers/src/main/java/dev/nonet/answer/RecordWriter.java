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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes answers as CSV rows or JSON lines, with the input's other columns. Thread-safe. */
public final class RecordWriter {
  private static final String RULES = "rules";

  private final List<String> keysOfAnswers;
  private final ResultRecords records;
  private final boolean asCsv;

  /** Made by whichever thread is first; all would make the same. */
  private volatile @Nullable Sheet sheet;

  /** A table has a column for rules, or for extra cells, only if its first puzzle has some. */
  private record Sheet(ResultRecords.Table table, boolean hasRules, boolean hasLayers) {}

  public RecordWriter(List<String> keysOfAnswers, boolean asCsv) {
    this.keysOfAnswers = keysOfAnswers;
    this.records = records(true, false);
    this.asCsv = asCsv;
  }

  private ResultRecords records(boolean hasRules, boolean hasLayers) {
    List<String> keys = new ArrayList<>(List.of("line", "puzzle", RULES));
    keys.addAll(keysOfAnswers);
    keys.removeAll(hasRules ? List.of() : List.of(RULES));
    keys.removeAll(hasLayers ? List.of() : List.of(ExtraCells.KEY));
    return ResultRecords.withKeys(keys);
  }

  private static boolean hasLayers(InputRecord item) {
    return item.problem() == null && !item.puzzle().layout().shape().layers().isEmpty();
  }

  public String header(InputRecord firstOfRun) {
    return sheet(firstOfRun).table().header();
  }

  private Sheet sheet(InputRecord firstOfRun) {
    Sheet made = sheet;
    if (made == null) {
      boolean hasRules =
          firstOfRun.problem() == null && !Puzzles.ruleLines(firstOfRun.puzzle()).isEmpty();
      made =
          new Sheet(
              records(hasRules, hasLayers(firstOfRun)).table(firstOfRun.entry()),
              hasRules,
              hasLayers(firstOfRun));
      sheet = made;
    }
    return made;
  }

  /** Without a key of their own, the rules follow the grid, which reads back just as well. */
  private static void putPuzzle(Map<String, Object> keys, Puzzle puzzle, boolean hasKey) {
    String rules = String.join("; ", Puzzles.ruleLines(puzzle));
    String grid = asLine(puzzle);
    keys.put(
        "puzzle",
        rules.isEmpty() || hasKey ? grid : grid + (grid.contains("\n") ? "\n" : "; ") + rules);
    if (!rules.isEmpty() && hasKey) {
      keys.put(RULES, rules);
    }
  }

  /** Returns a JSON line for a front end that has no other place for warnings than a key. */
  public static String jsonLineWithWarnings(
      List<String> keysOfAnswers, InputRecord item, Answer answer) {
    List<String> warnings = new ArrayList<>(item.warnings());
    warnings.addAll(answer.warnings());
    if (!warnings.isEmpty()) {
      answer.key("warnings", warnings);
    }
    List<String> keys = new ArrayList<>(keysOfAnswers);
    keys.add("warnings");
    return new RecordWriter(keys, false).jsonLine(item, answer);
  }

  private String jsonLine(InputRecord item, Answer answer) {
    return (hasLayers(item) ? records(true, true) : records)
        .jsonLine(keys(item, answer, true), item.entry());
  }

  /** Returns a JSON line or a row. The row that opens the output comes with the header. */
  public String record(
      InputRecord item,
      InputRecord firstOfRun,
      Answer answer,
      boolean opensOutput,
      Consumer<String> warnings) {
    if (!asCsv) {
      return jsonLine(item, answer);
    }
    Entry entry = item.entry();
    ResultRecords.Table columns = sheet(firstOfRun).table();
    Map<String, Object> keys = keys(item, answer, sheet(firstOfRun).hasRules());
    List<String> leftOut = new ArrayList<>(entry == null ? List.of() : columns.leftOut(entry));
    if (!sheet(firstOfRun).hasLayers() && keys.remove(ExtraCells.KEY) != null) {
      leftOut.add(ExtraCells.KEY);
    }
    if (!leftOut.isEmpty()) {
      String names = String.join(", ", leftOut);
      warnings.accept(
          item.locate("the table has no column for " + names + "; jsonl would keep it"));
    }
    return (opensOutput ? columns.header() : "") + columns.row(keys, entry);
  }

  private static Map<String, Object> keys(InputRecord item, Answer answer, boolean hasKeyForRules) {
    Map<String, Object> keys = new HashMap<>(answer.keys());
    keys.put("line", item.line());
    if (item.problem() == null) {
      putPuzzle(keys, item.puzzle(), hasKeyForRules);
    }
    return keys;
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
