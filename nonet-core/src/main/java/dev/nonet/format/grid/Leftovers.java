package dev.nonet.format.grid;

import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.rules.RuleHints;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * Looks through what came with a puzzle and is no part of it. Whatever may be a rule that the
 * puzzle lacks, or another puzzle, gets a warning, in whichever format it stood.
 */
public final class Leftovers {
  private static final List<String> NOTHING =
      List.of("", "false", "no", "n", "0", "none", "null", "[]", "{}");

  /** Their values use the words of rules for other things. */
  private static final List<String> HARMLESS = List.of("'author'", "'symmetry'", "'error'");

  private Leftovers() {}

  /** Adds the warnings to a record whose puzzle is whole. */
  public static EntryBuilder report(EntryBuilder record) {
    Position position = record.position();
    for (EntryBuilder.Leftover leftover : record.leftovers()) {
      if (position != null) {
        record.warnings().addAll(warnings(position.puzzle(), leftover));
      }
    }
    record.leftovers().clear();
    return record;
  }

  /** Returns whether prose would get a warning beside a classic puzzle. */
  public static boolean isSuspect(String prose) {
    return !warnings(null, new EntryBuilder.Leftover("", prose, true)).isEmpty();
  }

  /** Returns the warning for a leftover, or none. */
  public static List<String> warnings(@Nullable Puzzle puzzle, EntryBuilder.Leftover leftover) {
    String place = leftover.place();
    String text = leftover.text().strip();
    if (isNothing(text) || HARMLESS.contains(place)) {
      return List.of();
    }
    if (holdsPuzzle(text)) {
      return List.of(place + " holds another puzzle, which is not read");
    }
    if (leftover.isProse() && RuleText.namesCells(text)) {
      return List.of(place + " names cells but spells no rule, so it is not applied");
    }
    // A switch that is off, deep in a JSON value, states nothing.
    String stated =
        text.startsWith("{") ? text.replaceAll("\"\\w{1,40}\":(false|null|0\\b|\\[])", "") : text;
    String word =
        RuleHints.ruleMissingFrom(puzzle, leftover.isProse() ? stated : place + " " + stated);
    if (word != null) {
      return List.of(place + " may state a rule (" + word + "), which is not applied");
    }
    return introducesRules(leftover)
        ? List.of(place + " holds prose; a rule that is stated only there is not applied")
        : List.of();
  }

  /** Returns whether a value says that a switch is off or a list is empty. */
  public static boolean isNothing(String value) {
    return value.length() < 6 && NOTHING.contains(value.toLowerCase(Locale.ROOT));
  }

  private static boolean introducesRules(EntryBuilder.Leftover leftover) {
    String text =
        leftover.isProse()
            ? leftover.text()
            : leftover.place().replace("'", "") + ":" + leftover.text();
    int colon = text.indexOf(':');
    String name = text.substring(0, Math.max(0, colon)).strip().toLowerCase(Locale.ROOT);
    return List.of("rule", "rules", "ruleset", "constraint", "constraints").contains(name)
        && RuleHints.mayHideRule(text.substring(colon + 1));
  }

  /** Returns whether a puzzle stands in the text, as one word or as nested lists. */
  static boolean holdsPuzzle(String text) {
    if (text.length() < PuzzleWords.SHORTEST) {
      return false;
    }
    StringTokenizer words = new StringTokenizer(text, " \t\n,;:=|\"'[]{}()<>");
    boolean found =
        text.startsWith("[[") && words.countTokens() == 81 && Characters.count('[', text) == 10;
    while (!found && words.hasMoreTokens()) {
      found = PuzzleWords.isSurelyPuzzle(words.nextToken());
    }
    return found;
  }
}
