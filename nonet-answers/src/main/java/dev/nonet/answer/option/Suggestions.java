package dev.nonet.answer.option;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Helps with a word that is not one of the known ones. */
public final class Suggestions {
  private Suggestions() {}

  /** Returns a message that suggests the nearest known word, or else lists them all. */
  public static String unknown(String kind, String word, Collection<String> known) {
    String typed = withoutDashes(word.toLowerCase(Locale.ROOT));
    // Any letter is one edit from any other, so at least one must stay as it is.
    int mostEdits = Math.min(typed.length() - 1, Math.max(1, (typed.length() + 1) / 3));
    return "there is no "
        + kind
        + " '"
        + word
        + "'; "
        + known.stream()
            .filter(other -> distance(typed, withoutDashes(other)) <= mostEdits)
            .min(Comparator.comparingInt(other -> distance(typed, withoutDashes(other))))
            .map(nearest -> "did you mean '" + nearest + "'?")
            .orElse("choose from " + String.join(", ", known));
  }

  private static String withoutDashes(String flag) {
    return flag.replaceFirst("^-+", "");
  }

  /** Returns the fewest insertions, deletions, replacements and swaps between two words. */
  private static int distance(String from, String to) {
    int[][] edits = new int[from.length() + 1][to.length() + 1];
    Arrays.setAll(edits[0], j -> j);
    for (int i = 1; i <= from.length(); i++) {
      edits[i][0] = i;
      for (int j = 1; j <= to.length(); j++) {
        char typed = from.charAt(i - 1);
        char meant = to.charAt(j - 1);
        int fewest = edits[i - 1][j - 1] + (typed == meant ? 0 : 1);
        if (i > 1 && j > 1 && typed == to.charAt(j - 2) && meant == from.charAt(i - 2)) {
          fewest = Math.min(fewest, edits[i - 2][j - 2] + 1);
        }
        edits[i][j] = Math.min(fewest, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
      }
    }
    return edits[from.length()][to.length()];
  }
}
