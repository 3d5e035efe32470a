package dev.nonet.answer;

import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** The key of a result that has, by the name of each layer, what its extra cells hold. */
final class ExtraCells {
  static final String KEY = "extra";

  private ExtraCells() {}

  /** Adds a line of values for each layer. No lambda may slow the answer to a classic puzzle. */
  static Answer withSolution(Answer answer, Puzzle puzzle, Grid solution) {
    Map<String, String> layers = new LinkedHashMap<>();
    for (Shape.Area layer : solution.shape().layers()) {
      StringJoiner line = new StringJoiner(areJoined(puzzle.alphabet()) ? "" : " ");
      for (int cell : layer.cells()) {
        line.add(puzzle.alphabet().symbol(solution.value(cell)));
      }
      layers.put(layer.name(), line.toString());
    }
    return layers.isEmpty() ? answer : answer.key(KEY, layers);
  }

  private static boolean areJoined(Alphabet alphabet) {
    return String.join("", alphabet.symbols()).codePoints().count() == alphabet.size();
  }

  /** Adds a list of values for each extra cell. */
  static Answer withCandidates(Answer answer, Candidates candidates) {
    Map<String, List<List<Integer>>> layers = new LinkedHashMap<>();
    for (Shape.Area layer : candidates.shape().layers()) {
      layers.put(layer.name(), SolveAnswers.lists(candidates, IntStream.of(layer.cells())));
    }
    return layers.isEmpty() ? answer : answer.key(KEY, layers);
  }
}
