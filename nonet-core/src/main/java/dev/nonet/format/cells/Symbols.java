package dev.nonet.format.cells;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the tokens of one puzzle stand for: which are blanks, and the value of each other one. */
public final class Symbols {
  private final Alphabet alphabet;
  private final Shape shape;
  private final Map<String, Integer> values = new HashMap<>();

  public Symbols(Alphabet alphabet) {
    this(alphabet, Shape.of(alphabet.size(), alphabet.size()));
  }

  public Symbols(Puzzle puzzle) {
    this(puzzle.alphabet(), puzzle.layout().shape());
  }

  public Symbols(Alphabet alphabet, Shape shape) {
    this.shape = shape;
    this.alphabet = alphabet;
    for (int value = 1; value <= alphabet.size(); value++) {
      values.put(alphabet.symbol(value), value);
    }
  }

  /** Works out the alphabet from all the tokens of a puzzle, in reading order. */
  static Alphabet infer(List<String> tokens, int size, List<String> warnings) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    boolean marked = false;
    for (String token : tokens) {
      if (isBlank(token) && !token.equals("*")) {
        marked = true;
      } else if (token.equals("*") || isWellFormed(token)) {
        counts.merge(withoutLeadingZeros(token), 1, Integer::sum);
      }
    }
    if (!isStarASymbol(counts, size, marked)) {
      marked |= counts.remove("*") != null;
    }
    if (!isXASymbol(counts.keySet(), size)) {
      marked |= counts.remove("x") != null;
      marked |= counts.remove("X") != null;
    }
    if (!isZeroASymbol(counts, tokens, size, marked)) {
      boolean mayCountFromZero = counts.remove("0") != null && marked && counts.size() < size;
      if (mayCountFromZero && counts.keySet().stream().allMatch(it -> isBelow(size, it))) {
        warnings.add(
            "0 is read as a blank, like the other mark; for a value, put 'values 0-%s' right below the givens"
                .formatted(size - 1));
      }
    }
    return Alphabets.choose(counts, size, warnings);
  }

  private static boolean isBelow(int limit, String symbol) {
    return Characters.isNumber(symbol) && Integer.parseInt(symbol) < limit;
  }

  /** Returns whether more of the tokens are letters than a slip would explain. */
  static boolean areLetters(List<String> tokens) {
    return tokens.stream().filter(token -> token.chars().anyMatch(RowKinds::isLetterButX)).count()
        > 1;
  }

  /** A star is a symbol only where {@link Alphabets} would have chosen it. */
  private static boolean isStarASymbol(Map<String, Integer> counts, int size, boolean marked) {
    int stars = counts.getOrDefault("*", 0);
    return (counts.containsKey("Z") || counts.containsKey("z"))
        && counts.size() == size
        && (stars == size || (marked && stars < size));
  }

  private static boolean isXASymbol(Set<String> used, int size) {
    int numbers = 0;
    int letters = 0;
    for (String symbol : used) {
      numbers += Characters.isNumber(symbol) && !symbol.equals("0") ? 1 : 0;
      letters += Characters.isNumber(symbol) || symbol.equalsIgnoreCase("x") ? 0 : 1;
    }
    // One stray letter among digits is the fault to report, not every x.
    return size <= 9 ? letters > 0 && letters >= numbers : letters > 0 || !hasLongNumber(used);
  }

  private static boolean isZeroASymbol(
      Map<String, Integer> counts, List<String> tokens, int size, boolean marked) {
    if (size <= 9 || hasLongNumber(counts.keySet())) {
      return false;
    }
    if (marked || counts.size() != size || tokens.size() != size * size) {
      return marked;
    }
    return IntStream.range(0, size)
        .allMatch(
            row -> new HashSet<>(tokens.subList(row * size, (row + 1) * size)).size() == size);
  }

  private static boolean hasLongNumber(Set<String> used) {
    return used.stream().anyMatch(symbol -> symbol.length() > 1 && Characters.isNumber(symbol));
  }

  public static boolean isBlank(String token) {
    return token.isEmpty()
        || (Characters.isBlankMark(token.charAt(0)) && Characters.isRunOf(token.charAt(0), token));
  }

  /** Returns whether a token is a blank unless the alphabet has it. */
  public static boolean mayBeBlank(String token) {
    return isBlank(token) || Characters.isRunOf('0', token) || token.equalsIgnoreCase("x");
  }

  private static boolean isWellFormed(String token) {
    return Characters.isNumber(token)
        ? token.length() < 10
        : token.codePointCount(0, token.length()) == 1
            && Character.isLetterOrDigit(token.codePointAt(0));
  }

  private static String withoutLeadingZeros(String token) {
    int from = 0;
    while (from < token.length() - 1 && token.charAt(from) == '0') {
      from++;
    }
    return token.substring(from);
  }

  Shape shape() {
    return shape;
  }

  Alphabet alphabet() {
    return alphabet;
  }

  /** Returns the grid of a token for each cell. Extra cells that have no token are blank. */
  public Grid grid(List<String> tokens) {
    int[] cells = new int[shape.cellCount()];
    for (int cell = 0; cell < tokens.size(); cell++) {
      cells[cell] = value(tokens.get(cell), cell);
    }
    return Grid.of(shape, cells);
  }

  /** Returns the value of a token, or 0 for a blank, and names the cell if it is neither. */
  public int value(String token, int cell) {
    Integer value = find(token);
    if (value != null) {
      return value;
    }
    if (mayBeBlank(token)) {
      return 0;
    }
    String place = " at " + shape.cellName(cell);
    String shown = Characters.excerpt(token);
    if (Characters.isNumber(token) && alphabet.equals(Alphabet.numbers(shape))) {
      boolean mayBeMarks =
          token.length() > 1 && alphabet.size() == 9 && token.matches("1?2?3?4?5?6?7?8?9?");
      String advice = mayBeMarks ? "; the format sdx reads it as pencil marks" : "";
      throw new PuzzleFormatException(shown + place + " is outside " + range() + advice);
    }
    if (isWellFormed(token)) {
      throw new PuzzleFormatException(
          "too many different symbols for a %s: %s%s is not one of %s"
              .formatted(shape, shown, place, range()));
    }
    throw new PuzzleFormatException("'" + shown + "'" + place + " is neither a symbol nor a blank");
  }

  private @Nullable Integer find(String token) {
    Integer value = values.get(token);
    if (value != null || token.equals(".")) {
      return value;
    }
    value = values.get(withoutLeadingZeros(token));
    value = value != null ? value : values.get(token.toUpperCase(Locale.ROOT));
    return value != null ? value : values.get(token.toLowerCase(Locale.ROOT));
  }

  /** Returns the symbols in short, such as {@code 1-9, A-G}. */
  private String range() {
    List<String> symbols = alphabet.symbols();
    if (alphabet.equals(Alphabet.numbers(shape))) {
      return symbols.get(0) + "-" + symbols.get(symbols.size() - 1);
    }
    List<String> runs = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= symbols.size(); next++) {
      if (next == symbols.size()
          || symbols.get(next).codePointAt(0) != symbols.get(next - 1).codePointAt(0) + 1) {
        runs.add(symbols.get(first) + (next - first > 1 ? "-" + symbols.get(next - 1) : ""));
        first = next;
      }
    }
    return String.join(", ", runs);
  }
}
