package dev.nonet.format.cells;

import dev.nonet.format.cells.Row.Kind;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import java.util.List;
import java.util.regex.Pattern;

/** Tells cells from borders and from prose, by one line alone. */
public final class RowKinds {
  private static final String BORDER = "-=+*.:'_~^!/\\ \t";

  /** A shorter word in both letter cases is prose. A longer one may be the row of a large grid. */
  private static final int LONGEST_WORD = 24;

  /** Knows {@code 2021-03-14}, {@code 14.03.2021}, {@code 3/14/21} and a time after them. */
  private static final Pattern DATE_OR_TIME =
      Pattern.compile(
          "((?=\\S{5,10}( |$))\\d+([/:])\\d+\\3\\d+|(19|20)\\d\\d([-.])\\d\\d\\5\\d\\d"
              + "|\\d\\d([-.])\\d\\d\\6(19|20)\\d\\d)( .*)?");

  private RowKinds() {}

  static Kind of(String text, Tokens tokens) {
    List<String> words = tokens.words();
    if (words.isEmpty() || words.equals(List.of(")"))) {
      return wordless(text, tokens);
    }
    if (text.chars().allMatch(mark -> Characters.isOneOf(BORDER, mark) || Characters.isBar(mark))) {
      return isOneMark(text, words) ? Kind.MARKS : Kind.BORDER;
    }
    if (isComment(text) || DATE_OR_TIME.matcher(text).matches() || areColumnNames(words)) {
      return Kind.PROSE;
    }
    int wordy = 0;
    for (String word : words) {
      wordy += isPlainlyCells(word) ? 0 : 1;
    }
    if (wordy == 0) {
      return Kind.CELLS;
    }
    return lettered(words, !tokens.bars().isEmpty() && Characters.isBar(text.charAt(0)), wordy);
  }

  public static boolean isComment(String text) {
    return text.startsWith("#") || text.startsWith("%") || text.startsWith("//");
  }

  private static Kind wordless(String text, Tokens tokens) {
    if (tokens.fields() != null && !Characters.containsAny(text, "─═━+")) {
      return tokens.fields().size() > 2 || !tokens.delimited() ? Kind.CELLS : Kind.EMPTY;
    }
    return tokens.bars().isEmpty() && tokens.fields() == null ? Kind.EMPTY : Kind.BORDER;
  }

  /** Returns whether these are stated symbols of several letters, with or without blanks. */
  static boolean areSymbols(List<String> words, Alphabet stated) {
    boolean anyLong = false;
    for (String word : words) {
      boolean symbol = stated.symbols().contains(word);
      if (!symbol && !Symbols.isBlank(word)) {
        return false;
      }
      anyLong |= symbol && word.length() > 1;
    }
    return anyLong;
  }

  private static boolean isOneMark(String text, List<String> words) {
    char mark = words.get(0).charAt(0);
    String marks = String.join("", words);
    boolean dashesBetween = mark != '-' && words.size() > 3 && words.contains("-");
    return Characters.isBlankMark(mark)
        && Characters.isRunOf(mark, dashesBetween ? marks.replace("-", "") : marks)
        && !(mark == '-' && Characters.containsAny(text, "+:'"))
        && !Characters.containsAny(text, "─═━");
  }

  /** Knows {@code c1 c2 c3}, but leaves {@code u1 u2 u3} to be a player's entries. */
  private static boolean areColumnNames(List<String> words) {
    String first = words.get(0);
    return first.length() == 2
        && Character.isLetter(first.charAt(0))
        && !Characters.containsAny(first, "uU")
        && areLabels(words);
  }

  /** A word with at most one letter, not counting {@code x}, is no word of a language. */
  private static boolean isPlainlyCells(String word) {
    return word.length() == 1 || word.chars().filter(RowKinds::isLetterButX).count() <= 1;
  }

  static boolean isLetterButX(int character) {
    return Character.isLetter(character) && character != 'x' && character != 'X';
  }

  private static Kind lettered(List<String> words, boolean framed, int wordy) {
    String all = String.join("", words);
    int upper = 0;
    int lower = 0;
    int blanks = 0;
    int digits = 0;
    for (int at = 0; at < all.length(); at++) {
      char character = all.charAt(at);
      upper += Character.isUpperCase(character) ? 1 : 0;
      lower += Character.isLowerCase(character) ? 1 : 0;
      digits += Characters.isDigit(character) ? 1 : 0;
      blanks += character == '0' || Characters.isBlankMark(character) ? 1 : 0;
    }
    if (Math.min(upper, lower) > 0
        && startsWithWord(words, 2 * (blanks + digits) <= all.length())) {
      return Kind.PROSE;
    }
    boolean even = all.length() == words.size() * words.get(0).length();
    if (framed || (even && blanks > 1)) {
      return Kind.CELLS;
    }
    if (even || (lower == 0 && words.size() > 3)) {
      return Kind.LETTERS;
    }
    return 8 * wordy < words.size() ? Kind.CELLS : Kind.PROSE;
  }

  /** The zeros of {@code Grid 1000} are no blanks. */
  private static boolean startsWithWord(List<String> words, boolean mostlyLetters) {
    return words.get(0).length() <= LONGEST_WORD
        && (mostlyLetters
            || (words.size() == 2 && String.join(" ", words).matches("[A-Z][a-z]{3,} \\d+")));
  }

  /** Knows 1 2 3, 0 1 2, A B C with or without an I, and any of them after a letter. */
  public static boolean areLabels(List<String> labels) {
    int previous = 0;
    for (int index = 0; index < labels.size(); index++) {
      int rank = rank(labels.get(index));
      boolean follows = rank == previous + 1 || (previous == 'H' && rank == 'J');
      if (index == 0 ? rank != 0 && rank != 1 && rank != 'A' : !follows) {
        return false;
      }
      previous = rank;
    }
    return labels.size() > 2;
  }

  private static int rank(String label) {
    if (label.isEmpty() || label.length() > 3) {
      return -1;
    }
    if (label.length() == 1 && Character.isLetter(label.charAt(0))) {
      return Character.toUpperCase(label.charAt(0));
    }
    String number = Character.isLetter(label.charAt(0)) ? label.substring(1) : label;
    return Characters.isNumber(number) ? Integer.parseInt(number) : -1;
  }
}
