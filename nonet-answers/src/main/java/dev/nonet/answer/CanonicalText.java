package dev.nonet.answer;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The text of a canonical form, which is equal for two puzzles just if they are equivalent. */
public final class CanonicalText {
  private CanonicalText() {}

  /** Returns one line, in numbers whatever the puzzle's symbols, with any rules after it. */
  public static String of(Puzzle canonical) {
    Puzzle puzzle = canonical.withAlphabet(Alphabet.numbers(canonical.layout().size()));
    List<String> parts =
        new ArrayList<>(puzzle.isClassic() ? List.of() : Puzzles.ruleLines(puzzle));
    // Extra houses may have been listed in any order.
    Collections.sort(parts);
    parts.add(0, Puzzles.display(puzzle, puzzle.givens(), Format.LINE).strip());
    return String.join("; ", parts);
  }
}
