package dev.nonet.cli;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Helps with a word that is not one of the known ones. */
final class Spelling {
  private Spelling() {}

  /** Returns a message that suggests the nearest known word, or else lists them all. */
  static String unknown(String kind, String word, Collection<String> known) {
    String typed = word.toLowerCase(Locale.ROOT);
    return "there is no "
        + kind
        + " '"
        + word
        + "'; "
        + known.stream()
            .filter(other -> distance(typed, other) <= Math.max(1, (typed.length() + 1) / 3))
            .min(Comparator.comparingInt(other -> distance(typed, other)))
            .map(nearest -> "did you mean '" + nearest + "'?")
            .orElse("choose from " + String.join(", ", known));
  }

  /** Returns the fewest insertions, deletions and replacements that turn one into the other. */
  private static int distance(String from, String to) {
    int[] row = new int[to.length() + 1];
    Arrays.setAll(row, j -> j);
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
