package dev.nonet.format.rules;

import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Knows the words by which people and other programs speak of rules, though they spell none. */
public final class RuleHints {
  /** Each line has the start of a rule's id, and then words for it without their hyphens. */
  private static final Map<String, String> WORDS =
      table(
          """
          diagonal diagonal maindiagonal sudokux xsudoku
          windoku windoku hyper hypersudoku
          disjoint disjoint disjointgroup disjointset
          regions regions jigsaw irregular nonomino squiggly
          extra-house extrahouse extraregion asterisk girandola argyle centerdot centredot
          no-boxes noboxes latinsquare
          anti-knight antiknight knight
          anti-king antiking kingsmove
          anti-consecutive anticonsecutive nonconsecutive
          white-dot kropki consecutive whitedot
          black-dot blackdot
          cage cage killer
          little-killer littlekiller
          thermo thermo thermometer
          arrow arrow
          whisper whisper
          renban renban
          nabner nabner
          entropic entropic
          zipper zipper
          region-sum regionsum
          between betweenline
          palindrome palindrome
          sandwich sandwich
          skyscraper skyscraper
          x-sum xsum
          quad quadruple
          greater greaterthan inequality futoshiki
          odd oddeven evenodd
          v xv
          unknown toroidal samurai antiqueen
          """);

  /** Names of a switch that mean one rule for certain, beside the rule's own id. */
  private static final Map<String, String> SWITCHES =
      table(
          """
          diagonals x diagonal maindiagonals bothdiagonals sudokux xsudoku
          windoku hyper hypersudoku
          disjoint-groups disjoint disjointsets
          """);

  /** Letters, up to a capital that follows a small one. */
  private static final Pattern WORD = Pattern.compile("\\p{L}{2,}?(?<=\\p{Ll})(?=\\p{Lu})|\\p{L}+");

  /** Among digits, a few letters are a code. */
  private static final Pattern CODE =
      Pattern.compile("(?<=\\d)\\p{L}{1,3}(?!\\p{L})|(?<!\\p{L})\\p{L}{1,3}(?=\\d)");

  /** In a shorter word, one wrong letter makes another word. */
  private static final int SHORTEST_MISSPELT = 7;

  /** Each statement in a text costs a pass over the grid and its rules. */
  private static final int MAX_STATEMENTS = 256;

  private RuleHints() {}

  private static Map<String, String> table(String lines) {
    Map<String, String> ids = new LinkedHashMap<>();
    for (String line : Tokens.split(lines, '\n')) {
      List<String> words = Tokens.split(line, ' ');
      for (String word : words.subList(1, words.size())) {
        ids.put(word, words.get(0));
      }
    }
    return Collections.unmodifiableMap(ids);
  }

  /** Returns the rule that a switch such as {@code is_anti_knight} turns on, or null. */
  public static @Nullable RuleStatement switchedOnBy(String name) {
    List<String> words = words(name);
    boolean asks = words.size() > 1 && List.of("is", "has", "use").contains(words.get(0));
    String bare = String.join("", words.subList(asks ? 1 : 0, words.size()));
    RuleStatement rule = RuleStatement.of(List.of(SWITCHES.getOrDefault(bare, bare)));
    return rule.isWhole() ? rule : null;
  }

  /**
   * Returns the id of a rule that the text spells with its cells, amid any other words, and that
   * the puzzle lacks. Without a puzzle, any rule that fits a 9x9 counts.
   */
  public static @Nullable String statementMissingFrom(@Nullable Puzzle puzzle, String text) {
    if (text.indexOf('c') < 0 && text.indexOf('C') < 0) {
      return null;
    }
    List<String> words = new ArrayList<>();
    StringTokenizer tokens = new StringTokenizer(text, " \t\n,;:=|\"'[]{}()<>.");
    while (tokens.hasMoreTokens()) {
      words.add(tokens.nextToken());
    }
    int tries = 0;
    for (int at = 0, end = 1; at < words.size() && tries < MAX_STATEMENTS; at = end++) {
      boolean anyCell = false;
      while (end < words.size() && isArgument(words.get(end), anyCell)) {
        anyCell |= RuleStatement.startsWithCell(words.get(end++));
      }
      RuleStatement statement = anyCell ? RuleStatement.of(words.subList(at, end)) : null;
      if (statement != null && statement.isKnown()) {
        tries++;
        if (isNew(puzzle, statement)) {
          return statement.id();
        }
      }
    }
    return null;
  }

