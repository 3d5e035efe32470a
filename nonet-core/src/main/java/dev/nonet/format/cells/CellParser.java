package dev.nonet.format.cells;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a position of the tokens of a square, whatever format they were found in. */
public final class CellParser {
  private CellParser() {}

  /** Returns the side of a square of so many cells, or 0 if there is no such square. */
  public static int side(int cells) {
    int side = (int) Math.sqrt(cells);
    return side * side == cells ? side : 0;
  }

  public static String square(int size) {
    return size + "x" + size;
  }

  public static void requireSupported(int size) {
    if (size > Layout.maxSize()) {
      throw new PuzzleFormatException(
          "the grid is %s, and the largest possible is %s"
              .formatted(square(size), square(Layout.maxSize())));
    }
  }

  /**
   * Reads a token for each cell into the record.
   *
   * @param drawn the layout that the text shows, if it shows one
   */
  public static void read(
      EntryBuilder record, List<String> tokens, @Nullable Layout drawn, ReadOptions options) {
    int size = side(tokens.size());
    requireSupported(size);
    record.keepTokens(tokens, options);
    if (size == 21 && maySplit(options) && ShapedRows.isSamurai(tokens)) {
      readOverlapping(record, ShapedRows.SAMURAI, tokens, options);
    } else {
      readInto(record, tokens, layout(record, size, drawn, options), options);
    }
  }

  /** Returns whether the options leave room for a picture of several 9x9s. */
  public static boolean maySplit(ReadOptions options) {
    return options.boxes().orElse(Layout.CLASSIC).equals(Layout.CLASSIC)
        && options.alphabet().orElse(Alphabet.numbers(9)).size() == 9;
  }

  /** Reads the tokens of 9x9s that share boxes, with or without their gaps. */
  public static void readOverlapping(
      EntryBuilder record, Shape shape, List<String> tokens, ReadOptions options) {
    Layout layout = options.hasDiagonals() ? Layout.of(shape).withDiagonals() : Layout.of(shape);
    readInto(record, ShapedRows.arranged(shape, tokens), layout, options);
  }

  /** Reads a token for each of the grid's own cells in a layout. */
  public static void readInto(
      EntryBuilder record, List<String> tokens, Layout layout, ReadOptions options) {
    if (CandidateLists.appearIn(tokens, layout.shape(), options)) {
      record.succeed(CandidateLists.read(record, tokens, layout, options));
      return;
    }
    Symbols symbols = symbols(record, tokens, layout.shape(), options);
    Puzzle puzzle = Puzzle.of(layout, symbols.grid(tokens)).withAlphabet(symbols.alphabet());
    record.succeed(Position.of(puzzle));
  }

  /** Returns the grid of 81 digits or dots, which needs no inference, or null for other text. */
  public static @Nullable Grid classic(String text) {
    if (text.length() != 81) {
      return null;
    }
    int[] values = new int[81];
    for (int cell = 0; cell < values.length; cell++) {
      char character = text.charAt(cell);
      if (character != '.' && !Characters.isDigit(character)) {
        return null;
      }
      values[cell] = Math.max(0, character - '0');
    }
    return Grid.of(values);
  }

  /** Returns the puzzle of a format that stores values. Stated symbols name them. */
  public static Puzzle ofValues(
      EntryBuilder record, Grid givens, @Nullable Layout drawn, ReadOptions options) {
    Puzzle puzzle = Puzzle.of(layout(record, givens.size(), drawn, options), givens);
    return options.alphabet().isEmpty()
        ? puzzle
        : puzzle.withAlphabet(stated(givens.size(), options));
  }

  static Symbols symbols(
      EntryBuilder record, List<String> tokens, Shape shape, ReadOptions options) {
    int size = shape.valueCount();
    if (options.alphabet().isPresent()) {
      return new Symbols(stated(size, options), shape);
    }
    // The numbers of another shape are its values, whatever they would be in a square.
    boolean areValues = !shape.isUsual() && !Symbols.areLetters(tokens);
    return new Symbols(
        areValues ? Alphabet.numbers(shape) : Symbols.infer(tokens, size, record.warnings()),
        shape);
  }

  private static Alphabet stated(int size, ReadOptions options) {
    Alphabet alphabet = options.alphabet().orElseThrow();
    if (alphabet.size() != size) {
      throw new PuzzleFormatException(
          alphabet.size() + " symbols are stated, but the grid is " + square(size));
    }
    return alphabet;
  }

  static Layout layout(EntryBuilder record, int size, @Nullable Layout drawn, ReadOptions options) {
    Layout layout = options.boxes().orElse(drawn);
    if (layout == null) {
      layout = Layout.of(size);
      if (layout.hasBoxes() && layout.boxHeight() != layout.boxWidth()) {
        record.assumeBoxes();
      }
    } else if (layout.size() != size) {
      String box = layout.boxHeight() + "x" + layout.boxWidth();
      throw new PuzzleFormatException(
          "boxes of " + box + " do not fit a " + square(size) + " grid");
    }
    return options.hasDiagonals() ? layout.withDiagonals() : layout;
  }

  static boolean isForced(Format format, ReadOptions options) {
    return options.format().orElse(null) == format;
  }
}
