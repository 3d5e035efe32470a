package dev.nonet.answer.operation;

import dev.nonet.logic.Candidate;
import dev.nonet.logic.Move;
import dev.nonet.logic.Step;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and writes moves in a puzzle's own symbols: {@code r1c2=5; pointing: r3c4<>7 r3c5<>7}. */
final class MoveText {
  /** The column or key that holds them. */
  static final String KEY = "moves";

  private static final Pattern SIGN = Pattern.compile("\\s?(=|<>|!=|≠)\\s?");
  private static final Pattern LIST_LABEL =
      Pattern.compile("(?i)(?<![^\\s,;\"'\\[])(((step|move) |\\()?\\d+[.):]|[-*•])\\s");
  private static final Pattern WORD = Pattern.compile("[^\\s,;\"'\\[\\]]+");
  private static final Pattern MOVE = Pattern.compile("([\\w.]+)(=|<>|!=|≠)([\\p{L}\\p{N}*]+)\\.?");

  /** A word of the text, with the move that it spells, if any. */
  record Word(String text, @Nullable Move move) {}

  private MoveText() {}

  /** Returns the steps on one line, each after the id of its technique. */
  static String write(List<Step> steps, Puzzle puzzle) {
    StringJoiner line = new StringJoiner("; ");
    for (Step step : steps) {
      StringJoiner moves = new StringJoiner(" ", step.technique().id() + ": ", "");
      step.placements().forEach(it -> moves.add(write(it, "=", puzzle)));
      step.eliminations().forEach(it -> moves.add(write(it, "<>", puzzle)));
      line.add(moves.toString());
    }
    return line.toString();
  }

  private static String write(Candidate candidate, String sign, Puzzle puzzle) {
    return puzzle.layout().cellName(candidate.cell())
        + sign
        + puzzle.alphabet().symbol(candidate.value());
  }

  /** Returns all words but the numbers or bullets of a list, and the ids of techniques. */
  static List<Word> read(String text, Puzzle puzzle) {
    Map<String, Integer> cells = new HashMap<>();
    for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
      cells.put(puzzle.layout().cellName(cell).toLowerCase(Locale.ROOT), cell);
    }
    List<Word> words = new ArrayList<>();
    String bare = LIST_LABEL.matcher(SIGN.matcher(text).replaceAll("$1")).replaceAll("");
    for (Matcher next = WORD.matcher(bare); next.find(); ) {
      String word = next.group();
      if (!word.endsWith(":") || Technique.byId(word.replace(":", "")).isEmpty()) {
        words.add(new Word(word, move(word, cells, puzzle.alphabet().symbols())));
      }
    }
    return words;
  }

  private static @Nullable Move move(
      String word, Map<String, Integer> cells, List<String> symbols) {
    Matcher parts = MOVE.matcher(word);
    if (!parts.matches()) {
      return null;
    }
    Integer cell = cells.get(parts.group(1).toLowerCase(Locale.ROOT));
    String symbol = parts.group(3);
    int value =
        symbols.indexOf(symbols.contains(symbol) ? symbol : symbol.toUpperCase(Locale.ROOT)) + 1;
    if (cell == null || value == 0) {
      return null;
    }
    return parts.group(2).equals("=") ? Move.placing(cell, value) : Move.eliminating(cell, value);
  }
}
