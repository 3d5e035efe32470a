package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.RecordWriter;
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

/** Adds a solution or candidates to an answer's keys, with the extra cells by their layers. */
final class GridKeys {

  private GridKeys() {}

  /** Adds the solution as it is shown, and a line for each layer. A lambda would slow the start. */
  static Answer withSolution(Answer answer, Puzzle puzzle, Grid solution, String shown) {
    answer.key("solution", shown.strip());
    Map<String, String> layers = new LinkedHashMap<>();
    for (Shape.Area layer : solution.shape().layers()) {
      StringJoiner line = new StringJoiner(areJoined(puzzle.alphabet()) ? "" : " ");
      for (int cell : layer.cells()) {
        line.add(puzzle.alphabet().symbol(solution.value(cell)));
      }
      layers.put(layer.name(), line.toString());
    }
    return layers.isEmpty() ? answer : answer.key(RecordWriter.EXTRA, layers);
  }

  private static boolean areJoined(Alphabet alphabet) {
    return String.join("", alphabet.symbols()).codePoints().count() == alphabet.size();
  }

  /** Adds a list of values for each of the grid's cells, and likewise for each layer. */
  static Answer withCandidates(Answer answer, Candidates candidates) {
    Map<String, List<List<Integer>>> layers = new LinkedHashMap<>();
    for (Shape.Area layer : candidates.shape().layers()) {
      layers.put(layer.name(), lists(candidates, IntStream.of(layer.cells())));
    }
    answer.key(
        "candidates", lists(candidates, IntStream.range(0, candidates.shape().gridCellCount())));
    return layers.isEmpty() ? answer : answer.key(RecordWriter.EXTRA, layers);
  }

  private static List<List<Integer>> lists(Candidates candidates, IntStream cells) {
    int offset = candidates.shape().lowestValue() - 1;
    return cells
        .mapToObj(
            cell -> IntStream.of(candidates.values(cell)).mapToObj(rank -> rank + offset).toList())
        .toList();
  }
}
