package dev.nonet.format.write;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.CellGeometry;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What other programs ask of a rule before they can show it. */
final class RuleShapes {
  private RuleShapes() {}

  static void require(boolean possible, Rule rule, Format format) {
    if (!possible) {
      throw refusal(rule, format);
    }
  }

  static PuzzleFormatException refusal(Rule rule, Format format) {
    return RoundTrip.refusal(format, rule.name() + "; rules and jsonl can");
  }

  /** Returns a format's name for a rule from its tables of names and ids, or refuses the rule. */
  @SafeVarargs
  static String keyOf(Rule rule, Format format, Map<String, String>... tables) {
    for (Map<String, String> table : tables) {
      for (Map.Entry<String, String> row : table.entrySet()) {
        if (row.getValue().equals(rule.id())) {
          return row.getKey();
        }
      }
    }
    throw refusal(rule, format);
  }

  static List<Rule> all(Puzzle puzzle, String id) {
    return puzzle.rules().stream().filter(rule -> rule.id().equals(id)).toList();
  }

  static boolean hasDots(Puzzle puzzle) {
    return !all(puzzle, "white-dot").isEmpty() || !all(puzzle, "black-dot").isEmpty();
  }

  static boolean ascends(int[] cells) {
    return Arrays.equals(cells, Arrays.stream(cells).sorted().toArray());
  }

  static boolean isDomino(Rule rule) {
    return CellGeometry.areAdjacent(rule.size(), rule.cells()[0], rule.cells()[1]);
  }

  /** Returns whether its cells are the four around a corner. */
  static boolean isSquare(Rule rule) {
    int size = rule.size();
    int[] cells = Arrays.stream(rule.cells()).sorted().toArray();
    int first = cells[0];
    return first % size < size - 1
        && Arrays.equals(cells, new int[] {first, first + 1, first + size, first + size + 1});
  }
}
