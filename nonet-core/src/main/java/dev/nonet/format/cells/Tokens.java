package dev.nonet.format.cells;

import dev.nonet.format.text.Characters;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The tokeniser: a line without its decoration.
 *
 * @param words the runs of characters between spaces, separators and bars
 * @param bars the indexes of the words that follow a bar
 * @param fields the cells, if separators part them and some are empty
 * @param delimited whether commas, semicolons or tabs part the words
 * @param alternative the cells by a less likely reading: with spaces or plus signs as blanks, or
 *     with a faulty field
 */
public record Tokens(
    List<String> words,
    BitSet bars,
    @Nullable List<String> fields,
    boolean delimited,
    List<String> alternative) {
  private static final String SEPARATORS = " \t,;[]{}\"'";
  private static final String HEAVY_BARS = "║┃";
  private static final List<String> NOTHING =
      List.of("null", "None", "nil", "NaN", "nan", "NA", "-1", "undef");

  /** A whole number up to 99, as NumPy saves it. */
  private static final Pattern EXPONENTIAL = Pattern.compile("\\b\\d\\.(0+e\\+00|\\d0*e\\+01)\\b");

  public static Tokens of(String line) {
    String text = bare(line);
    if (mayHavePlusBlanks(text)) {
      Tokens blanks = cut(text.replace('+', '.'));
      return arePlusesBars(text) ? cut(text).or(Row.characters(blanks.words)) : blanks;
    }
    Tokens tokens = cut(text);
    if (tokens.delimited) {
      return tokens.or(fieldsWithOneFault(line));
    }
    Tokens framed =
        text.isEmpty() || !Characters.isBar(text.charAt(0))
            ? null
            : SpacedFrame.tokens(text, tokens);
    return framed == null ? tokens : framed;
  }

  /** Returns a line without its markup, code and comment. */
  static String bare(String line) {
    return withoutCode(withoutMarkup(line));
  }

  /**
   * Returns the fields of a sheet's row in which one, such as {@code #N/A}, is no cell, or none.
   */
  private static List<String> fieldsWithOneFault(String line) {
    List<String> fields = split(line, delimiter(line));
    int faults = 0;
    int numbers = 0;
    for (String field : fields) {
      faults += field.strip().length() > 2 ? 1 : 0;
      numbers += Characters.isNumber(field.strip()) ? 1 : 0;
    }
    return faults == 1
            && numbers > 0
            && fields.size() > 3
            && !Characters.containsAny(line, "[]{}\"'")
        ? fields.stream().map(String::strip).toList()
        : List.of();
  }

  /** Returns these tokens with a second reading. */
  Tokens or(List<String> cells) {
    return new Tokens(words, bars, fields, delimited, cells);
  }

  /** A plus is a blank only where nothing else is, and then not in a border or a corner. */
  static boolean mayHavePlusBlanks(String text) {
    if (text.indexOf('+') < 0
        || Characters.containsAny(text, "._-=*")
        || Characters.isRunOf('+', text)
        || (Characters.containsAny(text, "xX") && text.matches("[\\d\\WxX]*"))) {
      return false;
    }
    List<String> words = cut(text).words;
    boolean isCorner = text.lastIndexOf('+') == 0 && RowKinds.areLabels(words);
    if (isCorner || (words.isEmpty() && Characters.count('+', text) < 4)) {
      return false;
    }
    boolean spaced = Characters.containsAny(text, " \t,;");
    return spaced ? words.stream().noneMatch(word -> word.startsWith("0")) : text.indexOf('0') < 0;
  }

  /** Between boxes, pluses leave groups of one length. */
  static boolean arePlusesBars(String text) {
    List<String> inner = inFrame(split(text.replace(" ", ""), '+'));
    int length = inner.get(0).length();
    return delimiter(text) == 0
        && length > 1
        && inner.stream().allMatch(group -> group.length() == length);
  }

  private static Tokens cut(String text) {
    List<String> words = new ArrayList<>();
    BitSet bars = new BitSet();
    boolean onlyHeavy = Characters.containsAny(text, HEAVY_BARS);
    boolean slashesAreBars = text.indexOf(' ') < 0 || text.contains(" / ");
    int from = 0;
    for (int at = 0; at <= text.length(); at++) {
      char character = at < text.length() ? text.charAt(at) : ' ';
      boolean bar = isBar(character) || (character == '/' && slashesAreBars);
      if (bar || SEPARATORS.indexOf(character) >= 0) {
        if (at > from) {
          words.add(text.substring(from, at));
        }
        if (bar && (!onlyHeavy || HEAVY_BARS.indexOf(character) >= 0)) {
          bars.set(words.size());
        }
        from = at + 1;
      }
    }
    char delimiter = delimiter(text);
    if (delimiter != 0 ? words.size() > 1 : areFloats(words)) {
      words.replaceAll(Tokens::cell);
    }
    List<String> fields = delimiter == 0 ? ruledCells(text) : fields(text, delimiter);
    return new Tokens(
        words, fields == null ? bars : heavyBars(text), fields, delimiter != 0, List.of());
  }

  /** Knows a row as pandas prints it, with its index: {@code 0 5.0 NaN 3.0 NaN}. */
  private static boolean areFloats(List<String> words) {
    return words.size() > 3
        && words.get(1).length() > 2
        && words.stream().skip(1).allMatch(word -> word.endsWith(".0") || word.equals("NaN"));
  }

  private static boolean isBar(char character) {
    return Characters.isBar(character) || character == '!' || character == '+' || character == ':';
  }

  /** Returns the plain spelling of a cell that a program has printed. */
  public static String cell(String word) {
    if (NOTHING.contains(word)) {
      return ".";
    }
    boolean decimal = word.endsWith(".0") && word.length() <= 4;
    String whole = decimal ? word.substring(0, word.length() - 2) : word;
    return Characters.isNumber(whole) ? whole : word;
  }

  /** Returns where a comment begins, or the length. A {@code #} before a digit marks a cell. */
  public static int commentStart(String text) {
    for (int at = 0; at < text.length(); at++) {
      boolean beforeDigit = at + 1 < text.length() && Characters.isDigit(text.charAt(at + 1));
      if ((text.charAt(at) == '#' && !beforeDigit) || text.startsWith(" //", at)) {
        return at;
      }
    }
    return text.length();
  }

  /** Undoes what NumPy, Markdown and LaTeX put in a row. */
  private static String withoutMarkup(String line) {
    if (line.contains("e+0")) {
      return EXPONENTIAL
          .matcher(line)
          .replaceAll(number -> "" + (int) Double.parseDouble(number.group()));
    }
    if (line.startsWith("|")
        && Characters.count('|', line) > 4
        && (line.endsWith("|.") || line.contains("**"))) {
      return line.replaceAll("^([^.]*)\\.$", "$1")
          .replaceAll("(?<=\\|) *\\*\\*(\\w\\w?)\\*\\* *(?=\\|)", "$1");
    }
    boolean tabular = line.startsWith("\\hline") || Characters.count('&', line) > 2;
    return tabular
        ? line.replace("\\hline", "").replace("\\\\", "").replace('&', ',').strip()
        : line;
  }

  /** Drops a comment and, round quoted rows, the assignment and operators of a program. */
  private static String withoutCode(String line) {
    String text = line.substring(0, commentStart(line));
    if (text.contains("qw(")) {
      return text.replace("qw(", " ").replace(')', ' ');
    }
    char quote = text.indexOf('"') >= 0 ? '"' : '\'';
    int quotes = Characters.count(quote, text);
    if (quotes == 0 || quotes % 2 == 1) {
      return text;
    }
    StringBuilder kept = new StringBuilder();
    boolean inside = false;
    for (int at = text.lastIndexOf('=', text.indexOf(quote)) + 1; at < text.length(); at++) {
      char character = text.charAt(at);
      inside ^= character == quote;
      kept.append(!inside && ".+\\()".indexOf(character) >= 0 ? ' ' : character);
    }
    return kept.toString().replace("\\n", " ");
  }

  /** Returns the commonest of tab, semicolon and comma, or 0 if there is none. */
  public static char delimiter(String text) {
    char best = 0;
    int most = 0;
    for (char delimiter : new char[] {'\t', ';', ','}) {
      int count = Characters.count(delimiter, text);
      if (count > most) {
        best = delimiter;
        most = count;
      }
    }
    return best;
  }

  /** Returns the runs of characters between any of these separators. */
  public static List<String> words(String text, String separators) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer tokens = new StringTokenizer(text, separators); tokens.hasMoreTokens(); ) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  public static List<String> split(String text, char delimiter) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (int to = text.indexOf(delimiter); to >= 0; to = text.indexOf(delimiter, from)) {
      parts.add(text.substring(from, to));
      from = to + 1;
    }
    parts.add(text.substring(from));
    return parts;
  }

  private static @Nullable List<String> fields(String text, char delimiter) {
    // In a list of a program, the comma after the bracket parts rows, not cells.
    int close = Math.max(text.lastIndexOf(']'), text.lastIndexOf('}'));
    String row = close < 0 ? text : text.substring(0, close).replace('[', ' ').replace('{', ' ');
    return cellsWithGaps(split(row.replace('"', ' ').replace('\'', ' '), delimiter));
  }

  /** Where every cell is ruled off, a blank may be a space. */
  private static @Nullable List<String> ruledCells(String text) {
    String plain = Characters.withPlainBars(text);
    String single = plain.indexOf(' ') < 0 ? plain : plain.replace("||", "|");
    return plain.indexOf('|') < 0 ? null : cellsWithGaps(inFrame(split(single, '|')));
  }

  /** Drops the empty parts before the first bar and after the last, if there are both. */
  static List<String> inFrame(List<String> parts) {
    int last = parts.size() - 1;
    boolean framed = last > 1 && parts.get(0).isEmpty() && parts.get(last).isEmpty();
    return framed ? parts.subList(1, last) : parts;
  }

  private static BitSet heavyBars(String text) {
    BitSet heavy = new BitSet();
    int cell = 0;
    for (int at = 1; at < text.length(); at++) {
      cell += Characters.isBar(text.charAt(at)) ? 1 : 0;
      heavy.set(cell, heavy.get(cell) || HEAVY_BARS.indexOf(text.charAt(at)) >= 0);
    }
    return heavy;
  }

  private static @Nullable List<String> cellsWithGaps(List<String> parts) {
    List<String> cells = new ArrayList<>(parts.size());
    int tooLong = 0;
    for (String part : parts) {
      String cell = cell(part.strip());
      tooLong += Math.max(0, cell.length() - 2) + 2 * Characters.count(' ', cell);
      cells.add(cell);
    }
    return tooLong <= 1 && cells.contains("") ? cells : null;
  }
}
