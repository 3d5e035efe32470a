package dev.nonet.print;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;

/** Prepares a user's text for a heading. */
final class HeadingText {
  private static final int MOST_CHARACTERS = 300;

  private HeadingText() {}

  /** Returns the text on one line, with accents joined to their letters. */
  static String tidy(String text) {
    return tidy(text, MOST_CHARACTERS);
  }

  static String tidy(String text, int mostCharacters) {
    String line =
        Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("(?U)\\s+", " ").strip();
    if (line.codePointCount(0, line.length()) > mostCharacters) {
      throw new IllegalArgumentException("it has more than " + mostCharacters + " characters");
    }
    for (int character : line.codePoints().toArray()) {
      int type = Character.getType(character);
      if (type == Character.CONTROL || type == Character.SURROGATE || (character | 1) == 0xFFFF) {
        throw new IllegalArgumentException(
            String.format(Locale.ROOT, "U+%04X is not a printable character", character));
      }
      if (character == 0xFFFD) {
        throw new IllegalArgumentException(
            "some of it was not decoded; use UTF-8 and a UTF-8 locale");
      }
    }
    return line;
  }

  static void requireNo(Optional<String> problem) {
    if (problem.isPresent()) {
      throw new IllegalArgumentException(problem.get());
    }
  }
}
