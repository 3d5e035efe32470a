package dev.nonet.puzzle.rules.custom;

/**
 * Reads the entries of a table, such as {@code 1,2->3 4->1,2}. A table may be megabytes long, so
 * this is done without a regular expression.
 */
final class TableEntryReader {
  private static final int MAX_NUMBER = 1_000_000;

  /** Takes a number from the left of an arrow, and one from its right. */
  interface Action {
    void accept(int left, int right);
  }

  private final int[] lefts = new int[Long.SIZE];
  private final int[] rights = new int[Long.SIZE];
  private String text = "";
  private int at;

  /** Gives each number on the left of an arrow with each on its right. */
  void read(String entries, Action action) {
    text = entries.strip();
    at = 0;
    while (at < text.length()) {
      int leftCount = numbers(lefts);
      require(take('-') && take('>'));
      int rightCount = numbers(rights);
      for (int right = 0; right < rightCount; right++) {
        for (int left = 0; left < leftCount; left++) {
          action.accept(lefts[left], rights[right]);
        }
      }
    }
  }

  private int numbers(int[] numbers) {
    int count = 0;
    do {
      skipSpaces();
      require(isAtDigit() && count < numbers.length);
      int number = 0;
      while (isAtDigit()) {
        number = 10 * number + text.charAt(at++) - '0';
        require(number <= MAX_NUMBER);
      }
      numbers[count++] = number;
    } while (take(','));
    return count;
  }

  private char next() {
    return at < text.length() ? text.charAt(at) : 0;
  }

  private boolean isAtDigit() {
    return next() >= '0' && next() <= '9';
  }

  private boolean take(char symbol) {
    skipSpaces();
    boolean isThere = next() == symbol;
    at += isThere ? 1 : 0;
    return isThere;
  }

  private void skipSpaces() {
    while (next() == ' ') {
      at++;
    }
  }

  private static void require(boolean isWellFormed) {
    if (!isWellFormed) {
      throw new IllegalArgumentException(
          "an entry of a table is written like 1,2->3, and a space parts it from the next");
    }
  }
}
