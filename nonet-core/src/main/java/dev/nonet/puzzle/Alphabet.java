package dev.nonet.puzzle;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The symbols in which a puzzle is written. The first stands for the lowest value. */
public final class Alphabet {
  private static final Alphabet DIGITS = count(1, 9);

  private final List<String> symbols;

  private Alphabet(List<String> symbols) {
    this.symbols = List.copyOf(symbols);
  }

  /** Returns the decimal numbers from 1 to {@code size}. */
  public static Alphabet numbers(int size) {
    Layout.requireSize(size);
    return size == 9 ? DIGITS : count(1, size);
  }

  /** Returns the values of a shape as decimal numbers. */
  public static Alphabet numbers(Shape shape) {
    return shape.lowestValue() == 1 ? numbers(shape.valueCount()) : count(0, shape.valueCount());
  }

  private static Alphabet count(int lowest, int size) {
    List<String> numbers = new ArrayList<>();
    for (int value = lowest; value < lowest + size; value++) {
      numbers.add(Integer.toString(value));
    }
    return new Alphabet(numbers);
  }

  /**
   * Returns the alphabet of these symbols, in this order.
   *
   * @throws IllegalArgumentException unless there are 1 to 64 different symbols, each made of
   *     letters and digits or being {@code *}
   */
  public static Alphabet of(List<String> symbols) {
    Layout.requireSize(symbols.size());
    Set<String> seen = new HashSet<>();
    for (String symbol : symbols) {
      if (!isSymbol(symbol)) {
        throw new IllegalArgumentException(
            "a symbol is made of letters and digits, and '" + symbol + "' is not");
      }
      if (!seen.add(symbol)) {
        throw new IllegalArgumentException("the symbol " + symbol + " is listed twice");
      }
    }
    return new Alphabet(symbols);
  }

  /** Anything else could be taken for a blank, a border or markup once it is written. */
  private static boolean isSymbol(String text) {
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      if (!Character.isLetterOrDigit(text.codePointAt(at))) {
        return text.equals("*");
      }
    }
    return !text.isEmpty();
  }

  /** Returns the number of symbols. */
  public int size() {
    return symbols.size();
  }

  /** Returns the symbols in the order of their values. */
  public List<String> symbols() {
    return symbols;
  }

  /** Returns the symbol for a value, by its rank from 1 to {@link #size()}. */
  public String symbol(int value) {
    return symbols.get(value - 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Alphabet that && symbols.equals(that.symbols);
  }

  @Override
  public int hashCode() {
    return symbols.hashCode();
  }

  @Override
  public String toString() {
    return String.join(" ", symbols);
  }
}
