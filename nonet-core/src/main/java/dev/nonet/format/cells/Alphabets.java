package dev.nonet.format.cells;

import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Chooses the alphabet that a puzzle's symbols come from, though some may not appear. */
final class Alphabets {
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String BOTH_CASES = LETTERS + "abcdefghijklmnopqrstuvwxyz";

  private Alphabets() {}

  /**
   * Returns the first usual alphabet that has all the symbols, or else one made of them. If they
   * are too many, it returns the one that leaves the fewest cells to blame.
   *
   * @param counts how often each symbol appears
   */
  static Alphabet choose(Map<String, Integer> counts, int size, List<String> warnings) {
    Alphabet numbers = Alphabet.numbers(size);
    if (numbers.symbols().containsAll(counts.keySet())) {
      return numbers;
    }
    boolean lower = isMostlyLowerCase(counts);
    boolean caseCounts = hasBothCases(counts) && size > LETTERS.length() + 10;
    Map<String, Integer> used = caseCounts ? counts : inOneCase(counts, lower);
    List<List<String>> usual = usual(size, caseCounts ? BOTH_CASES : letters(lower));
    for (List<String> symbols : usual) {
      if (symbols.containsAll(used.keySet())) {
        return Alphabet.of(symbols);
      }
    }
    if (used.size() <= size) {
      return completed(counts.size() <= size ? counts : used, size, lower, warnings);
    }
    List<String> commonest = new ArrayList<>(used.keySet());
    commonest.sort(Comparator.comparing(symbol -> -used.getOrDefault(symbol, 0)));
    List<String> best =
        usual.stream().max(Comparator.comparingInt(symbols -> cover(symbols, used))).orElseThrow();
    boolean fits = 10 * cover(best, used) >= 8 * cover(commonest.subList(0, size), used);
    return Alphabet.of(fits ? best : sorted(commonest.subList(0, size)));
  }

  private static int cover(List<String> symbols, Map<String, Integer> counts) {
    return symbols.stream().mapToInt(symbol -> counts.getOrDefault(symbol, 0)).sum();
  }

  private static List<List<String>> usual(int size, String letters) {
    List<List<String>> usual = new ArrayList<>(List.of(Alphabet.numbers(size).symbols()));

    for (String digits : List.of("123456789", "0123456789", "")) {
      if (digits.length() + letters.length() >= size) {
        usual.add(Row.characters(List.of((digits + letters).substring(0, size))));
      }
    }
    return usual;
  }

  private static boolean isMostlyLowerCase(Map<String, Integer> counts) {
    int lead = 0;
    for (Map.Entry<String, Integer> count : counts.entrySet()) {
      int first = count.getKey().codePointAt(0);
      lead += Character.isLowerCase(first) ? count.getValue() : 0;
      lead -= Character.isUpperCase(first) ? count.getValue() : 0;
    }
    return lead > 0;
  }

  private static boolean hasBothCases(Map<String, Integer> counts) {
    String all = String.join("", counts.keySet());
    return !all.equals(all.toUpperCase(Locale.ROOT)) && !all.equals(all.toLowerCase(Locale.ROOT));
  }

  private static Map<String, Integer> inOneCase(Map<String, Integer> counts, boolean lower) {
    Map<String, Integer> folded = new LinkedHashMap<>();
    for (Map.Entry<String, Integer> count : counts.entrySet()) {
      String symbol = count.getKey();
      int first = symbol.codePointAt(0);
      if (Character.isLetter(first)) {
        symbol =
            Character.toString(lower ? Character.toLowerCase(first) : Character.toUpperCase(first));
      }
      folded.merge(symbol, count.getValue(), Integer::sum);
    }
    return folded;
  }

  private static Alphabet completed(
      Map<String, Integer> counts, int size, boolean lower, List<String> warnings) {
    List<String> symbols = new ArrayList<>(counts.keySet());
    long numbers = symbols.stream().filter(Characters::isNumber).count();
    boolean numeric = numbers == symbols.size();
    List<String> added = new ArrayList<>();
    for (String spare : numeric ? Alphabet.numbers(size).symbols() : spareLetters(lower)) {
      if (symbols.size() < size && !symbols.contains(spare)) {
        symbols.add(spare);
        added.add(spare);
      }
    }
    Alphabet alphabet = Alphabet.of(sorted(symbols));
    if (!added.isEmpty()) {
      String missing = added.size() == 1 ? "one symbol appears" : added.size() + " symbols appear";
      warnings.add(
          missing + " in no given; using " + String.join(" ", added) + " to complete " + alphabet);
    } else if (numbers > 0) {
      warnings.add("the symbols are unusual, so one may be a typing error: " + alphabet);
    }
    return alphabet;
  }

  private static String letters(boolean lower) {
    return lower ? LETTERS.toLowerCase(Locale.ROOT) : LETTERS;
  }

  private static List<String> spareLetters(boolean lower) {
    List<String> spare = Row.characters(List.of(letters(lower), "*", BOTH_CASES));
    spare.addAll(Alphabet.numbers(64).symbols());
    return spare;
  }

  /** Numbers go by value and before letters, and a star comes last. */
  private static List<String> sorted(List<String> symbols) {
    return symbols.stream()
        .sorted(
            Comparator.comparing((String symbol) -> symbol.equals("*"))
                .thenComparing(symbol -> !Characters.isNumber(symbol))
                .thenComparingInt(String::length)
                .thenComparing(Comparator.naturalOrder()))
        .toList();
  }
}
