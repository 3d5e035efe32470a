package dev.nonet.format.solo;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The walls between the regions or cages of a Solo ID. A letter stands for so many open edges and
 * then a wall, except that no wall follows a {@code z}. Solo writes that letter for 25 edges, but
 * reads it as 26.
 */
final class SoloWalls {
  private static final int Z_AS_WRITTEN = 25;
  private static final int Z_AS_READ = 26;

  private SoloWalls() {}

  /** Returns the walls between cells with different labels, as Solo reads them. */
  static String write(int[] labels, int size) {
    StringBuilder text = new StringBuilder();
    int open = 0;
    for (int[] edge : edges(size)) {
      if (labels[edge[0]] == labels[edge[1]]) {
        open++;
      } else {
        text.append(wallAfter(open));
        open = 0;
      }
    }
    return text + wallAfter(open);
  }

  /**
   * Returns the two cells beside each inner edge, in Solo's order: left and right neighbours row by
   * row, then upper and lower ones column by column.
   */
  private static List<int[]> edges(int size) {
    List<int[]> edges = new ArrayList<>();
    for (int stride : new int[] {1, size}) {
      for (int line = 0; line < size; line++) {
        for (int place = 0; place + 1 < size; place++) {
          int cell = line * (size / stride) + place * stride;
          edges.add(new int[] {cell, cell + stride});
        }
      }
    }
    return edges;
  }

  private static String wallAfter(int open) {
    int rest = open % Z_AS_READ;
    return "z".repeat(open / Z_AS_READ) + (rest == 0 ? '_' : (char) ('a' + rest - 1));
  }

  /** Returns the pieces into which the walls cut the grid. */
  static List<int[]> pieces(String text, int size) {
    List<int[]> edges = edges(size);
    String letters = text.toLowerCase(Locale.ROOT);
    // Only one meaning of z can give the right number of edges.
    int z = edgeCount(letters, Z_AS_READ) == edges.size() ? Z_AS_READ : Z_AS_WRITTEN;
    int count = Math.max(0, edgeCount(letters, z));
    require(
        edgeCount(letters, z) == edges.size(),
        "the walls of the ID describe " + count + " edges, not " + edges.size());
    List<int[]> links = new ArrayList<>();
    IntStream.range(0, size * size).forEach(cell -> links.add(new int[] {cell}));
    int edge = 0;
    for (int at = 0; at < letters.length(); at++) {
      char letter = letters.charAt(at);
      for (int open = openEdges(letter, z); open > 0 && edge < edges.size(); open--, edge++) {
        links.add(edges.get(edge));
      }
      edge += letter == 'z' ? 0 : 1;
    }
    return Tilings.joined(links);
  }

  /** One more wall ends the list. */
  private static int edgeCount(String letters, int z) {
    return letters
            .chars()
            .map(letter -> openEdges((char) letter, z) + (letter == 'z' ? 0 : 1))
            .sum()
        - 1;
  }

  private static int openEdges(char letter, int z) {
    if (Characters.isDigit(letter)) {
      throw new PuzzleFormatException("'" + letter + "' cannot stand among the walls of a Solo ID");
    }
    return letter == '_' ? 0 : Math.min(letter - 'a' + 1, z);
  }
}
