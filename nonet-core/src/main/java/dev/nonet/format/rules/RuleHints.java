package dev.nonet.format.rules;

import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Knows the words by which people and other programs speak of rules, though they spell none. */
public final class RuleHints {
  /** Each line has the start of a rule's id, and then words for it without their hyphens. */
  private static final Map<String, String> WORDS =
      RuleStatement.table(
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
          sum-line sumline
          lockout lockout
          lunchbox lunchbox
          rellik rellik
          equality equalitycage
          counting-circles countingcircle
          look-and-say lookandsay
          value-indexer valueindexing valueindexer
          numbered-room numberedroom
          hidden-skyscraper hiddenskyscraper
          global-entropy globalentropy
          global-modular globalmod globalmodular globalmodularity
          anti-taxicab antitaxicab taxicab
          dutch-flatmates flatmate
          samurai samurai
          twodoku twodoku
          unknown toroidal antiqueen
          """);

  /** Names of a switch that mean one rule for certain, beside the rule's own id. */
  private static final Map<String, String> SWITCHES =
      RuleStatement.table(
          """
          diagonals x diagonal maindiagonals bothdiagonals sudokux xsudoku
          windoku hyper hypersudoku
          disjoint-groups disjoint disjointsets
          """);

  /** With the names of rules, these make a heading that says only what kind of rule follows. */
  private static final List<String> OF_HEADINGS =
      List.of("the", "and", "extra", "line", "dot", "clue", "cell", "house", "sudoku");

  /** The rules without cells whose names may be titles too. A name with anti is always a rule. */
  private static final List<String> TITLES =
      List.of("dutch-flatmates", "global-entropy", "global-modular", "same-house-values");

  private static final int LONGEST_TITLE = 200;

  private static final Pattern USUAL_RULES =
      Pattern.compile(
          "(?i)((normal|standard|classic|regular|vanilla|sudoku|(\\d+)x\\3) ?){0,3}"
              + "(rules( apply)?)?\\.?");

  private static final List<String> NOTHING =
      List.of("", ".", "false", "no", "n", "off", "0", "none", "null", "[]", "{}");

  /** In a shorter word, one wrong letter makes another word. */
  private static final int SHORTEST_MISSPELT = 7;

  private static final List<String> MISSPELLABLE =
      WORDS.keySet().stream().filter(word -> word.length() >= SHORTEST_MISSPELT).toList();

  /** Each statement in a text costs a pass over the grid and its rules. */
  private static final int MAX_STATEMENTS = 256;

  private RuleHints() {}

  /** Returns the rule that a switch such as {@code is_anti_knight} turns on, or null. */
  public static @Nullable RuleStatement switchedOnBy(String name) {
    List<String> words = words(name);
    boolean asks = words.size() > 1 && List.of("is", "has", "use").contains(words.get(0));
    String bare = String.join("", words.subList(asks ? 1 : 0, words.size()));
    RuleStatement rule = RuleStatement.of(List.of(SWITCHES.getOrDefault(bare, bare)));
    return rule.isWhole() && !rule.statesShape() ? rule : null;
  }

  /**
   * Returns the id of a rule that the text is, or spells with its cells amid any other words, and
   * that the puzzle lacks. Without a puzzle, any rule that fits a 9x9 counts.
   */
  public static @Nullable String statementMissingFrom(@Nullable Puzzle puzzle, String text) {
    String whole = ruleThatIsTitle(text);
    if (whole != null) {
      boolean has = puzzle != null && puzzle.rules().stream().anyMatch(it -> it.id().equals(whole));
      return has ? null : whole;
    }
    if (text.indexOf('c') < 0 && text.indexOf('C') < 0) {
      return null;
    }
    List<String> words = Tokens.words(text, " \t\n,;:=|\"'[]{}()<>.");
    int tries = 0;
    for (int at = 0, end = 1; at < words.size() && tries < MAX_STATEMENTS; at = end++) {
      boolean anyCell = false;
      while (end < words.size() && isArgument(words.get(end), anyCell)) {
        anyCell |= RuleStatement.startsWithCell(words.get(end++));
      }
      RuleStatement statement = anyCell ? RuleStatement.of(words.subList(at, end)) : null;
      if (statement != null && statement.isKnown() && !statement.isEveryday()) {
        tries++;
        if (isNew(puzzle, statement)) {
          return statement.id();
        }
      }
    }
    return null;
  }

  /**
   * Returns the id of the rule that a line spells if that is as likely a title, or else null. Such
   * a rule names no cell of its own: {@code Dutch flatmates}, {@code odd all}, {@code killer no.2}.
   */
  public static @Nullable String ruleThatIsTitle(String line) {
    List<RuleStatement> all = line.length() > LONGEST_TITLE ? List.of() : RuleText.statements(line);
    if (all.isEmpty() || !all.get(0).isKnown() || !all.stream().allMatch(RuleHints::mayBeTitle)) {
      return null;
    }
    return all.get(0).isRule() ? all.get(0).id() : null;
  }

  private static boolean mayBeTitle(RuleStatement statement) {
    List<String> cells = statement.arguments().stream().filter(RuleStatement::namesCells).toList();
    return cells.isEmpty()
        ? !statement.isRule() || TITLES.contains(statement.id())
        : !statement.isOwn()
            && cells.stream().allMatch(word -> word.matches("(?i)all|[a-z]+\\.\\d.*"));
  }

  private static boolean isArgument(String word, boolean afterCell) {
    return RuleStatement.startsWithCell(word)
        || (afterCell ? word.equals("/") : Characters.isNumber(word));
  }

  private static boolean isNew(@Nullable Puzzle puzzle, RuleStatement statement) {
    PuzzleBuilder builder =
        PuzzleBuilder.of(
            (puzzle == null ? Layout.CLASSIC : puzzle.layout()).shape(), ReadOptions.DEFAULT);
    try {
      StatementReader.add(statement, builder);
      return puzzle == null
          || builder.rules().isEmpty()
          || !puzzle.rules().containsAll(builder.rules());
    } catch (IllegalArgumentException mereProse) {
      return false;
    }
  }

  /** Returns a word of the text that speaks of a rule which the puzzle lacks, or null. */
  public static @Nullable String ruleMissingFrom(@Nullable Puzzle puzzle, String text) {
    // Before other words, an X is rather a blank or a mark.
    boolean endsInX =
        text.equals("x") || (text.contains("X") && text.matches("(?s)(.*[\\s,;:(])?X[\\s)]*"));
    List<String> terms = terms(endsInX ? text.replaceFirst(".(?=[\\s)]*$)", "sudoku x") : text);
    Map<String, String> byId = new LinkedHashMap<>();
    terms.forEach(term -> byId.putIfAbsent(Objects.requireNonNullElse(idOf(term), ""), term));
    byId.remove("");
    if (puzzle != null && !byId.isEmpty()) {
      byId.keySet().removeIf(String.join("\n", RulesFormatWriter.lines(puzzle))::contains);
    }
    return byId.isEmpty() ? null : byId.values().iterator().next();
  }

  /** Returns the words of a text, with two joined where they name one rule. */
  private static List<String> terms(String text) {
    List<String> words = words(text);
    List<String> terms = new ArrayList<>();
    for (int at = 0; at < words.size(); at++) {
      boolean paired = at + 1 < words.size() && idOf(words.get(at) + words.get(at + 1)) != null;
      terms.add(paired ? words.get(at) + words.get(++at) : words.get(at));
    }
    return terms;
  }

  /** Returns whether a heading or a key, such as {@code White dots}, only names kinds of rule. */
  public static boolean namesOnlyRules(String text) {
    List<String> terms = terms(text);
    return !terms.isEmpty()
        && terms.stream().allMatch(term -> idOf(term) != null || isOfHeadings(term));
  }

  private static boolean isOfHeadings(String word) {
    return RuleText.isHeading(word)
        || OF_HEADINGS.contains(singular(word))
        || isRuleId(RuleStatement.of(List.of(singular(word))));
  }

  private static boolean isRuleId(RuleStatement statement) {
    return statement.isKnown() && !statement.statesShape();
  }

  /** Returns whether a text has words, and all are for rules, as {@code Killer} is. */
  public static boolean isKnownVariant(String text) {
    List<String> terms = terms(text);
    terms.removeIf(term -> term.equals("sudoku"));
    return !terms.isEmpty() && terms.stream().allMatch(term -> idOf(term) != null);
  }

  private static String singular(String word) {
    return word.endsWith("ies")
        ? word.substring(0, word.length() - 3) + "y"
        : word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
  }

  /** Returns the runs of letters in lower case. A capital after a small letter starts a word. */
  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int from = 0;
    for (int at = 0; at <= text.length(); at++) {
      boolean letter = at < text.length() && Character.isLetter(text.charAt(at));
      boolean hump =
          letter
              && at > from + 1
              && Character.isUpperCase(text.charAt(at))
              && Character.isLowerCase(text.charAt(at - 1));
      if (!letter || hump) {
        // Among digits, a few letters are a code.
        boolean coded =
            at - from < 4
                && ((from > 0 && Characters.isDigit(text.charAt(from - 1)))
                    || (at < text.length() && Characters.isDigit(text.charAt(at))));
        if (at > from && !coded) {
          words.add(text.substring(from, at).toLowerCase(Locale.ROOT));
        }
        from = hump ? at : at + 1;
      }
    }
    return words;
  }

  private static @Nullable String idOf(String word) {
    String singular = singular(word);
    String id = WORDS.getOrDefault(word, WORDS.get(singular));
    if (id != null || word.length() < SHORTEST_MISSPELT - 1) {
      return id;
    }
    for (String known : MISSPELLABLE) {
      // With another letter at either end, it is rather another word.
      if (known.charAt(0) == word.charAt(0)
          && known.charAt(known.length() - 1) == singular.charAt(singular.length() - 1)
          && isMisspelling(singular, known)) {
        return WORDS.get(known);
      }
    }
    return null;
  }

  /** Allows one letter more, less or other, or two in each other's place. */
  static boolean isMisspelling(String word, String known) {
    int shorter = Math.min(word.length(), known.length());
    int longer = Math.max(word.length(), known.length());
    if (longer > shorter + 1) {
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
    return wrong <= 1 || swapped;
  }

  /** Returns whether a text says more than that the usual rules apply. */
  public static boolean mayHideRule(String prose) {
    return !USUAL_RULES.matcher(prose.strip()).matches();
  }

  /** Returns whether a value says that a switch is off or a list is empty. */
  public static boolean isNothing(String value) {
    return value.length() < 6 && NOTHING.contains(Tokens.cell(value).toLowerCase(Locale.ROOT));
  }

  /** Knows lines such as {@code Rules: classic} and {@code anti-knight: no}. */
  public static boolean deniesRules(String line) {
    int colon = line.indexOf(':');
    String name = line.substring(0, Math.max(0, colon));
    String value = line.substring(colon + 1).strip();
    if (value.isEmpty() || name.isEmpty()) {
      return line.contains(" rules") && !mayHideRule(line);
    }
    return RuleText.isHeading(name)
        ? isNothing(value) || !mayHideRule(value)
        : isNothing(value) && switchedOnBy(name) != null;
  }
}
