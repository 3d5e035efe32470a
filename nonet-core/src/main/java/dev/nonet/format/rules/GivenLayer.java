package dev.nonet.format.rules;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.GridText;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.CellNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** The statement with a value or a dot for each cell of a layer: {@code given shade 12. 2.1}. */
final class GivenLayer {
  private GivenLayer() {}

  /** Returns whether these are the words after {@code given} in such a statement. */
  static boolean isIn(List<String> words) {
    return !words.isEmpty()
        && words.get(0).matches("[a-z]+")
        && words.stream().skip(1).allMatch(word -> word.matches("[\\d./]+"));
  }

  static void addTo(PuzzleBuilder builder, List<String> words) {
    Shape shape = builder.shape();
    Shape.Area layer = CellNames.layer(shape, words.get(0));
    String text = String.join(" ", words.subList(1, words.size()));
    // Shading is often typed as 0 and 1, and those zeros are no blanks.
    if (shape.lowestValue() > 0
        && Pattern.compile(shape.valueCount() > 9 ? "\\b0" : "0").matcher(text).find()) {
      throw new PuzzleFormatException("0 is no value here; a blank is a dot");
    }
    int[] ranks = StatedSolutions.layer(Alphabet.numbers(shape), shape, layer, text);
    int[] cells = layer.cells();
    for (int at = 0; at < cells.length; at++) {
      if (ranks[at] > 0) {
        builder.give(cells[at], ranks[at] + shape.lowestValue() - 1);
      }
    }
  }

  /** Returns a statement for each layer that has a given. */
  static List<String> lines(Grid givens, String beforeRow) {
    Alphabet numbers = Alphabet.numbers(givens.shape());
    String gap = GridText.widest(numbers) == 1 ? "" : " ";
    List<String> lines = new ArrayList<>();
    for (Shape.Area layer : givens.shape().layers()) {
      StringBuilder line = new StringBuilder("given " + layer.name());
      String rowStart = layer.rowCount() == 1 ? " " : beforeRow;
      for (int cell : layer.cells()) {
        line.append(givens.shape().columnOf(cell) == 0 ? rowStart : gap);
        line.append(givens.value(cell) == 0 ? "." : numbers.symbol(givens.value(cell)));
      }
      if (Arrays.stream(layer.cells()).anyMatch(cell -> givens.value(cell) != 0)) {
        lines.add(line.toString());
      }
    }
    return lines;
  }
}
