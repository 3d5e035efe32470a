package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.EntryBuilder.Leftover;
import dev.nonet.format.cells.OneLine;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.rules.RuleHints;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * Looks through what came with a puzzle and is no part of it. Whatever may be a rule that the
 * puzzle lacks, or another puzzle, gets a warning, in whichever format it stood.
 */
public record Leftovers(Registry registry) {
  private static final List<String> NOTHING =
      List.of("", "false", "no", "n", "0", "none", "null", "[]", "{}");

  /** Their values use the words of rules for other things. */
  private static final List<String> HARMLESS = List.of("author", "symmetry", "error");

  private static final List<String> RULES =
      List.of("rule", "rules", "ruleset", "constraint", "constraints");

  /** Adds the warnings to a record whose puzzle is whole. */
  public EntryBuilder report(EntryBuilder record) {
    Position position = record.position();
    for (Leftover leftover : record.leftovers()) {
      String fault = position == null ? null : fault(position.puzzle(), leftover);
      if (fault != null && !record.warnings().contains(leftover.place() + fault)) {
        record.warnings().add(leftover.place() + fault);
      }
    }
    record.leftovers().clear();
    return record;
  }

  /** Returns the warning for text on a line that belongs to no puzzle, or none. */
  public List<String> warnings(long line, String prose) {
    Leftover leftover = new Leftover(line, "", prose);
    String fault = fault(null, leftover);
    return fault == null ? List.of() : List.of(leftover.place() + fault);
  }

  private @Nullable String fault(@Nullable Puzzle puzzle, Leftover leftover) {
    String name = leftover.name();
    String value = leftover.text().strip();
    String text = name.isEmpty() ? value : name + ": " + value;
    if (holdsPuzzle(puzzle, name) || holdsPuzzle(puzzle, value)) {
      return " holds another puzzle, which is not read";
    }
    String word = RuleHints.statementMissingFrom(puzzle, text);
    if (word == null && (isNothing(value) || HARMLESS.contains(name.toLowerCase(Locale.ROOT)))) {
      return null;
    }
    if (word == null && name.isEmpty() && RuleText.namesCells(value)) {
      return " names cells but spells no rule, so it is not applied";
    }
    if (word == null) {
      // A switch that is off, deep in a JSON value, states nothing.
      String off = "\"\\w{1,40}\":(false|null|0\\b|\\[])";
      word =
          RuleHints.ruleMissingFrom(
              puzzle, value.startsWith("{") ? text.replaceAll(off, "") : text);
    }
    if (word != null) {
      return " may state a rule (" + word + "), which is not applied";
    }
    return introducesRules(text)
        ? " holds prose; a rule that is stated only there is not applied"
        : null;
  }

  /** Returns whether a value says that a switch is off or a list is empty. */
  public static boolean isNothing(String value) {
    return value.length() < 6 && NOTHING.contains(value.toLowerCase(Locale.ROOT));
  }

  private static boolean introducesRules(String text) {
    int colon = text.indexOf(':');
    return RULES.contains(text.substring(0, Math.max(0, colon)).strip().toLowerCase(Locale.ROOT))
        && RuleHints.mayHideRule(text.substring(colon + 1));
  }

  /** Returns whether a puzzle other than this one stands in the text. */
  boolean holdsPuzzle(@Nullable Puzzle known, String text) {
    if (text.length() < PuzzleWords.SHORTEST) {
      return false;
    }
    StringTokenizer words = new StringTokenizer(text, " \t\n,;\"'[]{}()<>");
    while (words.hasMoreTokens()) {
      String word = words.nextToken();
      Puzzle linked =
          Characters.containsAny(word, ":?~") && registry.announcedBy(word) != null
              ? read(word)
              : null;
      if (linked != null && isOther(known, linked)) {
        return true;
      }
    }
    for (String word : runsOfCells(text)) {
      if (PuzzleWords.isSurelyPuzzle(word) && isOther(known, read(word))) {
        return true;
      }
    }
    return false;
  }

  /** Returns the words of a text, with short ones of one length joined, as rows or cells are. */
  private static List<String> runsOfCells(String text) {
    List<String> runs = new ArrayList<>();
    StringBuilder run = new StringBuilder();
    int length = 0;
    StringTokenizer words = new StringTokenizer(text + " end", " \t\n,;:=&|\"'[]{}()<>");
    while (words.hasMoreTokens()) {
      String word = words.nextToken();
      boolean isCells = word.length() <= 9 && Characters.isNumber(word.replace('.', '0'));
      if (!isCells || word.length() != length) {
        runs.add(run.length() % 81 == 0 && !run.isEmpty() ? run.substring(0, 81) : "");
        run.setLength(0);
      }
      length = word.length();
      run.append(isCells ? word : "");
      runs.add(word);
    }
    return runs;
  }

  private @Nullable Puzzle read(String word) {
    OneLineCodec codec = registry.announcedBy(word);
    EntryBuilder record =
        codec != null
            ? codec.read(0, word, ReadOptions.DEFAULT)
            : OneLine.read(new EntryBuilder(0, Format.LINE), word, ReadOptions.DEFAULT);
    Position position = record.position();
    return position == null ? null : position.puzzle();
  }

  private static boolean isOther(@Nullable Puzzle known, @Nullable Puzzle found) {
    return known == null || found == null || !known.givens().equals(found.givens());
  }
}
