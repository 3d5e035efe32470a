package dev.nonet.format.rules;

import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.dimensions.Tilings;
import dev.nonet.puzzle.rules.RuleSyntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the statements of the rules format in text, and adds them to a record. */
public final class RuleText {
  /** The cells of a 4x4. What is shorter is no puzzle, but perhaps the name of a column. */
  private static final int SHORTEST_PUZZLE = 16;

  /** A rule after so many other words on a puzzle's line is prose. */
  private static final int MAX_WORDS_BEFORE = 32;

  private static final String SEPARATORS = " \t,;|";
  private static final List<String> HEADINGS =
      List.of("rule", "rules", "constraint", "constraints", "variant", "variants", "type");

  /** The start of a message on a rule whose line is not known, or is the record's own. */
  public static final String SOME_RULE = "a rule cannot be read: ";

  /** A line with fewer cells than a 4x4 is a puzzle only if a statement of its shape follows. */
  private static final Pattern SMALL_SHAPE =
      Pattern.compile("[\\d. ]+; ?(shape|values|extra-cells) ");

  private static final Pattern COLON_BETWEEN_CELLS =
      Pattern.compile("(?i)r(\\d{1,2})c(\\d{1,2}):(?=(r(\\d{1,2})c(\\d{1,2})))");

  private static final Pattern BEFORE_NEXT = Pattern.compile(",|\\sand\\s");
  private static final List<String> CONJUNCTIONS = List.of("and", "&", "+", "/");

  private RuleText() {}

  /**
   * Returns the statements of a text. One ends at a line break, a semicolon, or the name of the
   * next. Comments are left out.
   */
  public static List<RuleStatement> statements(String text) {
    List<RuleStatement> statements = new ArrayList<>();
    for (String line : Tokens.split(text, '\n')) {
      for (int from = 0; from < line.length(); ) {
        from = addClause(statements, line, from);
      }
    }
    return statements;
  }

  /** Adds the statements up to a semicolon, and returns where the next start. */
  private static int addClause(List<RuleStatement> statements, String line, int from) {
    int semicolon = line.indexOf(';', from);
    String plain = line.substring(from, semicolon < 0 ? line.length() : semicolon);
    int end =
        plain.indexOf('"') < 0 ? from + withoutComment(plain).length() : OwnRules.end(line, from);
    String clause = withoutBullet(line.substring(from, end));
    int own = startOfOwn(clause);
    if (own < 0) {
      end = from + withoutComment(plain).length();
      addWords(statements, withoutBullet(plain));
    } else {
      String before = clause.substring(0, own).replaceFirst("\\sand\\s$", "");
      addWords(statements, isHeading(before.replace(':', ' ').strip()) ? "" : before);
      // Python divides by //, which must not pass for a comment.
      String rest = line.substring(end, Math.max(end, from + plain.length()));
      boolean divides =
          !clause.contains("\"") && rest.matches("//[\\s(]*(\\d|r\\d+c)[^a-bd-qs-z]*");
      boolean mayBeMinus =
          own == 0 && plain.strip().startsWith("- ") && RuleSyntax.isFormula(clause);
      statements.add(
          RuleStatement.own(
              (mayBeMinus ? "- " : "") + clause.substring(own) + (divides ? rest : "")));
    }
    return line.startsWith(";", end) ? end + 1 : line.length();
  }

  /** Returns where one of the {@link OwnRules} starts, which takes the rest of a clause, or -1. */
  private static int startOfOwn(String clause) {
    if (!OwnRules.mayStandIn(clause)) {
      return -1;
    }
    int colon = clause.indexOf(':');
    int start = colon > 0 && isHeading(clause.substring(0, colon)) ? colon + 1 : 0;
    if (OwnRules.starts(clause.substring(start))) {
      return start;
    }
    Matcher next = BEFORE_NEXT.matcher(clause);
    for (int tries = 0; tries < MAX_WORDS_BEFORE && next.find(); tries++) {
      if (OwnRules.starts(clause.substring(next.end()))) {
        List<RuleStatement> before = new ArrayList<>();
        addWords(before, clause.substring(0, next.start()));
        return before.stream().allMatch(RuleStatement::isPlainlyRule) ? next.end() : -1;
      }
    }
    return -1;
  }

