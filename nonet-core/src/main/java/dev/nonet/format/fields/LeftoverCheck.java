package dev.nonet.format.fields;

import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.EntryBuilder.Leftover;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.rules.RuleHints;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Looks through what came with a puzzle and is no part of it. Whatever may be a rule that the
 * puzzle lacks, or another puzzle, gets a warning, in whichever format it stood.
 */
public record LeftoverCheck(Registry registry) {
  /** The fields whose values use the words of rules for other things. */
  private static final List<String> HARMLESS =
      List.of(
          "author",
          "symmetry",
          "error",
          "steps",
          "moves",
          "techniques",
          "move_grades",
          "mistakes",
          "violations",
          "conflict",
          "suspects",
          "repairs",
          "redundant");

  /** The answers of commands that speak of cells. */
  private static final List<String> ABOUT_CELLS = List.of("hint", "reason");

  private static final Pattern CELL = Pattern.compile("(?i)(?<![a-z])r\\d{1,2}c\\d{1,2}\\b");
  private static final Pattern KEY_OF_LIST =
      Pattern.compile("(?:^|\")([\\w -]{1,40})\"?: ?[\\[{](?![\\]}])");
  private static final Pattern SHAPE = Pattern.compile("(?i)\\b(\\d\\d?) ?[x×] ?(\\d\\d?)\\b");
  private static final Pattern FROM_ZERO =
      Pattern.compile("(?i)(?:values|digits|numbers)\\W{0,3}(?:from )?0 ?(?:-|to) ?(\\d\\d?)\\b");
  private static final Pattern BOX = Pattern.compile("(?i)(?<![a-z])(box|block|sub-?grid)");

  /** A switch that is off, deep in a JSON value, states nothing. */
  private static final String OFF = "\"\\w{1,40}\":(false|null|0\\b|\\[])";

  /** Adds the warnings to a record whose puzzle is whole. */
  public void report(EntryBuilder record) {
    Puzzle puzzle = record.puzzle();
    for (Leftover leftover : record.leftovers()) {
      String fault = puzzle == null ? null : fault(puzzle, leftover);
      if (fault != null && !record.warnings().contains(leftover.place() + fault)) {
        record.warnings().add(leftover.place() + fault);
      }
    }
    record.leftovers().clear();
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
    if (name.equalsIgnoreCase("canonical")) {
      return null; // the record's own puzzle in another form, as convert adds it
    }
    if (holdsPuzzle(puzzle, name) || holdsPuzzle(puzzle, value)) {
      return " holds another puzzle, which is not read";
    }
    String bare = name.toLowerCase(Locale.ROOT).replace("input_", "");
    String word = RuleHints.statementMissingFrom(puzzle, text);
    if (word == null && (RuleHints.isNothing(value) || HARMLESS.contains(bare))) {
      return null;
    }
    if (word == null) {
      word = wordForRule(puzzle, value.startsWith("{") ? text.replaceAll(OFF, "") : text);
    }
    return word == null
        ? otherFault(puzzle, bare, text)
        : " may state a rule (" + word + "), which is not applied";
  }

  /** Returns what is suspect in a text that has no word for a rule, or null. */
  private static @Nullable String otherFault(@Nullable Puzzle puzzle, String name, String text) {
    if (Characters.containsAny(text, "cC")
        && CELL.matcher(text).find()
        && !ABOUT_CELLS.contains(name)) {
      return " names cells but spells no rule, so it is not applied";
    }
    Matcher range = FROM_ZERO.matcher(text);
    if (puzzle != null
        && range.find()
        && Integer.parseInt(range.group(1)) == puzzle.layout().size() - 1
        && !puzzle.alphabet().symbol(1).equals("0")) {
      return " may say that 0 is a value, but it is read as a blank; spell it as in 'values 0-8'";
    }
    if (puzzle != null && puzzle.layout().size() != 9 && mayShapeBoxes(puzzle.layout(), text)) {
      return " may state a shape of boxes, which is not applied; spell it as in 'boxes 3x2'";
    }
    return introducesRules(text)
        ? " holds prose; a rule that is stated only there is not applied"
        : null;
  }

  /** Words such as {@code even} and {@code sums} are too common to count, except before a list. */
  private static @Nullable String wordForRule(@Nullable Puzzle puzzle, String text) {
    String word = RuleHints.ruleMissingFrom(puzzle, text);
    Matcher key = KEY_OF_LIST.matcher(Characters.containsAny(text, "[{") ? text : "");
    while (word == null && key.find()) {
      word = RuleHints.namesOnlyRules(key.group(1)) ? key.group(1) : null;
    }
    return word;
  }

  /** Compares a shape such as 3x2 with the boxes. The mere word "box" counts if they are oblong. */
  private static boolean mayShapeBoxes(Layout layout, String text) {
    if (!layout.shape().isUsual()) {
      return false;
    }
    for (Matcher shape = SHAPE.matcher(text); shape.find(); ) {
      int height = Integer.parseInt(shape.group(1));
      if (height * Integer.parseInt(shape.group(2)) == layout.size()) {
        return height != layout.boxHeight();
      }
    }
    return layout.hasBoxes() && layout.boxHeight() != layout.boxWidth() && BOX.matcher(text).find();
  }

  private static boolean introducesRules(String text) {
    int colon = text.indexOf(':');
    String name = text.substring(0, Math.max(0, colon)).strip();
    String value = text.substring(colon + 1);
    return (RuleText.isHeading(name) || name.equalsIgnoreCase("ruleset"))
        && RuleHints.mayHideRule(value)
        && !RuleHints.isKnownVariant(value);
  }

  /** Returns whether a puzzle other than this one stands in the text. */
  public boolean holdsPuzzle(@Nullable Puzzle known, String text) {
    if (text.length() < PuzzleWords.SHORTEST) {
      return false;
    }
    for (String word : Tokens.words(text, " \t\n,;\"'[]{}()<>")) {
      OneLineCodec codec = Characters.containsAny(word, ":?~") ? registry.announcedBy(word) : null;
      Puzzle linked = codec == null ? null : codec.read(0, word, ReadOptions.DEFAULT).puzzle();
      if (linked != null && isOther(known, linked)) {
        return true;
      }
    }
    return runsOfCells(text).stream()
        .filter(PuzzleWords::isSurelyPuzzle)
        .anyMatch(
            run -> isOther(known, SingleLine.read(registry, 0, run, ReadOptions.DEFAULT).puzzle()));
  }

  /** Returns the words of a text, with short ones of one length joined, as rows or cells are. */
  private static List<String> runsOfCells(String text) {
    List<String> runs = new ArrayList<>();
    StringBuilder run = new StringBuilder();
    int length = 0;
    for (String word : Tokens.words(text + " end", " \t\n,;:=&|\"'[]{}()<>")) {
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

  private static boolean isOther(@Nullable Puzzle known, @Nullable Puzzle found) {
    return known == null || found == null || !known.givens().equals(found.givens());
  }
}
