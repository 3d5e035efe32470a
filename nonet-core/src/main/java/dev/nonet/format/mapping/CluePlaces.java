package dev.nonet.format.mapping;

import dev.nonet.puzzle.Rule;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** The places at which another program keeps only one clue, such as a corner or a row's end. */
public final class CluePlaces {
  private final Map<String, Rule> clues = new HashMap<>();

  /** Names the place of a clue by its key and its cells, in any order. */
  public static String among(String key, Rule clue) {
    return key + Arrays.toString(Arrays.stream(clue.cells()).sorted().toArray());
  }

  /** Returns whether two clues at one place say the same. */
  public static boolean agree(Rule first, Rule second) {
    return first.id().equals(second.id()) && Arrays.equals(first.numbers(), second.numbers());
  }

  /** Writes the first clue at a place. Returns false for a later one that says something else. */
  public boolean write(String place, Rule clue, Consumer<Rule> writer) {
    Rule earlier = clues.putIfAbsent(place, clue);
    if (earlier == null) {
      writer.accept(clue);
    }
    return earlier == null || agree(earlier, clue);
  }
}
