package dev.nonet.format.solo;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.rules.Tilings;
import dev.nonet.format.text.Characters;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Reads the walls between the regions or cages of a Solo ID. */
public final class SoloWalls {
  /** The most open edges that one letter stands for. After {@code z}, no wall follows them. */
  private static final int LONGEST_RUN = 25;

  private SoloWalls() {}

  /** Returns a label for each cell, which those share that no wall parts. */
  public static int[] labels(String text, int size) {
    List<int[]> edges = Tilings.edges(size);
    int[] labels = IntStream.range(0, size * size).toArray();
    int edge = 0;
    for (char letter : text.toLowerCase(Locale.ROOT).toCharArray()) {
      if (Characters.isDigit(letter)) {
        throw new PuzzleFormatException(
            "'" + letter + "' cannot stand among the walls of a Solo ID");
      }
      for (int open = letter == '_' ? 0 : Math.min(letter - 'a' + 1, LONGEST_RUN);
          open > 0;
          open--, edge++) {
        if (edge < edges.size()) {
          labels[root(labels, edges.get(edge)[1])] = root(labels, edges.get(edge)[0]);
        }
      }
      edge += letter == 'z' ? 0 : 1;
    }
    if (edge != edges.size() + 1) {
      throw new PuzzleFormatException(
          "the walls of the ID describe " + Math.max(0, edge - 1) + " edges, not " + edges.size());
    }
    return IntStream.range(0, labels.length).map(cell -> root(labels, cell)).toArray();
  }

  private static int root(int[] parents, int cell) {
    int root = cell;
    while (parents[root] != root) {
      root = parents[root];
    }
    return root;
  }
}