  private static boolean isArgument(String word, boolean afterCell) {
    return RuleStatement.startsWithCell(word)
        || (afterCell ? word.equals("/") : Characters.isNumber(word));
  }

  private static boolean isNew(@Nullable Puzzle puzzle, RuleStatement statement) {
    PuzzleBuilder builder =
        PuzzleBuilder.ofSize(puzzle == null ? 9 : puzzle.layout().size(), ReadOptions.DEFAULT);
    try {
      statement.addTo(builder);
      return puzzle == null
          || builder.rules().isEmpty()
          || !puzzle.rules().containsAll(builder.rules());
    } catch (IllegalArgumentException mereProse) {
      return false;
    }
  }

  /** Returns a word of the text that speaks of a rule which the puzzle lacks, or null. */
  public static @Nullable String ruleMissingFrom(@Nullable Puzzle puzzle, String text) {
    // Among other words, an X is rather a blank or a mark.
    List<String> words = words(text.equalsIgnoreCase("x") ? "sudoku x" : text);
    String spelt = null;
    Set<String> present = new HashSet<>();
    for (int at = 0; at < words.size(); at++) {
      String pair = at + 1 < words.size() ? words.get(at) + words.get(at + 1) : "";
      String word = idOf(pair) == null ? words.get(at) : pair;
      at += word.equals(pair) ? 1 : 0;
      String id = idOf(word);
      if (id != null && present.add(id)) {
        spelt =
            spelt != null
                ? spelt
                : puzzle == null ? "" : String.join("\n", RulesFormatWriter.lines(puzzle));
        if (!spelt.contains(id)) {
          return word;
        }
      }
    }
    return null;
  }

  /** Returns the words of a text in lower case. */
  private static List<String> words(String text) {
    return WORD.matcher(CODE.matcher(text).replaceAll(" "))
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .toList();
  }

  private static @Nullable String idOf(String word) {
    String singular = word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
    String id = WORDS.getOrDefault(word, WORDS.get(singular));
    if (id != null || word.length() < SHORTEST_MISSPELT - 1) {
      return id;
    }
    for (Map.Entry<String, String> known : WORDS.entrySet()) {
      if (isMisspelling(singular, known.getKey())) {
        return known.getValue();
      }
    }
    return null;
  }

  /** Allows one letter more, less or other, or two in each other's place, but at neither end. */
  private static boolean isMisspelling(String word, String known) {
    int shorter = Math.min(word.length(), known.length());
    int longer = Math.max(word.length(), known.length());
    if (known.length() < SHORTEST_MISSPELT || longer > shorter + 1) {
      return false;
    }
    int head = 0;
    while (head < shorter && word.charAt(head) == known.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && word.charAt(word.length() - 1 - tail) == known.charAt(known.length() - 1 - tail)) {
      tail++;
    }
    int wrong = longer - head - tail;
    boolean swapped =
        wrong == 2
            && longer == shorter
            && word.charAt(head) == known.charAt(head + 1)
            && word.charAt(head + 1) == known.charAt(head);
    return head > 0 && tail > 0 && (wrong <= 1 || swapped);
  }

  /** Returns whether a text says more than that the usual rules apply. */
  public static boolean mayHideRule(String prose) {
    return !prose
        .strip()
        .toLowerCase(Locale.ROOT)
        .matches("((normal|standard|classic)( sudoku)?( rules( apply)?)?\\.?)?");
  }
}