  private static void addWords(List<RuleStatement> statements, String clause) {
    List<String> words = withoutHeading(words(clause));
    while (!words.isEmpty()) {
      int next = startOfNext(words);
      boolean joined = next < words.size() && CONJUNCTIONS.contains(words.get(next - 1));
      RuleStatement statement = RuleStatement.of(words.subList(0, joined ? next - 1 : next));
      words = words.subList(next, words.size());
      statements.add(words.isEmpty() ? statement.withDoubt(doubtOfColon(clause)) : statement);
    }
  }

  /** A colon only parts words here, but in a spreadsheet it means all the cells between two. */
  private static @Nullable String doubtOfColon(String clause) {
    if (clause.indexOf(':') < 0) {
      return null; // Spares a search of every field of a table.
    }
    for (Matcher ends = COLON_BETWEEN_CELLS.matcher(withoutComment(clause)); ends.find(); ) {
      int rows = Integer.parseInt(ends.group(1)) - Integer.parseInt(ends.group(4));
      int columns = Integer.parseInt(ends.group(2)) - Integer.parseInt(ends.group(5));
      if (Math.abs(rows) > 1 || Math.abs(columns) > 1) {
        String typed = ends.group() + ends.group(3);
        return "%s is read as just these two cells; for the run between them, write %s"
            .formatted(typed, typed.replace(':', '-'));
      }
    }
    return null;
  }

  /** Returns the index of the word that names a second rule, or the number of words. */
  private static int startOfNext(List<String> words) {
    RuleStatement first = RuleStatement.of(words);
    for (int at = words.size() - first.arguments().size();
        first.isKnown() && at < words.size();
        at++) {
      if (!RuleStatement.startsWithCell(words.get(at))
          && Character.isLetter(words.get(at).charAt(0))
          && namesRule(words, at)) {
        int end = CONJUNCTIONS.contains(words.get(at - 1)) ? at - 1 : at;
        return RuleStatement.of(words.subList(0, end)).isWhole() ? at : words.size();
      }
    }
    return words.size();
  }

  private static boolean namesRule(List<String> words, int at) {
    return RuleStatement.of(words.subList(at, words.size())).isKnown();
  }

  /** Returns whether this word says that rules follow: {@code Rules: anti-knight}. */
  public static boolean isHeading(String word) {
    return HEADINGS.contains(word.toLowerCase(Locale.ROOT));
  }

  private static List<String> withoutHeading(List<String> words) {
    boolean headed = words.size() > 1 && isHeading(words.get(0)) && namesRule(words, 1);
    // In "Type: killer" the word says what is to come, and is no rule itself.
    List<String> rest = headed ? words.subList(1, words.size()) : words;
    return headed && RuleStatement.of(rest.subList(0, startOfNext(rest))).isWhole() ? rest : words;
  }

  /** Rules are often typed as the items of a list. */
  private static String withoutBullet(String line) {
    String text = line.strip();
    return text.startsWith("- ") || text.startsWith("* ") ? text.substring(2).strip() : text;
  }

  private static String withoutComment(String line) {
    int hash = line.indexOf('#');
    String text = hash < 0 ? line : line.substring(0, hash);
    return text.contains("//") ? text.substring(0, text.indexOf("//")) : text;
  }

  public static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    StringTokenizer tokens =
        new StringTokenizer(withoutComment(text).replace("/", " / "), " \t\r,:=|");
    while (tokens.hasMoreTokens()) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  /**
   * Returns whether a line starts with a rule, even an unknown or malformed one, rather than with a
   * title or a row.
   */
  public static boolean startsWithRule(String line) {
    List<RuleStatement> first = new ArrayList<>();
    addClause(first, line, 0);
    return !first.isEmpty() && !RuleStatement.isCell(first.get(0).id()) && first.get(0).isRule();
  }

  /** Returns whether the text is known rules and nothing else. */
  public static boolean spellsRules(String text) {
    if (text.length() < 4 || !(Character.isLetter(text.charAt(0)) || startsWithOwn(text))) {
      return false;
    }
    List<RuleStatement> statements = statements(text);
    return !statements.isEmpty() && statements.stream().allMatch(RuleStatement::isPlainlyRule);
  }

