package dev.nonet.format;

import dev.nonet.format.cells.GridText;
import dev.nonet.format.registry.Codecs;
import dev.nonet.format.rules.RulesFormatWriter;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads, writes and shows one puzzle. */
public final class Puzzles {
  private Puzzles() {}

  /**
   * Returns the puzzle in a text of any format, without the player's entries and marks.
   *
   * @throws PuzzleFormatException unless the text holds exactly one record, and that is readable
   */
  public static Puzzle parse(String text) {
    return parsePosition(text).puzzle();
  }

  /**
   * Returns the position in a text of any format.
   *
   * @throws PuzzleFormatException unless the text holds exactly one record, and that is readable
   */
  public static Position parsePosition(String text) {
    return Codecs.REGISTRY.only(text, ReadOptions.DEFAULT).require();
  }

  /**
   * Returns a text, ending in a newline, that reads back as this puzzle.
   *
   * @throws PuzzleFormatException if the format cannot hold a rule, the box shape or a symbol
   */
  public static String write(Puzzle puzzle, Format format) {
    return write(Position.of(puzzle), format);
  }

  /**
   * Returns a text, ending in a newline, that reads back as this position.
   *
   * @throws PuzzleFormatException if the format cannot hold a rule, the box shape, a symbol, an
   *     entry or a mark
   */
  public static String write(Position position, Format format) {
    StringBuilder text = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(text, format)) {
      writer.write(position);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }

  /**
   * Returns the lines that {@link Format#RULES} puts below the grid: the rules, the givens of extra
   * cells, and all in which the shape and the houses differ from the usual ones. Candidates are
   * among them only if the shape is not usual.
   */
  public static List<String> ruleLines(Puzzle puzzle) {
    if (puzzle.isClassic()) {
      return List.of();
    }
    List<String> lines = RulesFormatWriter.lines(puzzle);
    lines.addAll(puzzle.layout().shape().isUsual() ? List.of() : RulesFormatWriter.allowed(puzzle));
    return List.copyOf(lines);
  }

  /**
   * Shows any values, such as a solution, in the puzzle's symbols and boxes. The text ends in a
   * newline and leaves out whatever else the puzzle has, extra cells included. A format other than
   * {@code LINE}, {@code GRID}, {@code BLOCKS} and {@code PLAIN} gives a line or a grid, by {@link
   * Format#isOneLine()}.
   *
   * @throws IllegalArgumentException if the sizes differ
   */
  public static String display(Puzzle puzzle, Grid values, Format format) {
    return GridText.of(puzzle.withGivens(values), format);
  }

  /**
   * Shows candidates as a pencil-mark grid in the puzzle's symbols, ending in a newline.
   *
   * @throws IllegalArgumentException if the sizes differ
   */
  public static String display(Puzzle puzzle, Candidates candidates) {
    return GridText.pencilMarks(puzzle.withCandidates(candidates), candidates, false);
  }
}