  /** Returns where the puzzle and its columns end in a line that goes on with rules, or -1. */
  public static int startInLine(String text) {
    int tries = 0;
    int end = 0;
    int semicolon = text.indexOf(';');
    if (semicolon > 0 && semicolon < SHORTEST_PUZZLE && SMALL_SHAPE.matcher(text).lookingAt()) {
      return semicolon;
    }
    int space = text.indexOf(' ');
    for (int at = 1;
        at + 1 < text.length() && text.charAt(at) != '#' && tries < MAX_WORDS_BEFORE;
        at++) {
      end = Characters.isOneOf(SEPARATORS, text.charAt(at - 1)) ? end : at;
      boolean isFirst = (end == semicolon || end == space) && text.charAt(at) != ' ';
      if (end >= SHORTEST_PUZZLE
          && end < at
          && (mayStartRule(text, at) || (isFirst && startsWithOwn(text.substring(at))))) {
        tries++;
        if (startsRules(text, end, at)) {
          return end;
        }
      }
    }
    return -1;
  }

  /**
   * After a semicolon or a lone puzzle, even a malformed rule counts. Elsewhere the rules must be
   * whole, and no part of a phrase such as {@code no diagonals}.
   */
  private static boolean startsRules(String text, int end, int start) {
    String head = text.substring(0, end);
    String rest = text.substring(start);
    if (text.indexOf(';') == end
        || (text.charAt(end) == ' '
            && words(head).size() == 1
            && !head.chars().allMatch(Character::isLetter))) {
      return startsWithRule(rest);
    }
    int word = end;
    while (word > 0 && Character.isLetter(head.charAt(word - 1))) {
      word--;
    }
    boolean inPhrase =
        end - word > 1
            && end - word < SHORTEST_PUZZLE
            && text.substring(end, start).replace(" ", "").isEmpty();
    return !inPhrase && spellsRules(rest) && mayBePuzzle(head);
  }

  /** Returns whether a line starts with one of the {@link OwnRules}, which need no word first. */
  public static boolean startsWithOwn(String line) {
    return OwnRules.mayStandIn(line)
        && OwnRules.starts(withoutBullet(line.substring(0, OwnRules.end(line, 0))));
  }

  /** A lone letter is a symbol, unless a cell follows it, as one does the rule {@code x}. */
  private static boolean mayStartRule(String text, int at) {
    return Character.isLetter(text.charAt(at))
        && (text.charAt(at + 1) == '-'
            || Character.isLetter(text.charAt(at + 1))
            || text.regionMatches(true, at + 1, " r", 0, 2));
  }

  /** Tells a sentence from a line with a long word, or with cells that are spaced out. */
  private static boolean mayBePuzzle(String text) {
    Row row = Row.of(text, null);
    return (row.kind() == Row.Kind.CELLS && CellParser.side(row.width()) > 3)
        || words(text).stream().anyMatch(word -> word.length() >= SHORTEST_PUZZLE);
  }

  /**
   * Returns the statement for labels that draw jigsaw regions, or null if they are anything else.
   * They must mark as many regions as a row has cells, each of that size and with every cell beside
   * another of its label. No puzzle and no solution looks so.
   */
  public static @Nullable RuleStatement regionsDrawnBy(List<String> labels) {
    int size = CellParser.side(labels.size());
    if (size < 4 || size > Layout.maxSize()) {
      return null;
    }
    Shape square = Shape.of(size, size);
    for (int cell = 0; cell < labels.size(); cell++) {
      if (Arrays.stream(Runs.neighbours(square, cell))
          .mapToObj(labels::get)
          .noneMatch(labels.get(cell)::equals)) {
        return null;
      }
    }
    List<int[]> regions = Tilings.pieces(labels.stream().mapToInt(labels::indexOf).toArray());
    return Tilings.areHouses(regions, size) ? new RuleStatement("regions", true, labels) : null;
  }

  /** Adds rules to the puzzle of a record, or fails the record. */
  public static void add(EntryBuilder record, List<RuleStatement> statements) {
    add(record, statements, Collections.nCopies(statements.size(), SOME_RULE));
  }

  /** Adds rules, each with the words that name its place in a message. */
  public static void add(EntryBuilder record, List<RuleStatement> statements, List<String> places) {
    if (statements.isEmpty()) {
      return;
    }
    record.attempt("", () -> ShapedGivens.reread(record, statements));
    Position position = record.position();
    if (position == null) {
      return;
    }
    PuzzleBuilder builder = new PuzzleBuilder(position.puzzle());
    for (int at = 0; at < statements.size() && record.problem() == null; at++) {
      RuleStatement statement = statements.get(at);
      record.attempt(places.get(at), () -> StatementReader.add(statement, builder));
      if (statement.doubt() != null) {
        record.warn("%s", statement.doubt());
      }
    }
    if (record.problem() == null) {
      record.attempt("", () -> builder.finish(record));
    }
  }
}
